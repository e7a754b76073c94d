package darkstar.danmaku.pattern;

/**
 * How a pattern is fitted to the world.
 *
 * @param copies how many {@link Lift#REVOLVE} makes
 * @param drift the speed of a {@link Lift#CURTAIN}, in world units a tick
 * @param scale world units to one of the pattern's
 * @param ticks when the emitter is stopped, if it has not finished
 */
public record Staging(Lift lift, int copies, double drift, double scale, int ticks) {
    public static final int MOST_COPIES = 32;

    /** No lift, no scaling and no stop. */
    public static final Staging AS_WRITTEN = new Staging(Lift.PLANE, 6, 16.0 / 60, 1, Integer.MAX_VALUE);

    public Staging lifted(Lift other) {
        return new Staging(other, copies, drift, scale, ticks);
    }
}
