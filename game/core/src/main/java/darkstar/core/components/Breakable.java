package darkstar.core.components;

import darkstar.ecs.Component;
import darkstar.ecs.IntField;

/** Breaks when a shell or a ship hits it. */
public final class Breakable {
    /** Whether a shell only splits it in two. */
    public static final IntField LARGE = new IntField("large");
    /** Set as it breaks, since the entity lasts until the system returns and must not break twice. */
    public static final IntField BROKEN = new IntField("broken");

    public static final Component COMPONENT = new Component("breakable", LARGE, BROKEN);

    private Breakable() {}
}
