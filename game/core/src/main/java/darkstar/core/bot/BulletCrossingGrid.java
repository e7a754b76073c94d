package darkstar.core.bot;

import darkstar.danmaku.Outlook;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Vec3;

/** Where and when bullets will cross the plane in which a ship dodges, as a square grid of cells for each beat. */
final class BulletCrossingGrid {
    /** A beat is the number of ticks for which the bot holds one input. */
    static final int BEAT = 2 * Outlook.STRIDE;

    static final int SIDE = 45;
    static final int MIDDLE = SIDE / 2;

    /** Added to each bullet's size, since a move between two clear cells can clip what lies between them. */
    private static final float MARGIN = 0.3f;

    final Vec3 right;
    final Vec3 up;
    private final Vec3 ship;
    private final Vec3 axis;
    private final float cell;
    private final float core;
    private final boolean[][] swept;

    /** {@code cell} is the distance between cells. The ship is at the middle one. */
    BulletCrossingGrid(Outlook outlook, Vec3 ship, Vec3 axis, float cell, float core, int beats) {
        this.ship = ship;
        this.axis = axis;
        this.cell = cell;
        this.core = core;
        right = axis.right();
        up = right.cross(axis);
        swept = new boolean[beats][SIDE * SIDE];
        for (int stride = 0; stride < 2 * beats; stride++) {
            boolean[] cells = swept[stride / 2];
            outlook.forEachMove(
                    stride,
                    ship,
                    MIDDLE * cell,
                    (x, y, z, dx, dy, dz, radius) -> mark(cells, x, y, z, dx, dy, dz, radius));
        }
    }

    boolean[] sweptIn(int beat) {
        return swept[beat];
    }

    Vec3 placeOf(int index) {
        int row = index / SIDE;
        return ship.plus(right, (index % SIDE - MIDDLE) * cell).plus(up, (row - MIDDLE) * cell);
    }

    private void mark(boolean[] cells, float x, float y, float z, float dx, float dy, float dz, float radius) {
        float reach = (radius + core + MARGIN) / cell;
        float depth = along(axis, x - ship.x(), y - ship.y(), z - ship.z());
        float dive = along(axis, dx, dy, dz);
        if (Math.min(depth, depth + dive) > reach || Math.max(depth, depth + dive) < -reach) {
            return;
        }
        float u = MIDDLE + along(right, x - ship.x(), y - ship.y(), z - ship.z());
        float v = MIDDLE + along(up, x - ship.x(), y - ship.y(), z - ship.z());
        float du = along(right, dx, dy, dz);
        float dv = along(up, dx, dy, dz);
        int lastRow = (int) Math.min(SIDE - 1, Math.max(v, v + dv) + reach);
        int lastColumn = (int) Math.min(SIDE - 1, Math.max(u, u + du) + reach);
        for (int row = (int) Math.max(0, Math.ceil(Math.min(v, v + dv) - reach)); row <= lastRow; row++) {
            for (int column = (int) Math.max(0, Math.ceil(Math.min(u, u + du) - reach));
                    column <= lastColumn;
                    column++) {
                int at = row * SIDE + column;
                cells[at] = cells[at] || Sweep.impact(u - column, v - row, depth, du, dv, dive, reach) != Sweep.MISS;
            }
        }
    }

    /** A point's offset from the ship along a unit vector, in cells. */
    private float along(Vec3 unit, float x, float y, float z) {
        return (x * unit.x() + y * unit.y() + z * unit.z()) / cell;
    }
}
