package darkstar.danmaku;

import darkstar.danmaku.math.Sweep;
import darkstar.ecs.Table;

/** The first hit on the victim in one tick, and the grazes. Blocks of rows can be gathered apart and merged, and the order makes no difference. */
final class Contacts {
    /** When the first hit comes, as a share of the tick. The fields below are that hit's. */
    float time = Sweep.MISS;

    long entity;
    int damage;
    float x;
    float y;
    float z;
    int grazes;
    private int serial;

    void clear() {
        time = Sweep.MISS;
        grazes = 0;
    }

    void addHit(Table table, int row, float when) {
        int number = table.ints(Body.SERIAL)[row];
        if (isSooner(when, number)) {
            time = when;
            serial = number;
            entity = table.entity(row);
            damage = table.ints(Bullet.DAMAGE)[row];
            x = table.floats(Body.X)[row];
            y = table.floats(Body.Y)[row];
            z = table.floats(Body.Z)[row];
        }
    }

    void add(Contacts other) {
        grazes += other.grazes;
        if (isSooner(other.time, other.serial)) {
            time = other.time;
            serial = other.serial;
            entity = other.entity;
            damage = other.damage;
            x = other.x;
            y = other.y;
            z = other.z;
        }
    }

    private boolean isSooner(float when, int number) {
        return when < time || (when == time && when != Sweep.MISS && number < serial);
    }
}
