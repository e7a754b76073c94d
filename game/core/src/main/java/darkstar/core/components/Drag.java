package darkstar.core.components;

import darkstar.ecs.Component;
import darkstar.ecs.FloatField;

/** Lets shells through, and slows them while they are inside. */
public final class Drag {
    /** The share of its speed that a shell loses in a tick. */
    public static final FloatField LOSS = new FloatField("drag");

    public static final Component COMPONENT = new Component("drag", LOSS);

    private Drag() {}
}
