package darkstar.core.components;

import darkstar.ecs.Component;
import darkstar.ecs.IntField;

/** The dying star's countdown. Touching a pulsing body hurts a ship, and shooting it may set it off. */
public final class Pulsing {
    public static final IntField PULSES = new IntField("pulses");
    /** Turns completed since the last pulse. */
    public static final IntField QUIET_TURNS = new IntField("quietTurns");
    /** Whether a shell has set off a pulse in this turn. */
    public static final IntField TRIGGERED = new IntField("triggered");

    public static final Component COMPONENT = new Component("pulsing", PULSES, QUIET_TURNS, TRIGGERED);

    private Pulsing() {}
}
