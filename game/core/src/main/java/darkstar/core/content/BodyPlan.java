package darkstar.core.content;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One body of an arena, or one pair of wormhole mouths, as its file gives it.
 *
 * @param surface what a planet or moon looks like
 * @param hue its colour, in degrees round the colour wheel
 * @param pull a share of the star's; a white hole pushes by that much
 * @param exit where a wormhole's second mouth is, with its bearing counted from the first mouth's
 */
public record BodyPlan(
        BodyKind kind,
        String name,
        Surface surface,
        int hue,
        Range radius,
        Range pull,
        Place place,
        @Nullable Place exit) {
    static final Range RADII = new Range(1, 40);
    static final Range PULLS = new Range(0, 2);
    static final Range DISTANCES = new Range(0, 200);
    static final Range BEARINGS = new Range(-360, 360);
    static final Range HEIGHTS = new Range(-80, 80);

    public enum Surface {
        ROCKY,
        MOLTEN,
        OCEAN,
        RINGED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * Where a body may be, as seen from the star, or for a moon from the body before it.
     *
     * @param bearing degrees round from the line between the ships, so that 90 and -90 are between them
     * @param eitherSide whether the seed may also take the bearing the other way round
     * @param height degrees above the level
     */
    public record Place(Range distance, Range bearing, boolean eitherSide, Range height) {
        boolean isWithinLimits() {
            return DISTANCES.contains(distance) && BEARINGS.contains(bearing) && HEIGHTS.contains(height);
        }
    }

    /** How many bodies it puts in a layout. */
    public int size() {
        return exit == null ? 1 : 2;
    }

    boolean isWithinLimits() {
        return name.length() <= 2 * ArenaPlan.LONGEST_NAME
                && RADII.contains(radius)
                && PULLS.contains(pull)
                && place.isWithinLimits()
                && (kind == BodyKind.WORMHOLE ? exit != null && exit.isWithinLimits() : exit == null);
    }
}
