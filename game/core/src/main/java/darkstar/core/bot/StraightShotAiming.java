package darkstar.core.bot;

import darkstar.core.content.Weapon;
import darkstar.core.content.WeaponEffect;
import darkstar.core.match.Command;
import darkstar.core.state.Aim;
import darkstar.core.state.Rock;
import darkstar.core.state.ShotRecord;
import darkstar.danmaku.math.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How a bot aims the weapons that need no route round the star: beams, drills, and rocks that are hurled. */
final class StraightShotAiming {
    private static final float RADIANS_A_DEGREE = 0.01745f;
    private static final int CORRECTIONS = 3;

    /** Degrees round the star, or over it, that a bot considers flying for a clear line. */
    private static final List<Integer> FLIGHTS = List.of(8, 16, 24, 32);

    private StraightShotAiming() {}

    private static boolean isBeam(Weapon weapon) {
        return !weapon.first().motion().gravity();
    }

    static boolean hurlsRocks(Weapon weapon) {
        return weapon.first().effects().stream().anyMatch(effect -> effect.on() == WeaponEffect.Occasion.ROCK);
    }

    /** At full power straight at the rival, corrected by trial flights. */
    static Optional<WeaponTactics.Shot> atRival(DecisionContext now, Weapon weapon) {
        Vec3 line = now.rival.position().minus(now.self.position());
        Aim aim = Aim.along(line, now.rules.shell().maxPower(), now.rules.shell());
        float perDegree = line.length() * RADIANS_A_DEGREE;
        float error = isBeam(weapon) ? now.skill.minimumError() : now.misjudgement() / 2;
        for (int i = 0; i < CORRECTIONS; i++) {
            ShotRecord trial = now.match.field().forecast(aim, weapon).shot();
            if (trial.ending() == ShotRecord.Ending.HIT) {
                return Optional.of(new WeaponTactics.Shot(
                        weapon, now.erring(aim, error), new ShotValueEstimator(now, error * perDegree).of(weapon)));
            } else if (isBeam(weapon)) {
                break;
            }
            Vec3 miss = trial.miss().at().minus(now.rival.position());
            line = line.minus(miss);
            aim = Aim.along(line, aim.power(), now.rules.shell());
        }
        return Optional.empty();
    }

    /** At the nearest rock that has a clear line to the rival. */
    static Optional<WeaponTactics.Shot> atARock(DecisionContext now, Weapon weapon) {
        Vec3 ship = now.self.position();
        return now.rocks.stream()
                .filter(rock -> isClear(now, rock.position(), now.rival.position(), 4))
                .sorted(Comparator.comparingDouble(rock -> rock.position().distance(ship)))
                .limit(now.skill.powers() / 2)
                .flatMap(rock -> atRock(now, weapon, rock).stream())
                .findFirst();
    }

    /** Whether a beam in the hold could be fired from here. */
    static boolean hasALine(DecisionContext now) {
        return hasABeam(now) && isClear(now, now.self.position(), now.rival.position(), 1);
    }

    /** Flies to where a beam in the hold has a clear line, if it has none from here. */
    static Optional<Command> flyForALine(DecisionContext now) {
        Vec3 here = now.self.position();
        Vec3 rival = now.rival.position();
        if (now.match.shotsLeft() == 0 || !hasABeam(now) || hasALine(now)) {
            return Optional.empty();
        }
        Vec3 out = here.unitOr(Vec3.UP);
        Vec3 round = rival.across(out).unitOr(out.right());
        return FLIGHTS.stream()
                .flatMap(degrees -> Stream.of(round, round.plus(round.cross(out)), round.minus(round.cross(out)))
                        .map(way -> here.plus(way.unitOr(round), here.length() * degrees * RADIANS_A_DEGREE)))
                .filter(place -> isClear(now, place, rival, 3))
                .flatMap(place -> SafeShipMoves.towards(now, place, 0).stream())
                .findFirst();
    }

    /** Whether a line passes the star, each body and each rock by {@code margin}. What it starts at does not count. */
    static boolean isClear(DecisionContext now, Vec3 from, Vec3 to, float margin) {
        return SafeShipMoves.clears(from, to, Vec3.ZERO, now.star.radius() + margin)
                && now.bodies.stream()
                        .allMatch(body -> SafeShipMoves.clears(from, to, body.position(), body.radius() + margin))
                && now.rocks.stream()
                        .allMatch(rock -> SafeShipMoves.clears(from, to, rock.position(), rock.radius() + margin));
    }

    private static boolean hasABeam(DecisionContext now) {
        return now.match.weapons().stream().anyMatch(StraightShotAiming::isBeam);
    }

    private static Optional<WeaponTactics.Shot> atRock(DecisionContext now, Weapon weapon, Rock rock) {
        Aim aim = AimSolver.at(now.match, rock.position()).aim(now.rules.shell().maxPower());
        ShotRecord trial = now.match.field().forecast(aim, weapon).shot();
        if (trial.ending() != ShotRecord.Ending.ROCK || trial.end().distance(rock.position()) > 3 * rock.radius()) {
            return Optional.empty();
        }
        float distance = rock.position().distance(now.self.position());
        // The preview shows the way to a near rock.
        float error = distance < 70 ? now.skill.minimumError() : now.misjudgement();
        float chance = new ShotValueEstimator(now, error * distance * RADIANS_A_DEGREE)
                .within(rock.radius()
                        + now.loadout.shellRadius() * weapon.first().motion().size());
        return Optional.of(new WeaponTactics.Shot(
                weapon, now.erring(aim, error), chance * new ShotValueEstimator(now, 0).ofHurledRock(weapon)));
    }
}
