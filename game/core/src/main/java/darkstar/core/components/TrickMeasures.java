package darkstar.core.components;

import darkstar.ecs.Component;
import darkstar.ecs.FloatField;
import darkstar.ecs.IntField;

/** Keeps the measures of a flight that earn tricks. */
public final class TrickMeasures {
    /** Degrees swept round the arena's centre. */
    public static final FloatField SWEPT = new FloatField("swept");

    /** Whether it has passed close over the star or a body. */
    public static final IntField SKIMMED = new IntField("skimmed");

    public static final Component COMPONENT = new Component("measuresTricks", SWEPT, SKIMMED);

    private TrickMeasures() {}
}
