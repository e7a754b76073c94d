package darkstar.core.components;

import darkstar.ecs.Component;
import darkstar.ecs.IntField;

/** Goes on from a rock or a body that would end its flight, for a number of times. */
public final class SurvivesImpacts {
    /** Times that it may still pass through. These are used first. */
    public static final IntField PIERCES = new IntField("pierces");

    /** Times that it may still bounce off. */
    public static final IntField BOUNCES = new IntField("bouncesLeft");

    public static final Component COMPONENT = new Component("unstoppable", PIERCES, BOUNCES);

    private SurvivesImpacts() {}
}
