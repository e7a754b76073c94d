package darkstar.core.bot;

import darkstar.core.arena.Route;
import darkstar.core.arena.RouteFinder;
import darkstar.core.match.Match;
import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.core.state.Rock;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Spheres;
import darkstar.danmaku.math.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The solver for a field with bodies or wind, which searches in both angles with a {@link RouteFinder}. */
final class RouteAimSolver implements AimSolver {
    private static final float SCAN_STEP = 12;

    /** A search here costs several times a lone star's, so it tries this share of a bot's powers. */
    private static final float SHARE_OF_POWERS = 0.5f;

    /** How many of its routes a solver hands to one for a nearby place. */
    private static final int ROUTES_HANDED_ON = 3;

    /** Within this many units, a shot straight at the target is tried too. */
    private static final float POINT_BLANK = 2 * PressTiming.STAND_OFF;

    private final Rules rules;

    private final RouteFinder finder;
    private final Vec3 gun;
    private final Vec3 target;

    /** The solver whose routes this one starts from, in place of a scan. */
    private final @Nullable RouteAimSolver nearby;

    private @Nullable List<Route> routes;

    RouteAimSolver(Match match, Side side, Vec3 gun, Vec3 target) {
        this.gun = gun;
        this.target = target;
        rules = match.setup().rules();

        finder = new RouteFinder(
                match.field().gravity(),
                match.field().bodies(),
                rules,
                match.loadout(side).shellRadius(),
                gun,
                target);
        nearby = null;
    }

    private RouteAimSolver(RouteAimSolver nearby, Vec3 gun, Vec3 target) {
        this.gun = gun;
        this.target = target;
        this.nearby = nearby;
        rules = nearby.rules;

        finder = nearby.finder.moved(gun, target);
    }

    @Override
    public AimSolver moved(Vec3 newGun, Vec3 newTarget) {
        return newGun.equals(gun) && newTarget.equals(target) ? this : new RouteAimSolver(this, newGun, newTarget);
    }

    @Override
    public Aim aim(float power) {
        Aim straight = straight(power);
        return finder.improve(straight)
                .or(() -> finder.findAt(power, SCAN_STEP).stream().max(Comparator.comparingDouble(Route::tolerance)))
                .map(Route::aim)
                .orElse(straight);
    }

    @Override
    public float miss(Aim aim) {
        return finder.pass(aim).distance();
    }

    @Override
    public Optional<Aim> intendedBy(Aim earlier, List<Rock> rocks) {
        return finder.improve(earlier)
                .filter(route -> finder.isClear(route, RouteFinder.obstacles(rocks)))
                .map(Route::aim);
    }

    @Override
    public Optional<Solution> likeliest(int powers, float error, List<Rock> rocks) {
        Spheres obstacles = RouteFinder.obstacles(rocks);
        return routes(powers).stream()
                .sorted(Comparator.comparingDouble((Route route) -> chance(route, error, 0) * trickBonus(route))
                        .reversed())
                .filter(route -> finder.isClear(route, obstacles))
                .findFirst()
                .map(route -> {
                    Aim aim = route.aim();
                    float weak =
                            miss(new Aim(aim.yaw(), aim.pitch(), aim.power() * (1 - error * BotSkill.POWER_A_DEGREE)));
                    return new Solution(
                            aim,
                            chance(route, error, weak),
                            route.pass().velocity().unitOr(Vec3.UP));
                });
    }

    /** The first search is kept, whatever number of powers a later one asks for. */
    private List<Route> routes(int powers) {
        if (routes == null) {
            List<Route> curved = nearby == null
                    ? finder.rough().find(Math.max(2, Math.round(powers * SHARE_OF_POWERS)), SCAN_STEP)
                    : nearby.routes(powers).stream()
                            .limit(ROUTES_HANDED_ON)
                            .flatMap(route -> finder.rough().improve(route.aim()).stream())
                            .toList();
            routes = Stream.concat(pointBlank().stream(), curved.stream()).toList();
        }
        return routes;
    }

    /** The finder scans towards the star, so it passes over a near target that is behind, above or below the gun. */
    private Optional<Route> pointBlank() {
        return gun.distance(target) < POINT_BLANK
                ? finder.improve(straight(rules.shell().maxPower()))
                : Optional.empty();
    }

    private Aim straight(float power) {
        return Aim.along(target.minus(gun), power, rules.shell());
    }

    private float trickBonus(Route route) {
        return 1
                + rules.shell().trickBonus()
                        * (Math.min(1, route.pass().bounces())
                                + Math.min(1, route.pass().jumps()));
    }

    /** {@code weak} is the miss that the error in power makes. */
    private static float chance(Route route, float error, float weak) {
        return AimSolver.within(route.reach(), error * route.perYaw().length(), weak)
                * AimSolver.within(route.reach(), error * route.perPitch().length(), 0);
    }
}
