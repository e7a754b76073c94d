package darkstar.core.components;

import darkstar.ecs.Component;

/** Pushes evenly on everything that is {@link Falling}. Its entity has no body. */
public final class Wind {
    /** Units a tick². */
    public static final VectorFields PUSH = VectorFields.named("wind");

    public static final Component COMPONENT = new Component("wind", PUSH.x(), PUSH.y(), PUSH.z());

    private Wind() {}
}
