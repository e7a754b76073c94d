package darkstar.core.match;

/** Reads one body. {@code dx}, {@code dy} and {@code dz} are its move in the last tick, for drawing between ticks. */
@FunctionalInterface
public interface BodyVisitor {
    void visit(int serial, float x, float y, float z, float dx, float dy, float dz, float radius);
}
