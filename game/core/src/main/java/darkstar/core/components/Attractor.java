package darkstar.core.components;

import darkstar.danmaku.Body;
import darkstar.ecs.Component;
import darkstar.ecs.FloatField;

/** Pulls on everything that is {@link Falling}, by the inverse square of the distance. It must hold still, since trails and searches fly in the field as it stands. */
public final class Attractor {
    /** GM, in units³ a tick². Below zero it pushes. */
    public static final FloatField STRENGTH = new FloatField("strength");

    public static final Component COMPONENT = new Component("attractor", STRENGTH);

    private static final float SECONDS_A_TICK = 1f / Body.TICKS_PER_SECOND;

    private Attractor() {}

    /** Converts a pull from units³ a second², as rules give it. */
    public static float strength(float gravity) {
        return gravity * SECONDS_A_TICK * SECONDS_A_TICK;
    }
}
