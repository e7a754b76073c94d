package darkstar.render3d.motion;

/** A curve from 0 to 1 over a time from 0 to 1. Each named curve starts gently; {@link #out} and {@link #inOut} give the rest. */
@FunctionalInterface
public interface Ease {
    Ease LINEAR = t -> t;
    Ease QUAD = t -> t * t;
    Ease CUBIC = t -> t * t * t;
    Ease QUART = t -> t * t * t * t;
    Ease SINE = t -> 1 - (float) Math.cos(t * Math.PI / 2);
    Ease EXPO = t -> ((float) Math.pow(1024, t) - 1) / 1023;
    Ease CIRCLE = t -> 1 - (float) Math.sqrt(1 - t * t);

    /** A curve that dips below 0 before it rises. */
    Ease BACK = t -> t * t * (2.7f * t - 1.7f);

    Ease ELASTIC = t -> EXPO.curve(t) * (float) Math.cos((1 - t) * 6.5 * Math.PI);
    Ease BOUNCE = t -> t * t * Math.abs((float) Math.cos((1 - t) * 3.5 * Math.PI));

    /** The usual choice for something that starts and ends at rest. */
    Ease SMOOTH = CUBIC.inOut();

    float curve(float t);

    /** The curve's value, holding still before 0 and after 1. */
    default float at(float t) {
        return t <= 0 ? 0 : t >= 1 ? 1 : curve(t);
    }

    /** The same shape, ending gently instead. */
    default Ease out() {
        return t -> 1 - curve(1 - t);
    }

    default Ease inOut() {
        return t -> t < 0.5f ? curve(2 * t) / 2 : 1 - curve(2 - 2 * t) / 2;
    }

    /** The share of a gap to close in this frame, so that it halves every {@code halfLife} at any frame rate. */
    static float damping(float seconds, float halfLife) {
        return 1 - (float) Math.pow(0.5, seconds / halfLife);
    }
}
