package darkstar.danmaku.pattern;

/** How a flat pattern fills three dimensions. */
public enum Lift {
    /** As drawn. */
    PLANE,
    /** Copies of it, turned about the line to the target. */
    REVOLVE,
    /** It spreads out facing the target, while it drifts towards it. */
    CURTAIN
}
