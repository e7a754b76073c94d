package darkstar.core.components;

import darkstar.ecs.Component;

/** Circles the arena's centre on rails, whatever the gravity. */
public final class Orbit {
    /** The orbit's axis, as long as the radians that it turns in a tick. */
    public static final VectorFields AXIS = VectorFields.named("orbit");

    public static final Component COMPONENT = new Component("orbit", AXIS.x(), AXIS.y(), AXIS.z());

    private Orbit() {}
}
