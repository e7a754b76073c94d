package darkstar.core.components;

import darkstar.ecs.Component;
import darkstar.ecs.IntField;

/** Is pulled by every {@link Attractor}. It moves as a shell, so it also needs a {@link ShellFuse}, a {@link Payload} and an {@link Owner}. */
public final class Falling {
    /** Ticks flown. */
    public static final IntField AGE = new IntField("flown");
    /** The age at which it last went on from a rock or a solid body, or 0. */
    public static final IntField LEG_START = new IntField("legStart");

    /** The place and the move of the first tick since then, from which its path can be drawn again. */
    public static final VectorFields START = VectorFields.named("start");

    public static final VectorFields FIRST_MOVE = VectorFields.named("firstMove");

    /** How often it has bounced, and gone through a wormhole. */
    public static final IntField BOUNCES = new IntField("bounces");

    public static final IntField JUMPS = new IntField("jumps");

    public static final Component COMPONENT = new Component(
            "falling",
            AGE,
            LEG_START,
            START.x(),
            START.y(),
            START.z(),
            FIRST_MOVE.x(),
            FIRST_MOVE.y(),
            FIRST_MOVE.z(),
            BOUNCES,
            JUMPS);

    private Falling() {}
}
