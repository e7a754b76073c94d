package darkstar.core.components;

import darkstar.ecs.Component;
import darkstar.ecs.IntField;

/** Takes damage, and is wrecked at zero. */
public final class Hull {
    public static final IntField POINTS = new IntField("hull");
    /** Whether a shield will take the next blow. */
    public static final IntField SHIELDED = new IntField("shielded");

    public static final Component COMPONENT = new Component("hull", POINTS, SHIELDED);

    private Hull() {}
}
