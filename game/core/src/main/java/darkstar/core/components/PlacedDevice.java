package darkstar.core.components;

import darkstar.ecs.Component;
import darkstar.ecs.FloatField;
import darkstar.ecs.IntField;

/** Is a mine or a well. It also has an {@link Owner} and a {@link Payload}. */
public final class PlacedDevice {
    /** The ordinal of its {@link darkstar.core.state.Device.Kind}. */
    public static final IntField KIND = new IntField("deviceKind");

    /** A well's pull as its keyframe has it, in units³ a second². */
    public static final FloatField GRAVITY = new FloatField("deviceGravity");

    public static final Component COMPONENT = new Component("deployed", KIND, GRAVITY);

    private PlacedDevice() {}
}
