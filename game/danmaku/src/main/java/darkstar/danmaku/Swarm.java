package darkstar.danmaku;

import java.util.List;

/** The bullets and lasers of a field, for reading. */
public interface Swarm {
    /** Bullets and lasers alive. */
    int count();

    /** Whether an emitter may still fire. */
    boolean isFiring();

    void forEach(BulletVisitor visitor);

    /** The bullets that {@link #forEach} visits, in the same order. A {@link BulletField} copies nothing to give them. */
    default List<BulletColumns> columns() {
        return List.of(BulletColumns.copyOf(this));
    }

    List<Laser> lasers();
}
