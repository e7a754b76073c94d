package darkstar.danmaku;

import java.util.List;

/** The bullets and lasers of a field, for reading. */
public interface Swarm {
    /** Bullets and lasers alive. */
    int count();

    /** Whether an emitter may still fire. */
    boolean isFiring();

    void forEach(BulletVisitor visitor);

    List<Laser> lasers();
}
