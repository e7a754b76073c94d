package darkstar.core.arena;

import darkstar.core.ballistics.FixedBodyForecaster;
import darkstar.core.ballistics.FlightPath;
import darkstar.core.content.ArenaPlan;
import darkstar.core.state.ArenaLayout;
import darkstar.core.state.Star;
import darkstar.danmaku.math.Vec3;
import java.util.List;

/**
 * A layout that has been tried, with the ships' places and the routes that were found.
 *
 * @param routes each side's distinct, forgiving routes to the other
 * @param complete whether it has every body of its plan that the star has not swallowed
 */
public record SolvedLayout(
        List<Vec3> ships,
        ArenaLayout layout,
        FixedBodyForecaster field,
        List<List<DistinctRoutes.Traced>> routes,
        boolean complete) {
    /** The number of routes of the pilot who has fewer. */
    public int fewestRoutes() {
        return Math.min(routes.get(0).size(), routes.get(1).size());
    }

    /** Whether each pilot has a route of this kind. */
    boolean offers(ArenaPlan.Route kind) {
        return routes.stream()
                .allMatch(own -> own.stream().anyMatch(traced -> traced.route().uses(kind)));
    }

    /** Whether a ball here would touch the star, a body or a ship, or stand near one of either pilot's two best routes. */
    boolean isTaken(Vec3 place, float radius, Star star, float shipGap, float routeGap) {
        return place.length() <= star.radius() + radius
                || ships.stream().anyMatch(ship -> place.distance(ship) <= radius + shipGap)
                || layout.bodies().stream()
                        .anyMatch(body -> place.distance(body.position()) <= radius + body.radius() + 2)
                || routes.stream()
                        .flatMap(own -> own.stream().limit(2))
                        .anyMatch(route -> passes(route.path(), place, radius + routeGap));
    }

    private static boolean passes(FlightPath path, Vec3 place, float reach) {
        for (int i = 0; i < path.points().size(); i += 3) {
            if (path.points().get(i).distance(place) < reach) {
                return true;
            }
        }
        return false;
    }
}
