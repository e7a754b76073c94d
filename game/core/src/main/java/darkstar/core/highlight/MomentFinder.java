package darkstar.core.highlight;

import darkstar.core.bot.Player;
import darkstar.core.content.TextSanitiser;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.save.Playback;
import darkstar.core.save.RecordedTurn;
import darkstar.core.save.SaveHeader;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Listens to a duel, live or replayed, and reports each moment once it is over. Call {@link #afterTick} after every tick. */
public final class MomentFinder {
    private static final int LEAD_IN_TICKS = 100;
    private static final int BULLETS_WORTH_A_MOMENT = 20;

    private final Match match;
    private final List<String> names;
    private final Consumer<Moment> found;
    private @Nullable ShotWatch shot;
    private @Nullable DodgeWatch dodge;

    private MomentFinder(Match match, List<Player> players, Consumer<Moment> found) {
        this.match = match;
        this.found = found;
        names = players.stream().map(Player::name).toList();
    }

    public static MomentFinder listeningTo(Match match, List<Player> players, Consumer<Moment> found) {
        MomentFinder finder = new MomentFinder(match, players, found);
        match.listen(finder::hear);
        return finder;
    }

    /** Plays a recorded turn through. Its moments come in the order in which they start. */
    public static List<Moment> in(SaveHeader header, RecordedTurn turn) {
        List<Moment> moments = new ArrayList<>();
        Playback playback = new Playback(header.setup(), turn);
        MomentFinder finder = listeningTo(playback.match(), header.players(), moments::add);
        while (playback.step()) {
            finder.afterTick();
        }
        finder.finishShot();
        finder.finishDodge();
        // A moment is reported before it is known how long the turn goes on.
        return moments.stream()
                .map(moment -> moment.endingBy(playback.tick()))
                .sorted(Comparator.comparingInt(Moment::tick))
                .toList();
    }

    public void afterTick() {
        if (shot != null) {
            shot.afterTick(match);
            if (!match.isBusy() && !match.field().isShellInFlight()) {
                finishShot();
            }
        }
        if (dodge != null) {
            dodge.afterTick(match);
            if (match.field().fireAxis().isEmpty()) {
                finishDodge();
            }
        }
    }

    private void hear(Event event) {
        if (event instanceof Event.Fired fired) {
            finishShot();
            shot = new ShotWatch(fired, match);
        } else if (event instanceof Event.BarrageOpened opened) {
            finishDodge();
            dodge = new DodgeWatch(opened.opened(), match);
        } else if (event instanceof Event.TurnEnded) {
            finishShot();
            finishDodge();
        } else if (event instanceof Event.Bombed bomb && bomb.bullets() >= BULLETS_WORTH_A_MOMENT) {
            String title = bomb.side().of(names) + "’s bomb wipes out " + bomb.bullets() + " bullets";
            report(Moment.Kind.BOMB, bomb.side(), title, 20 + Math.min(15, bomb.bullets() / 40), bomb.at());
        } else if (event instanceof Event.Damaged blow
                && match.pilot(blow.side()).hull() == 0
                && (shot == null || !ShotWatch.isFromAShot(blow))) {
            report(
                    Moment.Kind.KILL,
                    blow.side(),
                    blow.side().of(names) + " " + wreckedBy(blow.harm()),
                    Moment.KILL_SCORE,
                    match.pilot(blow.side()).position());
        }
        if (shot != null) {
            shot.hear(event, match);
        }
        if (dodge != null) {
            dodge.hear(event, match);
        }
    }

    private String wreckedBy(Event.Harm harm) {
        String barrage = match.field()
                .openedBarrage()
                .map(opened -> TextSanitiser.oneLine(opened.barrage().name()))
                .orElse("a bullet");
        return switch (harm) {
            case BULLET -> "is shot down by " + barrage;
            case FLARE -> "is caught by the flare " + barrage;
            case ROCK -> "is wrecked by a rock";
            case STAR -> "flies into the star";
            case SHELL, BLAST -> "is caught in a blast";
        };
    }

    /** Reports what has just happened in an instant, with the time that led up to it. */
    private void report(Moment.Kind kind, Side side, String title, int score, Vec3 place) {
        int peak = match.turnTicks() + 1;
        found.accept(new Moment(
                kind,
                side,
                match.keyframe().turn(),
                Math.max(0, peak - LEAD_IN_TICKS),
                peak,
                peak + Moment.TICKS_AFTER_THE_PEAK,
                title,
                score,
                Moment.Figures.NONE,
                List.of(),
                place));
    }

    private void finishShot() {
        if (shot != null) {
            shot.finish(names).ifPresent(found);
            shot = null;
        }
    }

    private void finishDodge() {
        if (dodge != null) {
            dodge.finish(names).ifPresent(found);
            dodge = null;
        }
    }
}
