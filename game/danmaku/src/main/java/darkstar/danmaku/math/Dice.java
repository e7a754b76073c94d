package darkstar.danmaku.math;

/**
 * A stream of random numbers, by the SplitMix64 method. A stream is named by a seed, a purpose and an occasion, so one
 * more draw for one purpose never shifts another, and no stream's state needs saving.
 */
public final class Dice {
    private static final long STRIDE = 0x9E3779B97F4A7C15L;

    private long state;

    public Dice(long seed, String purpose, long occasion) {
        state = scramble(scramble(scramble(seed + STRIDE) + purpose.hashCode()) + occasion);
    }

    public long nextLong() {
        state += STRIDE;
        return scramble(state);
    }

    /** A number from 0 up to, but not including, 1. */
    public float next() {
        return (nextLong() >>> 40) * 0x1p-24f;
    }

    public float between(float low, float high) {
        return low + (high - low) * next();
    }

    public int below(int bound) {
        return (int) ((nextLong() >>> 1) % bound);
    }

    public boolean chance(float probability) {
        return next() < probability;
    }

    /** A roughly normal number, with mean 0 and deviation 1. */
    public float bell() {
        return (next() + next() + next() - 1.5f) * 2;
    }

    /** A unit vector, equally likely to point anywhere. */
    public Vec3 direction() {
        float height = between(-1, 1);
        Vec3 level = Vec3.towards(between(0, 360), 0).times((float) Math.sqrt(1 - height * height));
        return level.plus(Vec3.UP, height);
    }

    private static long scramble(long bits) {
        long mixed = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }
}
