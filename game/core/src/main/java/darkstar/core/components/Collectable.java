package darkstar.core.components;

import darkstar.ecs.Component;
import darkstar.ecs.IntField;

/** Is drawn in by a ship that comes near. */
public final class Collectable {
    public static final IntField SCRAP = new IntField("worth");
    public static final Component COMPONENT = new Component("collectable", SCRAP);

    private Collectable() {}
}
