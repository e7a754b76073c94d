package darkstar.core.components;

import darkstar.ecs.Component;
import darkstar.ecs.EntityField;

/** Sends whatever flies into it out of the far side of another, at the same velocity. */
public final class Portal {
    /** The other mouth, which has the same radius. */
    public static final EntityField EXIT = new EntityField("exit");

    public static final Component COMPONENT = new Component("portal", EXIT);

    private Portal() {}
}
