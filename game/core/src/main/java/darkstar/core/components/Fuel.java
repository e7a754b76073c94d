package darkstar.core.components;

import darkstar.ecs.Component;
import darkstar.ecs.FloatField;

/** Fuel in the tank, which flying burns by distance. */
public final class Fuel {
    public static final FloatField AMOUNT = new FloatField("fuel");
    public static final Component COMPONENT = new Component("fuel", AMOUNT);

    private Fuel() {}
}
