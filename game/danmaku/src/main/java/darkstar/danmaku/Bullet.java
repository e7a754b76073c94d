package darkstar.danmaku;

import darkstar.ecs.Component;
import darkstar.ecs.IntField;
import darkstar.ecs.Table;
import darkstar.ecs.World;

/** The component that makes a body a bullet, or the root of a laser. */
final class Bullet {
    /** A {@link darkstar.danmaku.pattern.Look}. */
    static final IntField LOOK = new IntField("look");

    static final IntField SIDE = new IntField("side");
    static final IntField DAMAGE = new IntField("damage");

    /** At 0 it touches nothing more, and goes at the end of the tick. */
    static final IntField TICKS_LEFT = new IntField("ticksLeft");

    /** 1 once it has passed close to the target, so that it grazes only once. */
    static final IntField PASSED = new IntField("passed");

    static final Component COMPONENT = new Component("bullet", LOOK, SIDE, DAMAGE, TICKS_LEFT, PASSED);

    private Bullet() {}

    /** Ends those that are spent or more than {@code bounds} from the origin. */
    static void expire(World world, Table table, float bounds) {
        float[] x = table.floats(Body.X);
        float[] y = table.floats(Body.Y);
        float[] z = table.floats(Body.Z);
        int[] ticksLeft = table.ints(TICKS_LEFT);
        for (int row = table.size() - 1; row >= 0; row--) {
            boolean inBounds = x[row] * x[row] + y[row] * y[row] + z[row] * z[row] <= bounds * bounds;
            if (--ticksLeft[row] <= 0 || !inBounds) {
                world.destroy(table.entity(row));
            }
        }
    }
}
