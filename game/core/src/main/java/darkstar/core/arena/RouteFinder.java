package darkstar.core.arena;

import darkstar.core.ballistics.FixedBodyForecaster;
import darkstar.core.ballistics.FlightPath;
import darkstar.core.ballistics.NearestPass;
import darkstar.core.content.BodyKind;
import darkstar.core.match.FieldView;
import darkstar.core.match.Match;
import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.core.state.CelestialBody;
import darkstar.core.state.Rock;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Spheres;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Finds aims that hit a target, in any field. It scans round the gun for near passes, adds guesses that lead into each wormhole
 * and off each ice world, and improves each by Newton's method in both angles.
 */
public final class RouteFinder {
    /** The scan goes this many degrees to either side of the star. */
    private static final float WIDEST_SCAN = 110;
    /** A scanned shot that passes further off than this share of the range is no start for Newton's method. */
    private static final float PROMISING = 0.3f;

    /** Ticks a move, in a rough search. */
    private static final int ROUGH_STRIDE = 4;

    private static final int NEWTON_STEPS = 5;
    private static final float PROBE_DEGREES = 0.1f;
    private static final float LONGEST_STEP_DEGREES = 9;

    private final FixedBodyForecaster field;
    private final List<CelestialBody> bodies;
    private final Rules rules;
    private final FixedBodyForecaster.Shell shell;
    private final Vec3 gun;
    private final Vec3 target;
    private final float reach;
    private final float bounds;
    private int stride = 1;
    private long work;

    public RouteFinder(
            FixedBodyForecaster field,
            List<CelestialBody> bodies,
            Rules rules,
            float shellRadius,
            Vec3 gun,
            Vec3 target) {
        this.field = field;
        this.bodies = bodies;
        this.rules = rules;
        this.gun = gun;
        this.target = target;
        shell = FixedBodyForecaster.Shell.of(rules.shell(), shellRadius);
        reach = rules.ship().radius() + shellRadius;
        bounds = 1.6f * Math.max(gun.length(), target.length());
    }

    /** A finder for one pilot's shots at the other, as a match stands. */
    public static RouteFinder between(Match match, Side side) {
        FieldView field = match.field();
        return new RouteFinder(
                field.gravity(),
                field.bodies(),
                match.setup().rules(),
                match.loadout(side).shellRadius(),
                match.pilot(side).position(),
                match.pilot(side.rival()).position());
    }

    /** A finder in the same field, for other places. */
    public RouteFinder moved(Vec3 newGun, Vec3 newTarget) {
        return new RouteFinder(field, bodies, rules, shell.radius(), newGun, newTarget);
    }

    /** A finder for the same shots that is several times quicker, and whose passes may be off by a unit or so. */
    public RouteFinder rough() {
        RouteFinder rough = moved(gun, target);
        rough.stride = ROUGH_STRIDE;
        return rough;
    }

    /** The routes at a spread of powers, the most forgiving first. {@code scanStep} is in degrees. */
    public List<Route> find(int powers, float scanStep) {
        List<Route> routes = new ArrayList<>();
        for (int i = 0; i < powers; i++) {
            // The slowest and the fastest shots are left out: few routes have them, and those cannot be corrected both
            // ways.
            float share = powers == 1 ? 0.5f : 0.12f + 0.7f * i / (powers - 1);
            routes.addAll(findAt(
                    Math.round(rules.shell().minPower()
                            + share * (rules.shell().maxPower() - rules.shell().minPower())),
                    scanStep));
        }
        routes.sort(Comparator.comparingDouble(Route::tolerance).reversed());
        return routes;
    }

    /** The routes at one power. */
    public List<Route> findAt(float power, float scanStep) {
        List<Route> routes = new ArrayList<>();
        List<Aim> guesses = scan(power, scanStep);
        bodies.forEach(body -> guesses.addAll(guessesBy(body, power)));
        for (Aim guess : guesses) {
            improve(guess)
                    .filter(route -> routes.stream()
                            .allMatch(known ->
                                    known.aim().direction().distance(route.aim().direction()) > 0.03f))
                    .ifPresent(routes::add);
        }
        return routes;
    }

    /** The route that a nearby aim leads to at the same power, if it leads to one. */
    public Optional<Route> improve(Aim guess) {
        Route best = converge(guess, target, reach / 4, NEWTON_STEPS);
        return best.pass().distance() < 0.6f * reach && best.pass().tick() > 0 ? Optional.of(best) : Optional.empty();
    }

    /** Whether an aim hits, rocks aside. */
    public boolean hits(Aim aim) {
        return pass(aim).distance() <= reach;
    }

    public NearestPass pass(Aim aim) {
        return pass(aim, target);
    }

    public FlightPath pathOf(Route route) {
        return field.pathOf(gun, route.aim(), shell.radius(), route.pass().tick() + 1);
    }

    /** Whether a route's shell arrives without meeting an obstacle. */
    public boolean isClear(Route route, Spheres obstacles) {
        return field.arrival(gun, route.aim(), shell, target, reach, obstacles).isPresent();
    }

    /** Rocks as they stand, for {@link #isClear}. */
    public static Spheres obstacles(List<Rock> rocks) {
        Spheres spheres = new Spheres();
        for (Rock rock : rocks) {
            Vec3 at = rock.position();
            spheres.add(rock.serial(), at.x(), at.y(), at.z(), 0, 0, 0, rock.radius());
        }
        return spheres;
    }

    /** The ticks flown so far, times the bodies among which they were flown. */
    long work() {
        return work;
    }

    /** Each shot, of a fan in the plane of the gun, the star and the target, that passes nearer than both its neighbours. */
    private List<Aim> scan(float power, float step) {
        Vec3 inwards = gun.times(-1).unitOr(Vec3.UP);
        // Ships that are nearly opposite make no plane, and the bodies are near the level.
        Vec3 aside = target.across(inwards);
        Vec3 sideways = aside.plus(inwards.right(), Math.copySign(0.2f * target.length(), aside.dot(inwards.right())))
                .unitOr(inwards.right());
        int count = 2 * (int) (WIDEST_SCAN / step) + 1;
        List<Aim> aims = new ArrayList<>();
        float[] misses = new float[count];
        for (int i = 0; i < count; i++) {
            float degrees = step * (i - (count - 1) / 2f);
            aims.add(along(inwards.times(Trig.cos(degrees)).plus(sideways, Trig.sin(degrees)), power));
            misses[i] = pass(aims.get(i)).distance();
        }
        List<Aim> guesses = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            if (misses[i] < PROMISING * gun.distance(target) + reach
                    && misses[i] <= misses[Math.max(0, i - 1)]
                    && misses[i] <= misses[Math.min(count - 1, i + 1)]) {
                guesses.add(aims.get(i));
            }
        }
        return guesses;
    }

    /** A mouth or an ice world is too small for the scan to find, so it is aimed at. */
    private List<Aim> guessesBy(CelestialBody body, float power) {
        Vec3 point;
        if (body.kind() == BodyKind.WORMHOLE
                && body.position().distance(gun) < body.position().distance(target)) {
            point = body.position();
        } else if (body.kind() == BodyKind.ICE_WORLD) {
            // Where a mirror would send a straight shot to the target.
            Vec3 between = gun.minus(body.position())
                    .unitOr(Vec3.UP)
                    .plus(target.minus(body.position()).unitOr(Vec3.UP));
            point = body.position().plus(between.unitOr(Vec3.UP), body.radius());
        } else {
            return List.of();
        }
        return List.of(converge(
                        along(point.minus(gun), power),
                        point,
                        1,
                        3,
                        body.kind() == BodyKind.WORMHOLE ? body.radius() : 0)
                .aim());
    }

    private Route converge(Aim guess, Vec3 point, float goodEnough, int steps) {
        return converge(guess, point, goodEnough, steps, 0);
    }

    /** Newton's method, by least squares. A pass that ends within {@code margin} of the point is judged by where it was heading. */
    private Route converge(Aim guess, Vec3 point, float goodEnough, int steps, float margin) {
        Aim aim = guess;
        NearestPass pass = pass(aim, point);
        for (int step = 0; ; step++) {
            Vec3 miss = missOf(pass, margin);
            Vec3 perYaw = missOf(pass(turned(aim, PROBE_DEGREES, 0), point), margin)
                    .minus(miss)
                    .times(1 / PROBE_DEGREES);
            Vec3 perPitch = missOf(pass(turned(aim, 0, PROBE_DEGREES), point), margin)
                    .minus(miss)
                    .times(1 / PROBE_DEGREES);
            Route route = new Route(aim, pass, perYaw, perPitch, reach);
            if (miss.length() <= goodEnough || step == steps) {
                return route;
            }
            // The damping keeps the step short along a direction that changes little, as pitch does between opposite
            // ships.
            float a = perYaw.dot(perYaw) + 0.02f;
            float b = perYaw.dot(perPitch);
            float c = perPitch.dot(perPitch) + 0.02f;
            float determinant = Math.max(1e-6f, a * c - b * b);
            float yaw = (b * perPitch.dot(miss) - c * perYaw.dot(miss)) / determinant;
            float pitch = (b * perYaw.dot(miss) - a * perPitch.dot(miss)) / determinant;
            float share = LONGEST_STEP_DEGREES / Math.max(LONGEST_STEP_DEGREES, Vec3.length(yaw, pitch, 0));
            int halvings = 0;
            do {
                if (halvings++ == 3 || !Float.isFinite(yaw + pitch)) {
                    return route;
                }
                aim = turned(route.aim(), yaw * share, pitch * share);
                pass = pass(aim, point);
                share /= 2.5f;
            } while (missOf(pass, margin).length() >= miss.length());
            // A step that has landed keeps the slopes that led to it, which spares two flights.
            if (missOf(pass, margin).length() <= goodEnough && miss.length() < 4 * reach) {
                return new Route(aim, pass, perYaw, perPitch, reach);
            }
        }
    }

    private static Vec3 missOf(NearestPass pass, float margin) {
        return pass.distance() <= 1.05f * margin
                ? pass.offset().across(pass.velocity().unitOr(Vec3.UP))
                : pass.offset();
    }

    private NearestPass pass(Aim aim, Vec3 point) {
        NearestPass pass = field.nearestPass(gun, aim, shell, point, bounds, stride);
        work += pass.work();
        return pass;
    }

    private Aim turned(Aim aim, float yaw, float pitch) {
        return Aim.clamped(aim.yaw() + yaw, aim.pitch() + pitch, aim.power(), rules.shell());
    }

    private Aim along(Vec3 direction, float power) {
        return Aim.along(direction, power, rules.shell());
    }
}
