package darkstar.render3d.scene;

/** An effect that the driver will not compile. */
public final class EffectException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** Mesa and AMD write "0:12", and NVIDIA "0(12)". */
    private static final java.util.regex.Pattern PLACE =
            java.util.regex.Pattern.compile("\\d+[:(](\\d+)[^ ]* *:? *(.*)");

    private final String log;

    EffectException(String shader, String log) {
        super("The effect for " + shader + " does not compile: " + log.strip());
        this.log = log.strip();
    }

    /** The line of the driver's first error, counted from the start of the effect, or 0 if the driver names none. */
    public int line() {
        return PLACE.matcher(log)
                .results()
                .findFirst()
                .map(found -> Integer.valueOf(found.group(1)))
                .orElse(0);
    }

    /** The driver's first error message. */
    public String complaint() {
        return PLACE.matcher(log)
                .results()
                .findFirst()
                .map(found -> found.group(2))
                .orElse(log);
    }
}
