package darkstar.core.components;

import darkstar.ecs.Component;
import darkstar.ecs.FloatField;

/** Is a well if it has an {@link Attractor}, and otherwise a mine. It also has an {@link Owner} and a {@link Payload}. */
public final class PlacedDevice {

    /** A well's pull as its keyframe has it, in units³ a second². */
    public static final FloatField GRAVITY = new FloatField("deviceGravity");

    public static final Component COMPONENT = new Component("deployed", GRAVITY);

    private PlacedDevice() {}
}
