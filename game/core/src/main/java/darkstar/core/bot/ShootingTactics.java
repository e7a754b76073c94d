package darkstar.core.bot;

import darkstar.core.match.Command;
import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.core.state.Pilot;
import darkstar.core.state.ShotRecord;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A bot's shots at its rival and at the star. */
final class ShootingTactics {
    /** How many times the bot aims again when warned, as a player would be, that its shot falls into the star. */
    private static final int MOST_RETRIES = 4;

    /** A shot that missed by more than this distance was aimed at something else. */
    private static final float NEAR_MISS = 45;

    /** About how far a degree of error moves a shot at the rival, in units. */
    private static final float SCATTER_A_DEGREE = 3.5f;

    private ShootingTactics() {}

    static Optional<Command> shoot(DecisionContext now) {
        if (now.match.shotsLeft() == 0) {
            return Optional.empty();
        }
        Optional<Command.Fire> corrected = correctLastMiss(now);
        Optional<Command.Fire> plain = corrected.or(() -> firstShot(now));
        if (now.match.weapons().isEmpty()) {
            return plain.map(Command.class::cast);
        }
        ShotValueEstimator worth = corrected.isPresent()
                ? new ShotValueEstimator(
                        now,
                        Vec3.length(
                                0.7f
                                        * (lastMiss(now).orElseThrow().miss().gap() + now.reach())
                                        * (1 - now.skill.correction()),
                                SCATTER_A_DEGREE * now.skill.minimumError(),
                                0))
                : ShotValueEstimator.atChance(
                        now, now.bestShot().map(AimSolver.Solution::chance).orElse(0f));
        return WeaponTactics.best(now, plain.map(Command.Fire::aim), worth)
                .or(() -> plain)
                .map(Command.class::cast);
    }

    static Optional<Command> shootPlain(DecisionContext now) {
        return now.match.shotsLeft() == 0
                ? Optional.empty()
                : correctLastMiss(now).or(() -> firstShot(now)).map(Command.class::cast);
    }

    /** A barrage hurts only on the rival's turn, so it is kept back while shells could finish them now. */
    static Optional<Command> plant(DecisionContext now) {
        if (now.self.barrages().isEmpty() || now.match.shotsLeft() == 0) {
            return Optional.empty();
        }
        String barrage = now.self.barrages().get(0);
        if (!now.isLegal(new Command.Fire(now.self.aim(), barrage))
                || (now.rival.hull() <= now.loadout.shellDamage()
                        && now.worthOfAShot() > now.loadout.shellDamage() / 2f)) {
            return Optional.empty();
        }
        return now.bestShot().flatMap(shot -> fire(now, shot.aim(), now.misjudgement(), barrage));
    }

    static Optional<Command> pulse(DecisionContext now) {
        Vec3 inwards = now.self.position().times(-1);
        return Optional.of(new Command.Fire(Aim.along(inwards, now.rules.shell().maxPower(), now.rules.shell()), null));
    }

    /** Fires the last shot at the star, if a pulse would hurt the rival more, kill them, or draw a lost match. */
    static Optional<Command> pulseIfItPays(DecisionContext now) {
        Rules.Star rules = now.rules.star();
        if (!rules.pulseWhenShot() || now.match.shotsLeft() != 1 || now.pulseFollows()) {
            return Optional.empty();
        }
        int own = now.self.hull();
        int theirs = now.rival.hull();
        boolean pays;
        if (now.star.pulses() + 1 >= rules.pulsesToImplosion()) {
            pays = own <= theirs && theirs > now.loadout.shellDamage();
        } else if (rules.pulseKills()) {
            pays = theirs <= rules.pulseDamage() && own > rules.pulseDamage();
        } else {
            int gain = Math.min(theirs - 1, rules.pulseDamage()) - Math.min(own - 1, rules.pulseDamage());
            pays = gain > 0 && gain > now.worthOfAShot();
        }
        return pays ? pulse(now) : Optional.empty();
    }

    /** The shooter's last shot, if it missed and neither ship has moved since. */
    static Optional<ShotRecord> lastMiss(Pilot shooter, Pilot target, float reach) {
        return shooter.trails().stream()
                .reduce((earlier, later) -> later)
                .filter(trail -> trail.origin().equals(shooter.position())
                        && trail.miss().gap() > 0
                        && trail.miss().gap() < NEAR_MISS
                        && Math.abs(trail.miss().at().distance(target.position())
                                        - trail.miss().gap()
                                        - reach)
                                < 0.1f);
    }

    static Optional<ShotRecord> lastMiss(DecisionContext now) {
        return lastMiss(now.self, now.rival, now.reach());
    }

    /** Fires with a random aiming error of {@code error} degrees. */
    static Optional<Command.Fire> fire(DecisionContext now, Aim ideal, float error, @Nullable String barrage) {

        for (int tries = 0; tries < MOST_RETRIES; tries++) {
            Aim aim = now.erring(ideal, error);
            if (now.match.field().forecast(aim, barrage != null).shot().ending() != ShotRecord.Ending.STAR) {
                int turns = barrage != null && now.rules.barrage().turnable() ? now.dice.below(4) : 0;
                return Optional.of(new Command.Fire(aim, barrage, null, turns));
            }
        }
        return Optional.empty();
    }

    private static Optional<Command.Fire> firstShot(DecisionContext now) {
        return now.bestShot().flatMap(shot -> fire(now, shot.aim(), now.misjudgement(), null));
    }

    private static Optional<Command.Fire> correctLastMiss(DecisionContext now) {
        float share = now.skill.correction();
        return lastMiss(now)
                .map(ShotRecord::aim)
                .flatMap(last -> now.solver(now.side)
                        .intendedBy(last, now.obstacles)
                        .map(right -> new Aim(
                                last.yaw() + Trig.wrap(right.yaw() - last.yaw()) * share,
                                last.pitch() + (right.pitch() - last.pitch()) * share,
                                last.power()))
                        .flatMap(better -> fire(now, better, now.skill.minimumError(), null)));
    }
}
