package darkstar.core.bot;

import darkstar.core.ballistics.GravityField;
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

/** Finds aims by flying trial shots. A path stays in the plane of the gun, the star and the target, so one angle is enough. */
public final class AimSolver {
    private static final float SCAN_STEP = 9;
    private static final int REFINEMENTS = 7;

    /** A scan stops once it has missed by less than this distance, and then by this much more than its best. */
    private static final float CLOSE_MISS = 20;

    /**
     * A shot that hits.
     *
     * @param chance the probability that it still hits with a given aiming error
     * @param arrival the shell's heading at the hit
     */
    record Solution(Aim aim, float chance, Vec3 arrival) {}

    private final Rules.Shell rules;
    private final Vec3 gun;
    private final Vec3 target;
    private final GravityField gravity;
    private final GravityField.Shell shell;
    private final float shellRadius;
    private final float reach;
    private final Vec3 inwards;
    private final Vec3 sideways;

    /** Aims from the active ship. */
    public AimSolver(Match match, Vec3 target) {
        this(match, match.active(), match.pilot(match.active()).position(), target);
    }

    /** Aims one side's gun, as if it were at {@code gun}. */
    AimSolver(Match match, Side side, Vec3 gun, Vec3 target) {
        this.gun = gun;
        this.target = target;
        rules = match.setup().rules().shell();
        shellRadius = match.loadout(side).shellRadius();
        gravity = match.field().gravity();
        shell = new GravityField.Shell(shellRadius, Body.ticks(rules.seconds()));
        reach = match.setup().rules().ship().radius() + shellRadius;
        inwards = gun.times(-1).unitOr(Vec3.UP);
        sideways = target.across(inwards).unitOr(inwards.right());
    }

    /** The aim that passes nearest the target at this power, clearing the star but taking no notice of rocks. */
    public Aim aim(float power) {
        Aim shortWay = aim(power, 1);
        if (miss(shortWay) < 1) {
            return shortWay;
        }
        Aim longWay = aim(power, -1);
        return miss(longWay) < miss(shortWay) ? longWay : shortWay;
    }

    /** The best aim among a spread of powers. Of those that do equally well it takes the first, from {@code preferred}. */
    public Aim bestAim(float preferred, float goodEnough) {
        Aim best = aim(preferred);
        for (int i = 0; i <= 4 && miss(best) > goodEnough; i++) {
            Aim other = aim(rules.minPower() + (rules.maxPower() - rules.minPower()) * i / 4);
            best = miss(other) < miss(best) ? other : best;
        }
        return best;
    }

    /** The ideal form of an earlier shot: at the same power, and round the same side of the star. */
    Optional<Aim> intendedBy(Aim earlier, List<Rock> rocks) {
        Aim aim = aim(earlier.power(), earlier.direction().dot(sideways) < 0 ? -1 : 1);
        return arrival(aim, rocks).map(heading -> aim);
    }

    /** Of the shots at some powers that no rock stops, the one that best forgives an error of some degrees. */
    Optional<Solution> likeliest(int powers, float error, List<Rock> rocks) {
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

    /** How near a shot comes to the target's centre before it first draws away or meets the star. */
    private float miss(Aim aim) {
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
            for (int side = -1; side <= 1; side += 2) {
                float miss = miss(aimAt(centre + side * step, power));
                if (miss < bestMiss) {
                    best = centre + side * step;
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
        return (within(wide, weak) + within(tight, weak)) / 2 * within(high, 0);
    }

    /** About how often the sum of two normal errors with these deviations is within reach. */
    private float within(float first, float second) {
        return reach / Vec3.length(reach, 1.25f * first, 1.25f * second);
    }

    private Aim aimAt(float degreesOffStar, float power) {
        return along(inwards.times(Trig.cos(degreesOffStar)).plus(sideways, Trig.sin(degreesOffStar)), power);
    }

    private Aim along(Vec3 direction, float power) {
        return Aim.clamped(direction.bearing(), direction.elevation(), power, rules);
    }
}
