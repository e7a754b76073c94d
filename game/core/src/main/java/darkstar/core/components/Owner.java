package darkstar.core.components;

import darkstar.ecs.Component;
import darkstar.ecs.EntityField;
import darkstar.ecs.IntField;

/** Names the ship that fired a shell. */
public final class Owner {
    public static final EntityField SHIP = new EntityField("owner");
    /** Whether the shell has left that ship, which it cannot hit until then. */
    public static final IntField CLEARED = new IntField("cleared");

    public static final Component COMPONENT = new Component("owner", SHIP, CLEARED);

    private Owner() {}
}
