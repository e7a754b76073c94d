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

    /** Takes a tick from some rows, and all from those more than {@code bounds} from the origin. Says whether any is spent. */
    static boolean age(Table table, int from, int to, float bounds, float[] scratch) {
        int[] ticksLeft = table.ints(TICKS_LEFT);
        countDown(ticksLeft, from, to);
        VectorField.squareDistances(
                table.floats(Body.X), table.floats(Body.Y), table.floats(Body.Z), 0, 0, 0, from, to, scratch);
        boolean any = false;
        for (int row = from; row < to; row++) {
            boolean inBounds = scratch[row] <= bounds * bounds;
            if (ticksLeft[row] <= 0 || !inBounds) {
                ticksLeft[row] = 0;
                any = true;
            }
        }
        return any;
    }

    static void destroySpent(World world, Table table, int from, int to) {
        int[] ticksLeft = table.ints(TICKS_LEFT);
        for (int row = to - 1; row >= from; row--) {
            if (ticksLeft[row] <= 0) {
                world.destroy(table.entity(row));
            }
        }
    }

    private static void countDown(int[] ticks, int from, int to) {
        for (int i = from; i < to; i++) {
            ticks[i]--;
        }
    }
}
