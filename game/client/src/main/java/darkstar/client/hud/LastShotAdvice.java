package darkstar.client.hud;

import darkstar.client.ui.Palette;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.advice.AimChange;
import darkstar.core.advice.MissAdvice;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.state.Aim;
import darkstar.core.state.NearestApproach;
import darkstar.core.state.Pilot;
import darkstar.core.state.ShotRecord;
import darkstar.danmaku.math.Vec3;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What to change about the active pilot's last shot. It takes many forecasts, so it is worked out once a turn for each
 * shot, and kept for as long as the ship stays where it then was.
 */
final class LastShotAdvice {
    /** The advice no longer holds for a ship that has moved this far. */
    private static final float MOST_DRIFT = 2;

    private static final float CLOSE_MISS = 10;

    private record Given(int turn, ShotRecord shot, Vec3 gun, String words) {}

    /** Whether each side's last shot was a barrage's carrier. */
    private final boolean[] firedCarrier = new boolean[2];

    /** The aim of each side's last shot, once one has been seen. */
    private final @Nullable Aim[] lastAim = new Aim[2];

    private @Nullable Given given;

    void onEvent(Event event) {
        if (event instanceof Event.Fired fired) {
            firedCarrier[fired.side().index()] = fired.carrier();
            lastAim[fired.side().index()] = fired.aim();
        }
    }

    /** Empty if there is nothing to say. Call it between ticks. */
    String words(Match match) {
        Pilot pilot = match.pilot(match.active());
        if (pilot.trails().isEmpty()
                || match.phase() != Phase.ACTING
                || match.field().isShellInFlight()) {
            return "";
        }
        ShotRecord shot = pilot.trails().get(pilot.trails().size() - 1);
        Aim fired = lastAim[match.active().index()];
        // Advice on an older shot would be taken for advice on one that left no trail, such as a beam.
        if (fired != null && !fired.equals(shot.aim())) {
            return "";
        }
        int turn = match.keyframe().turn();
        if (given == null || given.turn() != turn || !given.shot().equals(shot)) {
            // A string of blasts must be over first, since it clears rocks.
            if (match.isBusy()) {
                return "";
            }
            given = new Given(turn, shot, pilot.position(), advise(shot, match));
        }
        return given.gun().distance(pilot.position()) < MOST_DRIFT ? given.words() : "";
    }

    Element layout(Ui ui, Match match, Aim aim) {
        String words = words(match);
        if (words.isEmpty() || given == null) {
            return Element.EMPTY;
        }
        String change = AimText.change(given.shot().aim(), aim);
        String line = match.shotsLeft() == 0 ? "Next turn: " + words.toLowerCase(Locale.ROOT) : words;
        return Layout.row(12)
                .padding(12, 0)
                .background(box -> ui.canvas().fill(box, 6, Palette.GLASS))
                .add(Text.strong(ui, line).colour(Palette.SAFE))
                .addIf(!change.isEmpty(), Text.small(ui, "so far " + change))
                .withHeight(HintLine.HEIGHT);
    }

    private String advise(ShotRecord shot, Match match) {
        if (!ShotReport.missedTheRival(shot, match)) {
            return "";
        }
        boolean carrier = firedCarrier[match.active().index()];
        ShotRecord.Ending now =
                match.field().forecast(shot.aim(), carrier).shot().ending();
        if (now == ShotRecord.Ending.HIT || now == ShotRecord.Ending.ARMED) {
            return "The way is clear now: try the same aim again";
        }
        MissAdvice advice = MissAdvice.on(shot.aim(), carrier, match);
        if (advice.changes().isEmpty() && match.setup().rules().shell().gravity() == 0) {
            return "No small change helps: face your rival, or fly for a clear shot";
        }
        // Off ice or round a black hole, even the smallest change that advice knows can be too large.
        return advice.changes().isEmpty()
                        && now == ShotRecord.Ending.SPENT
                        && shot.miss().gap() < CLOSE_MISS
                ? "Close: try the finest of changes, or an easier route"
                : advice.words() + (seemsBackwards(advice, shot) ? " (this route flips up and down)" : "");
    }

    /** A hard bend turns a shot over, so one that passed high may need a higher aim. */
    private static boolean seemsBackwards(MissAdvice advice, ShotRecord shot) {
        NearestApproach miss = shot.miss();
        AimChange.Direction same = miss.above() > 0 ? AimChange.Direction.HIGHER : AimChange.Direction.LOWER;
        return ShotReport.passedBy(shot)
                && Math.abs(miss.above()) > Math.abs(miss.right())
                && advice.changes().stream().anyMatch(change -> change.direction() == same);
    }
}
