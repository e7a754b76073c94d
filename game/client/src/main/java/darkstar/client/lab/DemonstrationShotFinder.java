package darkstar.client.lab;

import darkstar.core.content.ShellPlan;
import darkstar.core.content.Weapon;
import darkstar.core.content.WeaponEffect;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.rules.Rules;
import darkstar.core.save.Recording;
import darkstar.core.save.Session;
import darkstar.core.state.Aim;
import darkstar.core.state.Device;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Pilot;
import darkstar.core.state.Rock;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds and records a shot that shows a weapon off. It goes by the weapon's data, so it serves one from any pack. */
final class DemonstrationShotFinder {
    private static final int FIRST_AIMS = 70;
    private static final int FINALISTS = 3;
    private static final int CORRECTIONS = 50;

    /** Degrees round the star by which the rival is moved, in turn, until a shot can reach it. */
    private static final List<Integer> RIVAL_MOVES = List.of(0, 70, -70, 110, -110);

    private static final float NEAR_ENOUGH = 6;

    /** {@code fault} is how far the shot is from the one that is wanted, in units. */
    private record Attempt(Aim aim, float fault) {}

    private final Setup setup;
    private final Weapon weapon;
    private final Match match;
    private final Dice dice = new Dice(0, "demonstration", 0);

    private DemonstrationShotFinder(Setup setup, Weapon weapon) {
        this.setup = setup;
        this.weapon = weapon;
        match = new Match(setup);
        match.submit(new Command.Begin());
    }

    static Recording record(Setup given, Weapon weapon) {
        Keyframe opening = given.opening();
        Setup setup = given;
        Aim aim = opening.pilot(Side.P1).aim();
        float leastFault = Float.MAX_VALUE;
        for (int degrees : RIVAL_MOVES) {
            Pilot rival = opening.pilot(Side.P2);
            Vec3 place = rival.position().turned(degrees);
            if (leastFault > NEAR_ENOUGH && (degrees == 0 || hasRoom(opening, place))) {
                Keyframe moved = opening.changing(Side.P2, pilot -> pilot.carriedTo(place, rival.aim()));
                Setup tried = new Setup(
                        given.mode(),
                        given.rules(),
                        given.seed(),
                        Side.P1,
                        List.of(),
                        List.of(),
                        given.ships(),
                        moved,
                        true);
                Attempt best = new DemonstrationShotFinder(tried, weapon).search();
                if (best.fault() < leastFault) {
                    setup = tried;
                    aim = best.aim();
                    leastFault = best.fault();
                }
            }
        }
        try (Session session = WeaponLabMatch.start(setup)) {
            play(session.match(), weapon, aim, session::submit);
            session.flush();
            return session.recording();
        }
    }

    private static boolean hasRoom(Keyframe opening, Vec3 place) {
        return opening.bodies().stream().allMatch(body -> body.position().distance(place) > body.radius() + 15)
                && opening.rocks().stream().allMatch(rock -> rock.position().distance(place) > rock.radius() + 8);
    }

    /** Of the aims that come near enough, the one that does most harm wins. */
    private Attempt search() {
        Vec3 gun = match.pilot(Side.P1).position();
        Rules.Shell rules = setup.rules().shell();
        if (weapon.first().trigger().seconds() == 0) {
            return new Attempt(match.pilot(Side.P1).aim(), 0);
        }
        Stream<Aim> direct = Stream.concat(
                        Stream.of(match.pilot(Side.P2).position()),
                        match.field().rocks().stream().map(Rock::position))
                .map(place -> place.minus(gun))
                .map(line -> Aim.along(line, rules.maxPower(), rules));
        Aim inwards = new Aim(gun.times(-1).bearing(), 0, (rules.minPower() + rules.maxPower()) / 2);
        List<Attempt> finalists = Stream.concat(
                        direct, Stream.generate(() -> near(inwards, 80)).limit(FIRST_AIMS))
                .map(this::attempt)
                .sorted(Comparator.comparingDouble(Attempt::fault))
                .limit(FINALISTS)
                .map(this::corrected)
                .toList();
        return finalists.stream()
                .max(Comparator.comparingDouble(each -> each.fault() > NEAR_ENOUGH ? -each.fault() : harm(each.aim())))
                .orElseThrow();
    }

    private Attempt corrected(Attempt first) {
        Attempt best = first;
        for (int i = 0; i < CORRECTIONS && best.fault() > 1; i++) {
            Attempt next = attempt(near(best.aim(), Math.min(8, 0.5f + 0.25f * best.fault()) * dice.between(0.1f, 1)));
            best = next.fault() < best.fault() ? next : best;
        }
        return best;
    }

    private Aim near(Aim aim, float degrees) {
        return Aim.clamped(
                aim.yaw() + degrees * dice.between(-1, 1),
                aim.pitch() + 0.35f * degrees * dice.between(-1, 1),
                aim.power() + 0.5f * degrees * dice.between(-1, 1),
                setup.rules().shell());
    }

    private Attempt attempt(Aim aim) {
        ShotRecord shot = match.field().forecast(aim, weapon).shot();
        ShellPlan plan = weapon.first();
        if (plan.effects().stream().anyMatch(effect -> effect.on() == WeaponEffect.Occasion.ROCK)) {
            return new Attempt(
                    aim, shot.ending() == ShotRecord.Ending.ROCK && harm(aim) > 0 ? 1f / shot.ticks() : 1000);
        }
        // A shell that has bounced or pierced has its origin where it last did so.
        boolean wasted = plan.motion().bounces() + plan.motion().pierces() > 0
                && shot.origin().equals(match.pilot(Side.P1).position());
        boolean homes = weapon.shells().stream()
                .skip(1)
                .anyMatch(later -> later.motion().homing());
        boolean orbits = plan.effects().stream().anyMatch(effect -> effect.perLap() > 0);
        float tedium = shot.ending().reachedAShip() && !orbits ? Math.max(0, shot.ticks() - 200) / 5f : 0;
        return new Attempt(aim, Math.abs(shot.miss().gap() - (homes ? 24 : 0)) + (wasted ? 60 : 0) + tedium);
    }

    private int harm(Aim aim) {
        Match trial = new Match(setup);
        play(trial, weapon, aim, trial::submit);
        return match.pilot(Side.P2).hull() - trial.pilot(Side.P2).hull();
    }

    /** A mine is then set off by a plain shell that follows it. */
    private static void play(Match match, Weapon weapon, Aim aim, Consumer<Command> submit) {
        Consumer<Command> run = command -> {
            submit.accept(command);
            while (match.isBusy()) {
                match.step();
            }
        };
        run.accept(new Command.Begin());
        run.accept(new Command.Fire(aim, null, weapon.id()));
        float distance =
                weapon.first().has(WeaponEffect.Kind.LAUNCH) || weapon.first().has(WeaponEffect.Kind.TELEPORT)
                        ? 42
                        : 22;
        while (match.awaitsPress()) {
            Vec3 rival = match.pilot(Side.P2).position();
            boolean due = match.field().shells().stream()
                    .anyMatch(shell -> shell.position().distance(rival) < distance);
            run.accept(due ? new Command.Press() : new Command.Coast(1));
        }
        if (match.field().devices().stream().anyMatch(device -> device.kind() == Device.Kind.MINE)) {
            run.accept(new Command.Fire(aim, null));
        }
    }
}
