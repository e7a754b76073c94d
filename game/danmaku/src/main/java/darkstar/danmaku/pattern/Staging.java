package darkstar.danmaku.pattern;

import java.util.List;

/**
 * How a pattern is fitted to the world.
 *
 * @param copies how many {@link Lift#REVOLVE} makes, from 1 to {@link #MOST_COPIES}
 * @param drift the speed of a {@link Lift#CURTAIN}, from 0 to 100 world units a tick
 * @param scale world units to one of the pattern's, from 0.001 to 1000
 * @param ticks when the emitter is stopped, if it has not finished
 */
public record Staging(Lift lift, int copies, double drift, double scale, int ticks) {
    public static final int MOST_COPIES = 32;

    /** No lift, no scaling and no stop. */
    public static final Staging AS_WRITTEN = new Staging(Lift.PLANE, 6, 16.0 / 60, 1, Integer.MAX_VALUE);

    public Staging {
        if (!(copies >= 1
                && copies <= MOST_COPIES
                && drift >= 0
                && drift <= 100
                && scale >= 0.001
                && scale <= 1000
                && ticks >= 1)) {
            throw new IllegalArgumentException("Out of range: " + List.of(copies, drift, scale, ticks));
        }
    }

    public Staging lifted(Lift other) {
        return new Staging(other, copies, drift, scale, ticks);
    }
}
