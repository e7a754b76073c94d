package darkstar.client.sound;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.ShellEffectSummary;
import darkstar.client.scene.display.VectorConversions;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.ShellPlan;
import darkstar.core.content.ShipGun;
import darkstar.core.content.Weapon;
import darkstar.core.match.Event;
import darkstar.core.solo.StageView;
import darkstar.core.state.Outcome;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.core.state.TurnRecap;
import darkstar.danmaku.math.Vec3;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Chooses the sound effect for each event, and its position. */
final class EventSounds {
    /** A null place means that the sound is not positional. */
    record Sound(SoundEffect cue, @Nullable Vec3 place) {}

    private EventSounds() {}

    static Optional<Sound> of(Event event, DisplayedMatch displayed) {
        Function<Side, Vec3> ship = side -> VectorConversions.of(displayed.ship(side));
        if (event instanceof Event.TurnBegan) {
            return at(SoundEffect.TURN, null);
        } else if (event instanceof Event.Fired fired) {
            Weapon weapon = fired.weapon();
            return weapon != null
                    ? at(SoundLibrary.named(weapon.sound()).orElse(SoundEffect.FIRE), fired.from())
                    : at(fired.carrier() ? SoundEffect.LAUNCH : SoundEffect.FIRE, fired.from());
        } else if (event instanceof Event.WeaponEnded ended) {
            return of(ended);
        } else if (event instanceof Event.ShotEnded shot) {
            return switch (shot.trail().ending()) {
                case ARMED -> at(SoundEffect.ARMED, shot.trail().end());
                case BODY -> at(SoundEffect.CRASH, shot.trail().end());
                case STAR -> at(SoundEffect.SIZZLE, shot.trail().end());
                case BURST, DEVICE -> at(SoundEffect.BURST, shot.trail().end());
                case HIT, OWN_SHIP, ROCK, SPENT, PRESSED -> Optional.empty();
            };
        } else if (event instanceof Event.Damaged hit) {
            return at(displayed.match().pilot(hit.side()).hull() == 0 ? SoundEffect.WRECK : of(hit.harm()), hit.at());
        } else if (event instanceof Event.BarrageOpened barrage) {
            return at(SoundEffect.BARRAGE_OPEN, barrage.opened().origin());
        } else if (event instanceof Event.RockBroke rock) {
            return at(SoundEffect.ROCK, rock.at());
        } else if (event instanceof Event.Deflected deflected) {
            SoundEffect through =
                    displayed.isWormholeJump(deflected.from(), deflected.to()) ? SoundEffect.JUMP : SoundEffect.PIERCE;
            return at(deflected.jumped() ? through : SoundEffect.BOUNCE, deflected.to());
        } else if (event instanceof Event.Jumped jump) {
            return at(SoundEffect.JUMP, jump.to());
        } else if (event instanceof Event.Blast blast) {
            return at(SoundEffect.BLAST, blast.at());
        } else if (event instanceof Event.Collected scrap) {
            return at(SoundEffect.SCRAP, scrap.from());
        } else if (event instanceof Event.Grazed graze) {
            return at(SoundEffect.GRAZE, ship.apply(graze.side()));
        } else if (event instanceof Event.Bought || event instanceof Event.PickedUp) {
            return at(SoundEffect.PURCHASE, null);
        } else if (event instanceof Event.OutOfTime) {
            return at(SoundEffect.ALARM, null);
        } else if (event instanceof Event.BoltsFired shot) {
            return at(
                    StageView.of(displayed.match()).gun() == ShipGun.LANCE ? SoundEffect.HEAVY_BOLT : SoundEffect.BOLT,
                    shot.from());
        } else if (event instanceof Event.BoltStruck bolt && bolt.weakSpot()) {
            return at(SoundEffect.PING, bolt.at());
        } else if (event instanceof Event.BossBroken boss) {
            return at(boss.fatal() ? SoundEffect.WRECK : SoundEffect.BLAST, boss.at());
        } else if (event instanceof Event.DroneDown drone) {
            return at(SoundEffect.CRASH, drone.at());
        } else if (event instanceof Event.TurnEnded turn) {
            Outcome outcome = turn.next().outcome();
            if (turn.next().recap().pulse() != TurnRecap.Pulse.NONE) {
                return at(
                        outcome != null && outcome.implosion() ? SoundEffect.COLLAPSE : SoundEffect.STAR_CONTRACT,
                        Vec3.ZERO);
            } else if (outcome != null) {
                Side winner = outcome.winner();
                boolean sad = winner == null
                        || !displayed.match().field().sides().contains(winner)
                        || (displayed.player(winner).seat() != PlayerKind.HUMAN
                                && displayed.player(winner.rival()).seat() == PlayerKind.HUMAN);
                return at(sad ? SoundEffect.LOSS : SoundEffect.WIN, null);
            }
        }
        return ofArsenal(event);
    }

    private static Optional<Sound> ofArsenal(Event event) {
        if (event instanceof Event.TrickShot) {
            return at(SoundEffect.TRICK, null);
        } else if (event instanceof Event.ShieldChanged shield && !shield.raised()) {
            return at(SoundEffect.SHIELD_DOWN, null);
        } else if (event instanceof Event.Stolen) {
            return at(SoundEffect.STEAL, null);
        } else if (event instanceof Event.DeviceEnded ended) {
            return at(SoundEffect.SNAP, ended.device().position());
        } else if (event instanceof Event.CrateClaimed crate) {
            return at(SoundEffect.CRATE, crate.at());
        } else if (event instanceof Event.BombCharged || event instanceof Event.ShotEarned) {
            return at(SoundEffect.CHARGED, null);
        } else if (event instanceof Event.Bombed) {
            return at(SoundEffect.BOMB, null);
        }
        return Optional.empty();
    }

    private static Optional<Sound> of(Event.WeaponEnded ended) {
        ShellPlan plan = ended.weapon().shells().get(ended.part());
        ShotRecord shot = ended.shot();
        if (ShellEffectSummary.goesOff(plan, shot.ending())) {
            return at(SoundLibrary.named(plan.look().blastSound()).orElse(SoundEffect.BURST), shot.end());
        }
        return shot.ending() == ShotRecord.Ending.STAR ? at(SoundEffect.SIZZLE, shot.end()) : Optional.empty();
    }

    private static SoundEffect of(Event.Harm harm) {
        return switch (harm) {
            case SHELL -> SoundEffect.SHELL_HIT;
            case BULLET, FLARE -> SoundEffect.BULLET_HIT;
            case ROCK, BLAST -> SoundEffect.CRASH;
            case STAR -> SoundEffect.SIZZLE;
        };
    }

    private static Optional<Sound> at(SoundEffect cue, @Nullable Vec3 place) {
        return Optional.of(new Sound(cue, place));
    }
}
