package darkstar.core;

/** Sizes the tests that repeat one check over many seeds. */
public final class SampleSize {
    /** Whether this is the longer run that {@code docs/programmers/testing.md} describes. */
    public static final boolean THOROUGH = Boolean.getBoolean("darkstar.thorough");

    private SampleSize() {}

    public static int of(int usual, int thorough) {
        return THOROUGH ? thorough : usual;
    }
}
