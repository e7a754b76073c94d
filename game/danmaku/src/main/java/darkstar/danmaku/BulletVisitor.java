package darkstar.danmaku;

/** Reads one bullet. Velocities are units a tick. */
@FunctionalInterface
public interface BulletVisitor {
    void visit(
            float x, float y, float z, float vx, float vy, float vz, float radius, int kind, int side, int ticksLeft);
}
