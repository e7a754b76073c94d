package darkstar.danmaku.pattern;

/** How a flat pattern fills three dimensions. */
public enum Lift {
    /** The pattern plays as written. */
    PLANE,
    /** Copies of the pattern play, turned about the line to the target. */
    REVOLVE,
    /** The pattern spreads out facing the target, while it drifts towards it. */
    CURTAIN
}
