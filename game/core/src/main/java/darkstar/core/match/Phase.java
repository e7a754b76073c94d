package darkstar.core.match;

public enum Phase {
    /** Waiting for {@link Command.Begin}. */
    HAND_OVER,
    ACTING,
    /** The pilot has stopped acting, but shells or bullets are still in flight. */
    RUNNING_OUT,
    OVER
}
