package darkstar.core.arena;

import darkstar.core.ballistics.FlightPath;
import darkstar.core.content.BodyKind;
import darkstar.core.match.FieldView;
import darkstar.core.match.Match;
import darkstar.core.state.CelestialBody;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Spheres;
import darkstar.danmaku.math.Vec3;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Tells routes apart as a player would. Two are the same if, seen from above, they go round the same side of the star and of
 * every body, with as many bounces and jumps.
 */
public final class DistinctRoutes {
    /** The least {@link Route#tolerance} with which a person can find a route. The arrow keys step by half a degree. */
    public static final float FORGIVING_DEGREES = 0.6f;

    private static final int STRIDE = 4;

    /** A route and its path. */
    public record Traced(Route route, FlightPath path) {}

    private DistinctRoutes() {}

    /** One pilot's routes to the other as a match stands, without those that a rock blocks. */
    public static List<Traced> inPlay(Match match, Side side) {
        FieldView field = match.field();
        RouteFinder finder = RouteFinder.between(match, side);
        Spheres rocks = RouteFinder.obstacles(field.rocks());
        return among(
                finder.find(LayoutDealer.POWERS, LayoutDealer.SCAN_STEP).stream()
                        .filter(route -> finder.isClear(route, rocks))
                        .toList(),
                finder,
                field.bodies());
    }

    /** The first forgiving route of each kind, in the order given. */
    public static List<Traced> among(List<Route> routes, RouteFinder finder, List<CelestialBody> bodies) {
        Map<List<Integer>, Traced> byKind = new LinkedHashMap<>();
        for (Route route : routes) {
            if (route.tolerance() >= FORGIVING_DEGREES) {
                FlightPath path = finder.pathOf(route);
                byKind.putIfAbsent(kindOf(route, path, bodies), new Traced(route, path));
            }
        }
        return List.copyOf(byKind.values());
    }

    private static List<Integer> kindOf(Route route, FlightPath path, List<CelestialBody> bodies) {
        List<Integer> kind =
                new ArrayList<>(List.of(route.pass().bounces(), route.pass().jumps(), winding(path, Vec3.ZERO)));
        // A shell may pass over or under a small body, and that is hardly another route.
        bodies.stream()
                .filter(body -> body.isSolid() && body.kind() != BodyKind.MOON)
                .forEach(body -> kind.add(winding(path, body.position())));
        return kind;
    }

    /** How many more times than the straight line between its ends a path goes round a point, seen from above. */
    private static int winding(FlightPath path, Vec3 centre) {
        List<Vec3> points = path.points();
        int crossings = 0;
        Vec3 from = points.get(points.size() - 1).minus(centre);
        for (int i = 0; i < points.size() + STRIDE - 1; i += STRIDE) {
            Vec3 to = points.get(Math.min(i, points.size() - 1)).minus(centre);
            boolean leftOfCentre = from.x() * to.z() - from.z() * to.x() > 0;
            if ((from.z() <= 0) != (to.z() <= 0) && leftOfCentre == (from.z() <= 0)) {
                crossings += leftOfCentre ? 1 : -1;
            }
            from = to;
        }
        return crossings;
    }
}
