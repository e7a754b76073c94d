package darkstar.danmaku;

/** Reads one bullet. Velocities are units a tick, and {@code look} is a {@link darkstar.danmaku.pattern.Look}. */
@FunctionalInterface
public interface BulletVisitor {
    void visit(
            float x, float y, float z, float vx, float vy, float vz, float radius, int look, int side, int ticksLeft);
}
