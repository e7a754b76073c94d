package darkstar.core.content;

import java.util.Locale;

/** The kinds of body that an arena can hold beside the star, with the figures that each has unless its file says otherwise. */
public enum BodyKind {
    PLANET("Planet", "Pulls shells, and stops them", new Range(9, 15), 0.12f),
    MOON("Moon", "Pulls shells a little, and stops them", new Range(4, 6), 0.03f),
    COMPANION("Companion star", "Pulls shells hard, and burns them up", new Range(15, 19), 0.5f),
    GAS_GIANT("Gas giant", "Pulls shells, and lets them through slowed", new Range(18, 23), 0.18f),
    ICE_WORLD("Ice world", "Bounces shells; its side towards the star is a true cushion", new Range(14, 20), 0.08f),
    WORMHOLE("Wormhole", "Sends shells and ships out of its twin, on the same heading", new Range(9, 11), 0),
    WHITE_HOLE("White hole", "Pushes shells away", Range.of(4), 0.25f),
    BLACK_HOLE("Black hole", "Pulls shells hard, and swallows them", Range.of(3), 0.4f);

    private final String title;
    private final String effect;
    private final float leastRadius;
    private final float mostRadius;
    private final float usualPull;

    BodyKind(String title, String effect, Range usualRadius, float usualPull) {
        this.title = title;
        this.effect = effect;
        leastRadius = usualRadius.least();
        mostRadius = usualRadius.most();
        this.usualPull = usualPull;
    }

    public String title() {
        return title;
    }

    /** What it does to a shell, in a line for players. */
    public String effect() {
        return effect;
    }

    Range usualRadius() {
        return new Range(leastRadius, mostRadius);
    }

    Range usualPull() {
        return Range.of(usualPull);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
