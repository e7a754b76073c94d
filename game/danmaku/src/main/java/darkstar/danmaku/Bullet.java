package darkstar.danmaku;

import darkstar.ecs.Component;
import darkstar.ecs.IntField;

/** The component that makes a body a bullet. */
final class Bullet {
    /** How it looks. The number is the pattern's to choose and the picture's to interpret. */
    static final IntField KIND = new IntField("kind");

    static final IntField SIDE = new IntField("side");
    static final IntField DAMAGE = new IntField("damage");
    static final IntField TICKS_LEFT = new IntField("ticksLeft");

    /** 1 once it has passed close to the target, so that it grazes only once. */
    static final IntField PASSED = new IntField("passed");

    static final Component COMPONENT = new Component("bullet", KIND, SIDE, DAMAGE, TICKS_LEFT, PASSED);

    private Bullet() {}
}
