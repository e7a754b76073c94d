package darkstar.client.sound;

import darkstar.client.scene.Moment;
import darkstar.client.scene.Vectors;
import darkstar.core.bot.Seat;
import darkstar.core.match.Event;
import darkstar.core.state.Outcome;
import darkstar.core.state.Recap;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Which cue an event calls for, and where. */
final class Foley {
    /** With no place it is in the listener's head. */
    record Sound(Cue cue, @Nullable Vec3 place) {}

    private Foley() {}

    static Optional<Sound> of(Event event, Moment moment) {
        Function<Side, Vec3> ship = side -> Vectors.of(moment.ship(side));
        if (event instanceof Event.TurnBegan) {
            return at(Cue.TURN, null);
        } else if (event instanceof Event.Fired fired) {
            return at(fired.carrier() ? Cue.LAUNCH : Cue.FIRE, fired.from());
        } else if (event instanceof Event.ShotEnded shot) {
            return switch (shot.trail().ending()) {
                case ARMED -> at(Cue.ARMED, shot.trail().end());
                case STAR -> at(Cue.SIZZLE, shot.trail().end());
                case HIT, OWN_SHIP, ROCK, SPENT -> Optional.empty();
            };
        } else if (event instanceof Event.Damaged hit) {
            return at(moment.match().pilot(hit.side()).hull() == 0 ? Cue.WRECK : of(hit.harm()), hit.at());
        } else if (event instanceof Event.Bloomed bloomed) {
            return at(Cue.BLOOM, bloomed.bloom().origin());
        } else if (event instanceof Event.RockBroke rock) {
            return at(Cue.ROCK, rock.at());
        } else if (event instanceof Event.Collected scrap) {
            return at(Cue.SCRAP, scrap.from());
        } else if (event instanceof Event.Grazed graze) {
            return at(Cue.GRAZE, ship.apply(graze.side()));
        } else if (event instanceof Event.Bought || event instanceof Event.PickedUp) {
            return at(Cue.PURCHASE, null);
        } else if (event instanceof Event.OutOfTime) {
            return at(Cue.ALARM, null);
        } else if (event instanceof Event.BoltsFired shot) {
            return at(Cue.BOLT, shot.from());
        } else if (event instanceof Event.BoltStruck bolt && bolt.telling()) {
            return at(Cue.PING, bolt.at());
        } else if (event instanceof Event.DroneDown drone) {
            return at(Cue.CRASH, drone.at());
        } else if (event instanceof Event.TurnEnded turn) {
            Outcome outcome = turn.next().outcome();
            if (turn.next().recap().pulse() != Recap.Pulse.NONE) {
                return at(outcome != null && outcome.implosion() ? Cue.COLLAPSE : Cue.INHALE, Vec3.ZERO);
            } else if (outcome != null) {
                Side winner = turn.next().run() == null ? outcome.winner() : null;
                boolean sad = winner == null
                        || (moment.player(winner).seat() != Seat.HUMAN
                                && moment.player(winner.rival()).seat() == Seat.HUMAN);
                return at(sad ? Cue.LOSS : Cue.WIN, null);
            }
        }
        return Optional.empty();
    }

    private static Cue of(Event.Harm harm) {
        return switch (harm) {
            case SHELL -> Cue.SHELL_HIT;
            case BULLET, FLARE -> Cue.BULLET_HIT;
            case ROCK -> Cue.CRASH;
            case STAR -> Cue.SIZZLE;
        };
    }

    private static Optional<Sound> at(Cue cue, @Nullable Vec3 place) {
        return Optional.of(new Sound(cue, place));
    }
}
