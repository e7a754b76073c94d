package darkstar.client.scene.camera;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.ShellEffectSummary;
import darkstar.core.content.ShellPlan;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.state.Aim;
import darkstar.core.state.Outcome;
import darkstar.core.state.Side;
import org.jspecify.annotations.Nullable;

/** Chooses shots as a broadcast would: the pilot, then the shell, a moment on where it landed, and the whole arena for a pulse. */
public final class AutoCamera {
    private final CameraDirector director;
    private Side shooter = Side.P1;

    /** Seconds left to dwell on the end of a shot, or on a wreck. */
    private float dwell;

    private @Nullable Side wrecked;

    public AutoCamera(CameraDirector director) {
        this.director = director;
    }

    public void hear(Event event, Match match) {
        director.hear(event, match);
        if (event instanceof Event.Fired fired) {
            dwell = 0;
            shooter = fired.side();
        } else if (event instanceof Event.WeaponEnded ended) {
            wrecked = null;
            dwell = Math.max(dwell, dwellOn(ended));
        } else if (event instanceof Event.ShotEnded ended) {
            wrecked = null;
            dwell = switch (ended.trail().ending()) {
                case SPENT, PRESSED, STAR -> 0;
                case ROCK, BODY -> 0.6f;
                case HIT, BURST, DEVICE, OWN_SHIP, ARMED -> 1.1f;
            };
        } else if (event instanceof Event.Blast) {
            dwell = Math.max(dwell, 1.3f);
        } else if (event instanceof Event.Damaged damaged
                && match.pilot(damaged.side()).hull() == 0) {
            dwell = 3.2f;
            wrecked = damaged.harm() == Event.Harm.SHELL ? null : damaged.side();
        }
    }

    /** Whether the next step of play should wait for the current camera shot. */
    public boolean isHolding(DisplayedMatch displayed) {
        return dwell > 0 || displayed.isShowingPulse();
    }

    public void advance(float seconds) {
        dwell = Math.max(0, dwell - seconds);
    }

    /** Stops dwelling on the end of a shot, so that the pilot can go on. */
    public void moveOn() {
        director.forgetShot();
        dwell = 0;
    }

    /** {@code tactical} prefers the view from above wherever it makes sense. */
    public void follow(DisplayedMatch displayed, Aim aim, boolean tactical, float seconds) {
        Match match = displayed.match();
        Outcome outcome = match.keyframe().outcome();
        Side winner = outcome == null ? null : outcome.winner();
        if (match.field().isShellInFlight()) {
            shooter = match.active();
        }
        if (displayed.style().laneCamera()) {
            director.lane(displayed, seconds);
        } else if (displayed.isShowingPulse() && outcome == null && displayed.arena() != null) {
            director.swing(displayed, seconds);
        } else if (displayed.isShowingPulse() || (outcome != null && winner == null && dwell == 0)) {
            director.overview(displayed, 1.55f, 0, seconds);
        } else if (dwell > 0 && wrecked != null) {
            director.portrait(displayed, wrecked, seconds);
        } else if (tactical && outcome == null) {
            director.tactical(displayed, match.active(), seconds);
        } else if ((dwell > 0 || match.field().isShellInFlight())
                && displayed.barrageAxis().isEmpty()) {
            director.shell(displayed, shooter, seconds);
        } else if (winner != null) {
            director.portrait(displayed, winner, seconds);
        } else {
            director.behindShip(displayed, match.active(), aim, seconds);
        }
    }

    /** A weapon that goes off at the gun, as a shield does, is seen well enough from behind the ship. */
    private static float dwellOn(Event.WeaponEnded ended) {
        ShellPlan plan = ended.weapon().shells().get(ended.part());
        if (ended.aimed() && plan.trigger().seconds() == 0) {
            return 0;
        }
        return ShellEffectSummary.goesOff(plan, ended.shot().ending())
                ? 1.4f
                : ended.aimed() && plan.motion().gravity() ? 0 : 0.6f;
    }
}
