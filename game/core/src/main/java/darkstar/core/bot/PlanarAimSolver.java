package darkstar.core.bot;

import darkstar.core.ballistics.FixedBodyForecaster;
import darkstar.core.match.Match;
import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.core.state.Rock;
import darkstar.core.state.Side;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Spheres;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import java.util.List;
import java.util.Optional;

/** The solver for a lone star. A path stays in the plane of the gun, the star and the target, so one angle is enough. */
final class PlanarAimSolver implements AimSolver {
    private static final float SCAN_STEP = 9;
    private static final int REFINEMENTS = 7;

    /** A scan stops once it has missed by less than this distance, and then by this much more than its best. */
    private static final float CLOSE_MISS = 20;

    private final Match match;
    private final Side side;

    private final Rules.Shell rules;
    private final Vec3 gun;
    private final Vec3 target;
    private final FixedBodyForecaster gravity;
    private final FixedBodyForecaster.Shell shell;
    private final float shellRadius;
    private final float reach;
    private final Vec3 inwards;
    private final Vec3 sideways;

    PlanarAimSolver(Match match, Side side, Vec3 gun, Vec3 target) {
        this.match = match;
        this.side = side;
        this.gun = gun;
        this.target = target;
        rules = match.setup().rules().shell();
        shellRadius = match.loadout(side).shellRadius();
        gravity = match.field().gravity();
        shell = new FixedBodyForecaster.Shell(shellRadius, Body.ticks(rules.seconds()));
        reach = match.setup().rules().ship().radius() + shellRadius;
        inwards = gun.times(-1).unitOr(Vec3.UP);
        sideways = target.across(inwards).unitOr(inwards.right());
    }

    @Override
    public AimSolver moved(Vec3 newGun, Vec3 newTarget) {
        return new PlanarAimSolver(match, side, newGun, newTarget);
    }

    @Override
    public Aim aim(float power) {
        Aim shortWay = aim(power, 1);
        if (miss(shortWay) < 1) {
            return shortWay;
        }
        Aim longWay = aim(power, -1);
        return miss(longWay) < miss(shortWay) ? longWay : shortWay;
    }

    @Override
    public Optional<Aim> intendedBy(Aim earlier, List<Rock> rocks) {
        Aim aim = aim(earlier.power(), earlier.direction().dot(sideways) < 0 ? -1 : 1);
        return arrival(aim, rocks).map(heading -> aim);
    }

    @Override
    public Optional<Solution> likeliest(int powers, float error, List<Rock> rocks) {
        Solution best = null;
        // The long way round is never easier, so it is tried only when the short way is blocked.
        for (int way = 1; way >= -1 && best == null; way -= 2) {
            for (int i = 0; i < powers; i++) {
                Aim aim = aim(rules.maxPower() - (rules.maxPower() - rules.minPower()) * i / (powers + 1), way);
                Optional<Vec3> arrival = arrival(aim, rocks);
                float chance = arrival.isPresent() ? chance(aim, error) : 0;
                if (chance > (best == null ? 0 : best.chance())) {
                    best = new Solution(aim, chance, arrival.orElseThrow());
                }
            }
        }
        return Optional.ofNullable(best);
    }

    @Override
    public float miss(Aim aim) {
        return gravity.firstPass(gun, aim, shell, target);
    }

    /** {@code way} is 1 for the short way round the star, and -1 for the long. */
    private Aim aim(float power, int way) {
        float best = 0;
        float bestMiss = Float.MAX_VALUE;
        for (float angle = 0; angle <= 180; angle += SCAN_STEP) {
            float miss = miss(aimAt(way * angle, power));
            if (miss < bestMiss) {
                best = way * angle;
                bestMiss = miss;
            } else if (bestMiss < CLOSE_MISS && miss > bestMiss + CLOSE_MISS) {
                break;
            }
        }
        float step = SCAN_STEP;
        for (int i = 0; i < REFINEMENTS; i++) {
            step /= 2;
            float centre = best;
            for (int sign = -1; sign <= 1; sign += 2) {
                float miss = miss(aimAt(centre + sign * step, power));
                if (miss < bestMiss) {
                    best = centre + sign * step;
                    bestMiss = miss;
                }
            }
        }
        return aimAt(best, power);
    }

    /** The heading with which a shot hits, if it does, with the rocks as they stand. */
    private Optional<Vec3> arrival(Aim aim, List<Rock> rocks) {
        if (miss(aim) > reach / 2) {
            return Optional.empty();
        }
        Vec3 normal = inwards.cross(sideways);
        Spheres inPlane = new Spheres();
        for (Rock rock : rocks) {
            Vec3 at = rock.position();
            if (Math.abs(at.dot(normal)) < rock.radius() + shellRadius) {
                inPlane.add(rock.serial(), at.x(), at.y(), at.z(), 0, 0, 0, rock.radius());
            }
        }
        return gravity.arrival(gun, aim, shell, target, reach, inPlane).map(velocity -> velocity.unitOr(inwards));
    }

    /**
     * Estimates the chance of a hit from how far the shot strays with the error applied in its plane, in power, and out of
     * its plane.
     */
    private float chance(Aim aim, float error) {
        Vec3 heading = aim.direction();
        Vec3 normal = inwards.cross(sideways);
        Vec3 across = normal.cross(heading);
        float slope = Trig.sin(error);
        float wide = miss(along(heading.plus(across, slope), aim.power()));
        float tight = miss(along(heading.plus(across, -slope), aim.power()));
        float weak = miss(new Aim(aim.yaw(), aim.pitch(), aim.power() * (1 - error * BotSkill.POWER_A_DEGREE)));
        float high = miss(along(heading.plus(normal, slope), aim.power()));
        return (AimSolver.within(reach, wide, weak) + AimSolver.within(reach, tight, weak))
                / 2
                * AimSolver.within(reach, high, 0);
    }

    private Aim aimAt(float degreesOffStar, float power) {
        return along(inwards.times(Trig.cos(degreesOffStar)).plus(sideways, Trig.sin(degreesOffStar)), power);
    }

    private Aim along(Vec3 direction, float power) {
        return Aim.along(direction, power, rules);
    }
}
