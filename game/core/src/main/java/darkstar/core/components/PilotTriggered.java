package darkstar.core.components;

import darkstar.ecs.Component;
import darkstar.ecs.IntField;

/** Is set off when its pilot presses Fire again. */
public final class PilotTriggered {
    public static final IntField PRESSED = new IntField("pressed");
    public static final Component COMPONENT = new Component("pressable", PRESSED);

    private PilotTriggered() {}
}
