package darkstar.core.components;

import darkstar.ecs.Component;
import darkstar.ecs.IntField;

/** Blows up when it breaks, which hurts ships and breaks rocks that are near. */
public final class Volatile {
    /** Ticks until a neighbour's blast sets it off, or 0 while none has reached it. */
    public static final IntField COUNTDOWN = new IntField("countdown");

    public static final Component COMPONENT = new Component("volatile", COUNTDOWN);

    private Volatile() {}
}
