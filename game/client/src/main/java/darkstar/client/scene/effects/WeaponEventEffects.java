package darkstar.client.scene.effects;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.ShellEffectSummary;
import darkstar.client.scene.display.WeaponColours;
import darkstar.client.scene.materials.BatchShapes;
import darkstar.client.ui.Palette;
import darkstar.client.ui.WeaponIcon;
import darkstar.core.ballistics.FlyingShell;
import darkstar.core.content.ShellLook;
import darkstar.core.content.ShellPlan;
import darkstar.core.content.TextSanitiser;
import darkstar.core.content.Weapon;
import darkstar.core.content.WeaponEffect;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.motion.Ease;
import darkstar.render3d.scene.Colours;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Chooses the visual effects for what weapons, shields, crates and the bomb do. */
final class WeaponEventEffects {
    private static final int WHITE = 0xFFFFFFFF;
    private static final int SPARK = 0xFFFFC070;
    private static final int SHIELD = 0xFF5CC8FF;

    /** The size of a blast that has no reach of its own, in units. One of several shells has a smaller one. */
    private static final float USUAL_SIZE = 15;

    private static final float FRAGMENT_SIZE = 10;

    /** The height of a line of captions, in units. */
    private static final float LINE = 6;

    private final VisualEffects effects;
    private final BlastEffects blasts;

    /** The weapon's shell whose effects are being announced, in this tick. */
    private Event.@Nullable WeaponEnded cause;

    private int causeTick;

    WeaponEventEffects(VisualEffects effects, BlastEffects blasts) {
        this.effects = effects;
        this.blasts = blasts;
    }

    /** Returns whether the event needs no more, since it is a weapon's own. */
    boolean mark(Event event, DisplayedMatch displayed) {
        if (event instanceof Event.WeaponEnded ended) {
            cause = ended;
            causeTick = displayed.match().turnTicks();
            markEnd(ended, displayed);
            return false;
        }
        if (causeTick != displayed.match().turnTicks()
                || event instanceof Event.TurnEnded
                || event instanceof Event.ShotEnded) {
            cause = null;
        }
        Event.WeaponEnded ended = cause;
        if (ended != null && markConsequence(event, ended, displayed)) {
            return true;
        }
        if (event instanceof Event.Deflected deflected && !displayed.isWormholeJump(deflected.from(), deflected.to())) {
            return markRicochet(deflected, displayed);
        }
        markOther(event, displayed);
        return false;
    }

    /** Whether damage is being announced for a shell that has drawn a blast of its own. */
    boolean hasDrawnBlast() {
        return cause != null;
    }

    /** Flak, and shrapnel that flies at the ship. */
    void markBurst(Vec3 at, Vec3 ship, int colour) {
        Vec3 toShip = ship.minus(at);
        effects.ring(at, toShip.length() + 2, colour, 0.6f);
        effects.spray(at, toShip.times(4), 0.25f, 26, SPARK);
    }

    private void markEnd(Event.WeaponEnded ended, DisplayedMatch displayed) {
        ShotRecord shot = ended.shot();
        ShellPlan plan = ended.weapon().shells().get(ended.part());
        int colour = WeaponColours.of(ended.weapon());
        if (!ShellEffectSummary.goesOff(plan, shot.ending())) {
            effects.sparks(shot.end(), 10, 14, colour);
            effects.ring(shot.end(), 4, colour, 0.4f);
            return;
        }
        float reach = ShellEffectSummary.reach(
                plan, shot.ending(), displayed.match().setup().rules());
        if (reach == 0
                && ShellEffectSummary.effects(plan, shot.ending())
                        .anyMatch(effect -> effect.kind() == WeaponEffect.Kind.MINE)) {
            // A mine that is laid must not seem to go off.
            effects.ring(shot.end(), FRAGMENT_SIZE, colour, 0.6f);
            return;
        }
        blasts.start(
                plan.look().blast(),
                shot.end(),
                headingAt(shot, displayed),
                reach > 0 ? reach : sizeOf(plan, shot),
                colour);
        if (shot.ending() == ShotRecord.Ending.BURST) {
            markBurst(shot.end(), ship(ended.side().rival(), displayed), colour);
        }
    }

    /** A shell that launches others must not hide them. */
    private static float sizeOf(ShellPlan plan, ShotRecord shot) {
        if (ShellEffectSummary.launches(plan, shot.ending())) {
            return shot.ending() == ShotRecord.Ending.ROCK ? FRAGMENT_SIZE / 2 : FRAGMENT_SIZE;
        }
        return plan.count() > 1 || shot.ticks() <= 1
                ? FRAGMENT_SIZE
                : USUAL_SIZE + plan.motion().size();
    }

    private static Vec3 headingAt(ShotRecord shot, DisplayedMatch displayed) {
        return displayed.match().field().shells().stream()
                .min(Comparator.comparingDouble(shell -> shell.position().distance(shot.end())))
                .map(FlyingShell::velocity)
                .orElse(Vec3.ZERO)
                .unitOr(shot.aim().direction());
    }

    private boolean markConsequence(Event event, Event.WeaponEnded ended, DisplayedMatch displayed) {
        int colour = WeaponColours.of(ended.weapon());
        if (event instanceof Event.Blast blast && blast.at().equals(ended.shot().end())) {
            effects.reach(blast.at(), blast.reach(), colour, 1.5f);
        } else if (event instanceof Event.Jumped jump) {
            blasts.implosion(jump.from(), FRAGMENT_SIZE, colour);
            effects.animate(
                    1.2f,
                    (strokes, age) -> strokes.bolt(
                            jump.from(), jump.to(), (int) (10 * age), 1.3f * (1 - age), Colours.fade(colour, 0.85f)));
        } else if (event instanceof Event.Thrown thrown
                && ended.weapon().shells().get(ended.part()).has(WeaponEffect.Kind.PUSH)) {
            markPush(thrown.from(), thrown.to(), colour);
        } else if (event instanceof Event.Stolen stolen) {
            Vec3 victim = ship(stolen.thief().rival(), displayed);
            effects.drawIn(victim, displayed.ship(stolen.thief()), Math.min(40, 4 + stolen.scrap()), 1.7f, colour);
            effects.drawIn(victim, displayed.ship(stolen.thief()), Math.min(20, stolen.fuel()), 1.7f, Palette.CYAN);
            effects.caption(
                    "theft",
                    victim.plus(Vec3.UP, -4 * LINE),
                    "−" + stolen.scrap() + " scrap, −" + stolen.fuel() + " fuel",
                    WeaponIcon.colour(ended.weapon()));
        } else {
            return false;
        }
        return true;
    }

    private void markPush(Vec3 from, Vec3 to, int colour) {
        Vec3 move = to.minus(from);
        effects.animate(1.2f, (strokes, age) -> {
            for (int streak = 0; streak < 360; streak += 40) {
                Vec3 start = from.plus(BatchShapes.round(move.unitOr(Vec3.UP), streak), 4 + streak % 3);
                strokes.beam(
                        start.plus(move, age * age),
                        start.plus(move, Math.min(1, 2.4f * age)),
                        0.3f,
                        colour & 0xFFFFFF,
                        Colours.fade(colour, 1 - age));
            }
        });
    }

    /** Returns false for a plain shell, which only ice turns. */
    private boolean markRicochet(Event.Deflected deflected, DisplayedMatch displayed) {
        Match match = displayed.match();
        Optional<Weapon> weapon = match.field().shells().stream()
                .filter(shell -> shell.position().equals(deflected.to()))
                .findFirst()
                .flatMap(match.setup()::weaponOf);
        weapon.map(WeaponColours::of).ifPresent(colour -> {
            if (deflected.jumped()) {
                Vec3 way = deflected.to().minus(deflected.from()).unitOr(Vec3.UP);
                effects.spray(deflected.from(), way.times(-45), 0.7f, 40, SPARK);
                effects.spray(deflected.to(), way.times(70), 0.5f, 50, SPARK);
                blasts.start(ShellLook.Blast.SPIRAL, deflected.from(), way, FRAGMENT_SIZE, colour);
                blasts.flash(deflected.to(), 9, colour, 0.7f);
            } else {
                blasts.start(ShellLook.Blast.RIPPLES, deflected.from(), Vec3.UP, FRAGMENT_SIZE, colour);
                effects.sparks(deflected.from(), 30, 40, colour);
            }
        });
        return weapon.isPresent();
    }

    private void markOther(Event event, DisplayedMatch displayed) {
        if (event instanceof Event.TrickShot trick) {
            Vec3 rival = ship(trick.side().rival(), displayed);
            String names = trick.tricks().stream().map(each -> each.title).collect(Collectors.joining(" + "));
            effects.caption("trick", rival.plus(Vec3.UP, -3 * LINE), names + "!", Palette.AMBER);
            effects.animate(1.2f, (strokes, age) -> {
                for (int angle = 0; angle < 360; angle += 40) {
                    strokes.glint(
                            rival.plus(
                                    Vec3.towards(angle + 120 * age, 0),
                                    6 + 9 * Ease.CUBIC.out().at(age)),
                            4 * (1 - age),
                            Palette.AMBER);
                }
            });
        } else if (event instanceof Event.ShieldChanged shield && !shield.raised()) {
            Vec3 ship = ship(shield.side(), displayed);
            effects.shards(ship, 34, 22, 1, SHIELD);
            effects.ring(ship, 16, SHIELD, 0.7f);
            effects.caption("shield", ship.plus(Vec3.UP, -2 * LINE), "Shield broken", SHIELD);
        } else if (event instanceof Event.ShieldHeld held) {
            effects.ring(ship(held.side(), displayed), 11, SHIELD, 0.4f);
        } else if (event instanceof Event.DeviceEnded ended) {
            effects.ring(
                    ended.device().position(),
                    14,
                    displayed.colour(ended.device().owner()),
                    0.7f);
            effects.sparks(ended.device().position(), 30, 40, SPARK);
        } else if (event instanceof Event.CrateClaimed crate) {
            effects.shards(crate.at(), 12, 18, 1.2f, Palette.SCRAP);
            effects.ring(crate.at(), 16, Palette.SCRAP, 0.7f);
            effects.drawIn(crate.at(), displayed.ship(crate.side()), 16, 1.3f, WeaponColours.of(crate.weapon()));
            effects.caption(
                    crate.at(),
                    "+" + crate.weapon().rounds() + " "
                            + TextSanitiser.oneLine(crate.weapon().name()),
                    WeaponIcon.colour(crate.weapon()));
        } else if (event instanceof Event.BombCharged charged) {
            effects.ring(ship(charged.side(), displayed), 6, WHITE, 0.6f);
        } else if (event instanceof Event.Bombed bomb) {
            markBomb(bomb, displayed);
        } else if (event instanceof Event.ShotEnded shot && shot.trail().ending() == ShotRecord.Ending.BURST) {
            markBurst(shot.trail().end(), ship(shot.side().rival(), displayed), displayed.colour(shot.side()));
        }
    }

    /** Hoops sweep up the barrage's axis, and what they pay for is drawn in. */
    private void markBomb(Event.Bombed bomb, DisplayedMatch displayed) {
        Vec3 axis = displayed.barrageAxis().orElse(Vec3.UP);
        float range = displayed.match().setup().rules().barrage().range();
        int colour = displayed.colour(bomb.side());
        effects.ring(bomb.at(), 0.6f * range, WHITE, 0.9f);
        effects.sparks(bomb.at(), 120, 2.5f * range, colour);
        effects.animate(1.1f, (strokes, age) -> {
            for (int latitude = 0; latitude < 90; latitude += 18) {
                float radius = range * Ease.CUBIC.out().at(age);
                strokes.hoop(
                        bomb.at().plus(axis, radius * Trig.sin(latitude)),
                        axis,
                        radius * Trig.cos(latitude),
                        6 * (1 - age),
                        Colours.fade(colour, 1 - age));
            }
        });
        for (int i = 0; i < Math.min(30, 2 * bomb.scrap()); i++) {
            effects.drawIn(
                    bomb.at().plus(axis, 0.5f * range).plus(BatchShapes.scatter(i), 0.4f * range),
                    displayed.ship(bomb.side()),
                    1,
                    0.45f,
                    Palette.SCRAP);
        }
        if (bomb.scrap() > 0) {
            effects.caption(bomb.at(), "bomb +" + bomb.scrap(), Palette.SCRAP);
        }
    }

    private static Vec3 ship(Side side, DisplayedMatch displayed) {
        return displayed.match().pilot(side).position();
    }
}
