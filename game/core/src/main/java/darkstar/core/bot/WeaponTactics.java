package darkstar.core.bot;

import darkstar.core.content.ShellPlan;
import darkstar.core.content.Weapon;
import darkstar.core.match.Command;
import darkstar.core.match.Draft;
import darkstar.core.match.Setup;
import darkstar.core.state.Aim;
import darkstar.core.state.Crate;
import darkstar.core.state.Device;
import darkstar.danmaku.math.Vec3;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** Which weapon a bot drafts, and which it fires. It goes by their data, so it can use one from any pack. */
final class WeaponTactics {
    /** The share of a plain hit's damage that a scarce round must add, or be kept for a better moment. */
    private static final float LEAST_GAIN = 0.3f;

    /** A way to fire a weapon, with the bot's error in its aim, and the hull that it is worth. */
    record Shot(Weapon weapon, Aim aim, float worth) {}

    private WeaponTactics() {}

    static Command pick(Draft draft, Setup setup, BotSkill skill) {
        return new Command.Pick(draft.best(munition -> ShoppingTactics.worthOf(munition, setup.rules())
                * (munition instanceof Weapon ? 1 : Draft.rounds(munition))
                * ShoppingTactics.taste(setup, draft.picker(), skill, munition.id())));
    }

    /** The weapon's shot that gains the most over the plain one, if any gains enough. {@code plain} is empty where there is no route. */
    static Optional<Command.Fire> best(DecisionContext now, Optional<Aim> plain, ShotValueEstimator worth) {
        float shotsToCome = now.turnsLeft() * now.rules.turn().shots();
        boolean scarce = !now.rules.weapon().random() && now.self.weapons().size() < shotsToCome / 2;
        float toBeat =
                (plain.isPresent() ? worth.ofPlainShell() : 0) + (scarce ? LEAST_GAIN * now.loadout.shellDamage() : 0);
        return now.match.weapons().stream()
                .flatMap(weapon -> Stream.concat(
                        plain
                                .filter(aim -> takesThePlainRoute(weapon))
                                .map(aim -> new Shot(weapon, aim, worth.of(weapon)))
                                .stream(),
                        ownWay(now, weapon).stream()))
                .filter(shot -> shot.worth() > toBeat)
                .max(Comparator.comparingDouble(Shot::worth))
                .map(shot -> new Command.Fire(shot.aim(), null, shot.weapon().id()));
    }

    /** Shoots a well of the rival's that has spoilt the bot's routes, or a crate that is worth more than a shot at the rival. */
    static Optional<Command> atWellOrCrate(DecisionContext now) {
        if (now.match.shotsLeft() == 0 || ShootingTactics.lastMiss(now).isPresent()) {
            return Optional.empty();
        }
        float damage = now.loadout.shellDamage();
        Optional<Vec3> well = now.devices.stream()
                .filter(device -> device.kind() == Device.Kind.WELL && device.owner() != now.side)
                .filter(device -> now.match.shotsLeft() > 1 && now.worthOfAShot() < 0.15f * damage)
                .map(Device::position)
                .findFirst();
        Optional<Vec3> crate = now.match
                .field()
                .crate()
                .filter(any -> now.turnsLeft() > 1 && now.worthOfAShot() < 0.4f * damage)
                .map(Crate::position);
        return well.or(() -> crate).flatMap(place -> atPlace(now, place));
    }

    private static Optional<Command> atPlace(DecisionContext now, Vec3 place) {
        AimSolver solver = AimSolver.at(now.match, place);
        Aim aim = solver.aim(now.rules.shell().maxPower());
        return solver.miss(aim) > now.reach()
                ? Optional.empty()
                : ShootingTactics.fire(now, aim, now.misjudgement() / 2, null).map(Command.class::cast);
    }

    private static boolean takesThePlainRoute(Weapon weapon) {
        ShellPlan first = weapon.first();
        return first.trigger().seconds() == 0
                || (first.motion().gravity() && first.motion().speed() == 1);
    }

    private static Optional<Shot> ownWay(DecisionContext now, Weapon weapon) {
        if (StraightShotAiming.hurlsRocks(weapon)) {
            return StraightShotAiming.atARock(now, weapon);
        }
        return !takesThePlainRoute(weapon) || weapon.first().motion().pierces() > 0
                ? StraightShotAiming.atRival(now, weapon)
                : Optional.empty();
    }
}
