package darkstar.core.content;

import darkstar.danmaku.math.Dice;

/** The values from which a seed may choose one. Both ends are the same for a fixed value. */
public record Range(float least, float most) {
    public static Range of(float value) {
        return new Range(value, value);
    }

    public float pick(Dice dice) {
        return dice.between(least, most);
    }

    public boolean contains(Range other) {
        return least <= other.least && other.least <= other.most && other.most <= most;
    }
}
