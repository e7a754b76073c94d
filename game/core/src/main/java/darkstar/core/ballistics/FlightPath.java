package darkstar.core.ballistics;

import darkstar.danmaku.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/**
 * Where a shell went.
 *
 * @param points its place at the start of each tick, and for a flight that has ended, its end
 * @param jumps each index i for which it went from point i through a wormhole, to the next point or to where it is now
 */
public record FlightPath(List<Vec3> points, List<Integer> jumps) {
    public static final FlightPath NONE = new FlightPath(List.of(), List.of());

    /** Whether the shell flew from point {@code index} to the next, so that a line may be drawn between them. */
    public boolean fliesFrom(int index) {
        return !jumps.contains(index);
    }

    /** The unbroken stretches between jumps. */
    public List<List<Vec3>> legs() {
        List<List<Vec3>> legs = new ArrayList<>();
        int from = 0;
        for (int jump : jumps) {
            legs.add(points.subList(from, jump + 1));
            from = jump + 1;
        }
        if (from < points.size()) {
            legs.add(points.subList(from, points.size()));
        }
        return legs;
    }

    /** As much of it as is no longer than {@code longest}. A jump has no length. */
    public FlightPath upTo(float longest) {
        float length = 0;
        for (int i = 0; i + 1 < points.size(); i++) {
            Vec3 from = points.get(i);
            float stride = fliesFrom(i) ? from.distance(points.get(i + 1)) : 0;
            if (length + stride > longest) {
                List<Vec3> kept = new ArrayList<>(points.subList(0, i + 1));
                kept.add(from.plus(points.get(i + 1).minus(from), (longest - length) / stride));
                return new FlightPath(
                        kept,
                        jumps.stream().filter(jump -> jump < kept.size() - 1).toList());
            }
            length += stride;
        }
        return this;
    }
}
