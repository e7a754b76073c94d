package darkstar.core.lesson;

import darkstar.core.bot.AimSolver;
import darkstar.core.content.ShellPlan;
import darkstar.core.content.Weapon;
import darkstar.core.content.WeaponEffect;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.core.state.Crate;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Pilot;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/**
 * The lesson on weapons. They are chosen by what they do, so that its words hold whatever they are called.
 *
 * @param spread one that fires several shells at once
 * @param blast one that blows up on a press
 * @param prize the crate's: the one that hits hardest
 */
record WeaponsLesson(Weapon spread, Weapon blast, Weapon prize) {
    /** Enough that no number key changes its meaning within the lesson's shots. */
    private static final int ROUNDS = 20;

    /** The gun starts this far from a hit, since finding a route is another lesson's matter. */
    private static final float DEGREES_OFF = 4;

    static WeaponsLesson of(List<Weapon> weapons) {
        return new WeaponsLesson(
                first(weapons, shell -> shell.count() > 1 && shell.motion().fliesPlainly()),
                first(weapons, shell -> shell.trigger().press() && shell.has(WeaponEffect.Kind.BLAST)),
                weapons.stream()
                        .filter(weapon -> weapon.first().motion().fliesPlainly())
                        .max(Comparator.comparingDouble(weapon -> weapon.first().effects().stream()
                                .filter(effect -> effect.kind() == WeaponEffect.Kind.DAMAGE)
                                .mapToDouble(WeaponEffect::amount)
                                .sum()))
                        .orElseThrow());
    }

    Setup setup(Rules rules, long seed) {
        Setup plain = new Setup(
                new DuelMode(List.of(), List.of(spread, blast, prize)), rules, seed, Side.P1, List.of(), List.of());
        Match match = new Match(plain);
        Pilot pupil = match.pilot(Side.P1);
        Aim hit = AimSolver.at(match, match.pilot(Side.P2).position()).bestAim(70, 1, rules.shell());
        Pilot ready =
                armed(pupil.carriedTo(pupil.position(), new Aim(hit.yaw(), hit.pitch() + DEGREES_OFF, hit.power())));
        return plain.startingFrom(opening -> withCrate(opening.changing(Side.P1, any -> ready)));
    }

    List<LessonStep> steps() {
        return List.of(
                LessonStep.of(
                        "Weapons are counted. Load " + spread.name()
                                + " with {weapon_2} or a click, before each shot. Its shells"
                                + " search out a route: follow the green advice until one strikes.",
                        progress -> progress.saw(
                                Event.WeaponEnded.class,
                                shell -> shell.weapon().equals(spread) && struck(shell.shot()))),
                LessonStep.of(
                        blast.name()
                                + " waits for a press. Load it with {weapon_3}, fire with the same aim, and press {fire} again just"
                                + " before it reaches the target. Hold {focus} to slow time.",
                        this::pressedInReach),
                LessonStep.of(
                                "Each pulse throws out a crate. Claim this one: shoot through it, or fly to it.",
                                progress -> progress.saw(Event.CrateClaimed.class, crate -> true))
                        .marking(match -> match.field().crate().map(Crate::position)),
                LessonStep.of(
                        "It held " + prize.name()
                                + ". {next_weapon} steps through your weapons, and the line under them says what each"
                                + " does. Fire it. {recall_aim} brings back an earlier aim.",
                        progress -> progress.saw(Event.Fired.class, shot -> prize.equals(shot.weapon()))));
    }

    /** A press counts if its blast hurt the target. */
    private boolean pressedInReach(LessonProgress progress) {
        return progress.sawTogether(
                event -> event instanceof Event.WeaponEnded shell
                        && shell.weapon().equals(blast)
                        && shell.shot().ending() == ShotRecord.Ending.PRESSED,
                event -> event instanceof Event.Damaged blow && blow.side() == Side.P2);
    }

    private static boolean struck(ShotRecord shot) {
        return shot.ending() == ShotRecord.Ending.HIT || shot.ending() == ShotRecord.Ending.BURST;
    }

    private Pilot armed(Pilot pupil) {
        Pilot armed = pupil;
        for (Weapon weapon : List.of(spread, blast)) {
            while (armed.rounds(weapon) < ROUNDS) {
                armed = armed.holding(weapon);
            }
        }
        return armed;
    }

    /** The crate is across the star from the opening aim, so that the first steps' shots leave it. */
    private Keyframe withCrate(Keyframe opening) {
        Pilot pupil = opening.pilot(Side.P1);
        float star = pupil.position().times(-1).bearing();
        float aside = Trig.wrap(pupil.aim().yaw() - star) > 0 ? -38 : 38;
        return opening.withDevices(
                List.of(), new Crate(pupil.position().plus(Vec3.towards(star + aside, 0), 60), prize.id()));
    }

    private static Weapon first(List<Weapon> weapons, Predicate<ShellPlan> wanted) {
        return weapons.stream()
                .filter(weapon -> wanted.test(weapon.first()))
                .findFirst()
                .orElseThrow();
    }
}
