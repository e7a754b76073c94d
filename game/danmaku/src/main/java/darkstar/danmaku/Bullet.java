package darkstar.danmaku;

import darkstar.ecs.Component;
import darkstar.ecs.IntField;

/** The component that makes a body a bullet, or the root of a laser. */
final class Bullet {
    /** A {@link darkstar.danmaku.pattern.Look}. */
    static final IntField LOOK = new IntField("look");

    static final IntField SIDE = new IntField("side");
    static final IntField DAMAGE = new IntField("damage");

    /** At 0 the bullet touches nothing more, and goes at the end of the tick. */
    static final IntField TICKS_LEFT = new IntField("ticksLeft");

    /** Set to 1 once the bullet has passed close to the target, so that it grazes only once. */
    static final IntField PASSED = new IntField("passed");

    static final Component COMPONENT = new Component("bullet", LOOK, SIDE, DAMAGE, TICKS_LEFT, PASSED);

    private Bullet() {}
}
