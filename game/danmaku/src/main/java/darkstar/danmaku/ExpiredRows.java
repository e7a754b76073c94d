package darkstar.danmaku;

import darkstar.ecs.Table;
import darkstar.ecs.World;
import java.util.Arrays;

/** The rows that have run out in this tick. They are listed as they are found, so that destroying them needs no second search. */
final class ExpiredRows {
    private int[] rows = new int[64];
    private int count;

    /** Takes a tick from some rows, and lists those that have none left or are more than {@code bounds} from the origin. */
    void age(Table table, int from, int to, float bounds, float[] scratch) {
        int[] ticksLeft = table.ints(Bullet.TICKS_LEFT);
        countDown(ticksLeft, from, to);
        VectorField.squareDistances(
                table.floats(Body.X), table.floats(Body.Y), table.floats(Body.Z), 0, 0, 0, from, to, scratch);
        count = 0;
        for (int row = next(ticksLeft, scratch, bounds * bounds, from, to);
                row < to;
                row = next(ticksLeft, scratch, bounds * bounds, row + 1, to)) {
            ticksLeft[row] = 0;
            if (count == rows.length) {
                rows = Arrays.copyOf(rows, 2 * count);
            }
            rows[count++] = row;
        }
    }

    /** Destroys the listed rows, the last first. That order decides which rows fill the gaps, and so the order of the table. */
    void destroy(World world, Table table) {
        while (count > 0) {
            world.destroy(table.entity(rows[--count]));
        }
    }

    /** Finds the next expired row. The loop stores nothing and calls nothing, so the JIT unrolls it. */
    private static int next(int[] ticksLeft, float[] squares, float limit, int from, int to) {
        for (int row = from; row < to; row++) {
            boolean inBounds = squares[row] <= limit;
            if (ticksLeft[row] <= 0 || !inBounds) {
                return row;
            }
        }
        return to;
    }

    private static void countDown(int[] ticks, int from, int to) {
        for (int i = from; i < to; i++) {
            ticks[i]--;
        }
    }
}
