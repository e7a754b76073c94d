package darkstar.client.input;

/** A value steered by two keys. A tap is one exact notch, and a hold speeds up, so one pair of keys is both fine and quick. A stick sets the speed itself. */
public final class KeyAdjustedValue {
    private static final float SECONDS_BEFORE_SPINNING = 0.18f;
    private static final float SECONDS_TO_FULL_SPEED = 0.9f;

    private final Action less;
    private final Action more;
    private final float notch;
    private final float fullSpeed;
    private float heldFor;

    /** {@code fullSpeed} is the change in a second. */
    public KeyAdjustedValue(Action less, Action more, float notch, float fullSpeed) {
        this.less = less;
        this.more = more;
        this.notch = notch;
        this.fullSpeed = fullSpeed;
    }

    /** This frame's change. */
    public float turn(Input input, float seconds) {
        int tap = input.take(more) ? 1 : input.take(less) ? -1 : 0;
        int held = input.axis(less, more);
        float lean = input.lean(less, more);
        if (lean != 0) {
            return lean * Math.abs(lean) * fullSpeed * seconds;
        }
        if (tap != 0 || held == 0) {
            heldFor = 0;
            return tap * notch;
        }
        heldFor += seconds;
        float spinning = heldFor - SECONDS_BEFORE_SPINNING;
        return spinning < 0 ? 0 : held * seconds * fullSpeed * Math.min(1, 0.2f + spinning / SECONDS_TO_FULL_SPEED);
    }
}
