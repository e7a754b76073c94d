package darkstar.core.content;

import java.util.List;
import java.util.Locale;

/**
 * An arena as its file gives it, from which a seed deals layouts. Lengths are for ships that start 100 from the star, and are
 * scaled to the rules and to the arena as it shrinks.
 *
 * @param about the one idea that changes how you shoot
 * @param wind its push, in units a second²
 * @param rocks what the rule {@code rocks.count} is multiplied by
 * @param volatileRocks how many are strung towards each ship
 * @param route what one of each pilot's routes should use
 * @param swallowEvery the star swallows the innermost body, other than the first listed, once in this many pulses; 0 for never
 */
public record ArenaPlan(
        String id,
        String name,
        String about,
        Sky sky,
        Starts starts,
        Range wind,
        float rocks,
        int volatileRocks,
        Route route,
        int swallowEvery,
        List<BodyPlan> bodies) {
    /** The value of the rule {@code arena.kind} for the mirrored starts of the first five presets, which have no plan. */
    public static final String CLASSIC = "classic";
    /** The value of that rule which deals any arena. */
    public static final String RANDOM = "random";
    /** A wormhole counts as two. */
    public static final int MOST_BODIES = 32;

    static final int LONGEST_ID = 81;
    static final int LONGEST_NAME = 24;
    static final int LONGEST_ABOUT = 120;
    static final int MOST_VOLATILE_ROCKS = 12;
    static final Range WINDS = new Range(0, 40);
    static final Range ROCK_SHARES = new Range(0, 3);
    static final Range START_DISTANCES = new Range(40, 150);
    static final Range SKEWS = new Range(0, 150);
    static final Range START_HEIGHTS = new Range(-45, 45);

    /** The two hues of its clouds, in degrees round the colour wheel, and how thick they are, from 0 to 1. */
    public record Sky(int hue, int secondHue, float clouds) {}

    /**
     * Where the ships may start.
     *
     * @param skew degrees by which they are short of opposite each other, to either side
     * @param height degrees above the level
     */
    public record Starts(Range distance, Range skew, Range height) {}

    public enum Route {
        ANY,
        WORMHOLE,
        BOUNCE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Whether a file could have given it, which one from a damaged save might not. */
    public boolean isWithinLimits() {
        return id.length() <= 2 * LONGEST_ID
                && Math.abs(sky.hue()) <= 360
                && Math.abs(sky.secondHue()) <= 360
                && sky.clouds() >= 0
                && sky.clouds() <= 1
                && name.length() <= 2 * LONGEST_NAME
                && about.length() <= 2 * LONGEST_ABOUT
                && START_DISTANCES.contains(starts.distance())
                && SKEWS.contains(starts.skew())
                && START_HEIGHTS.contains(starts.height())
                && WINDS.contains(wind)
                && ROCK_SHARES.contains(Range.of(rocks))
                && volatileRocks >= 0
                && volatileRocks <= MOST_VOLATILE_ROCKS
                && swallowEvery >= 0
                && bodies.stream().mapToInt(BodyPlan::size).sum() <= MOST_BODIES
                && bodies.stream().allMatch(BodyPlan::isWithinLimits);
    }
}
