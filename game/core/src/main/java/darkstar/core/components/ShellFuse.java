package darkstar.core.components;

import darkstar.ecs.Component;
import darkstar.ecs.FloatField;
import darkstar.ecs.IntField;

/** Ends a flight: on touching a {@link Solid}, on nearing a rival's ship, or with age. A spawner sets the first three fields. */
public final class ShellFuse {
    /** The age at which the shell is spent. */
    public static final IntField LIFETIME = new IntField("lifetime");
    /** How near a rival's centre sets it off. At 0 it must touch. */
    public static final FloatField RANGE = new FloatField("range");

    /** It bursts as it passes a rival with less than this gap. */
    public static final FloatField BURST = new FloatField("burst");

    /** The nearest approach to a rival so far: its distance, where that ship was, and the shell's offset and move. */
    public static final FloatField NEAREST = new FloatField("nearest");

    public static final FloatField NEAREST_REACH = new FloatField("nearestReach");
    public static final VectorFields NEAREST_SHIP = VectorFields.named("nearestShip");
    public static final VectorFields NEAREST_OFFSET = VectorFields.named("nearestOffset");
    public static final VectorFields NEAREST_MOVE = VectorFields.named("nearestMove");

    public static final Component COMPONENT = new Component(
            "fuse",
            LIFETIME,
            RANGE,
            BURST,
            NEAREST,
            NEAREST_REACH,
            NEAREST_SHIP.x(),
            NEAREST_SHIP.y(),
            NEAREST_SHIP.z(),
            NEAREST_OFFSET.x(),
            NEAREST_OFFSET.y(),
            NEAREST_OFFSET.z(),
            NEAREST_MOVE.x(),
            NEAREST_MOVE.y(),
            NEAREST_MOVE.z());

    private ShellFuse() {}
}
