package darkstar.client.hud;

import darkstar.client.input.Action;
import darkstar.client.input.Input;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.IncomingWave;
import darkstar.client.scene.display.ObstacleAhead;
import darkstar.client.scene.shots.AimGuideData;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Element;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.rules.Rules;
import darkstar.core.state.Pilot;
import darkstar.core.state.Side;
import darkstar.danmaku.Body;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One line over the gun panel, with the most useful thing to know right now. A pilot who has followed a hint is not given it again in that match. */
final class HintLine {
    /** The height kept for the line even while it is empty, so that the labels above it hold still. */
    static final float HEIGHT = 28;

    /** An obstacle on course is put into words this many seconds of flight away, and one to the side at a third of that. */
    private static final float OBSTACLE_WARNING = 0.7f;

    /** A pilot is warned when the turn has this many seconds of world time left. */
    private static final int TIME_WARNING = 10;

    private enum Hint {
        SPEED_UP,
        DODGE,
        LET_IT_PASS,
        SHOP,
        END_TURN
    }

    private final List<Set<Hint>> followed = List.of(EnumSet.noneOf(Hint.class), EnumSet.noneOf(Hint.class));

    /** The pilot who was last told to end their turn, while that still stands. */
    private @Nullable Side toldToEnd;

    /** Whether the crosshair was red when last seen. */
    private boolean wasThreatened;

    void onEvent(Event event) {
        if (event instanceof Event.Bought bought) {
            bought.side().of(followed).add(Hint.SHOP);
        } else if (event instanceof Event.TurnEnded && toldToEnd != null) {
            toldToEnd.of(followed).add(Hint.END_TURN);
            toldToEnd = null;
        }
    }

    Element layout(Ui ui, DisplayedMatch displayed, AimGuideData guides, boolean advised) {
        String warning = warning(displayed, guides);
        String advice = advice(ui.input(), displayed, guides);
        boolean danger = !warning.isEmpty();
        String line = danger || !advised ? warning : advice;
        return line.isEmpty() || displayed.match().phase() == Phase.OVER
                ? Element.EMPTY
                : Widgets.tag(ui, line, ui.type().body(), danger ? Palette.DANGER : Palette.TEXT);
    }

    static String firstShot(Rules rules) {
        return rules.shell().gravity() > 0
                ? "The star bends your shells. Aim beside it"
                : "Nothing pulls on shells here. Fly until your rival is in sight, aim";
    }

    static String warning(DisplayedMatch displayed, AimGuideData guides) {
        Match match = displayed.match();
        Rules rules = match.setup().rules();
        float near = OBSTACLE_WARNING * match.loadout(match.active()).speed();
        for (ObstacleAhead obstacle : displayed.obstacles()) {
            boolean urgent = obstacle.kind().harmful
                    ? obstacle.distance() < (obstacle.onCourse() ? near : near / 3)
                    : obstacle.onCourse() && obstacle.distance() < 1;
            if (urgent) {
                return ObstacleAheadText.warning(obstacle, displayed);
            }
        }
        int secondsLeft = rules.turn().seconds() - match.turnTicks() / Body.TICKS_PER_SECOND;
        if (secondsLeft <= Math.min(TIME_WARNING, rules.turn().seconds() / 2)
                && match.phase() == Phase.ACTING
                && displayed.hasRival()) {
            return "This turn has " + secondsLeft + " s of flying and waiting left";
        }
        // Under fire the advice matters more. The arc is still red, and firing still asks.
        return guides.intoStar() && displayed.barrageAxis().isEmpty() ? "This shot ends in the star" : "";
    }

    /** Call it in every frame, since it also notes which hints are being followed. */
    String advice(Input input, DisplayedMatch displayed, AimGuideData guides) {
        Match match = displayed.match();
        Pilot pilot = match.pilot(match.active());
        Set<Hint> done = match.active().of(followed);
        if (match.field().isShellInFlight() || match.phase() == Phase.RUNNING_OUT) {
            return isDue(done, Hint.SPEED_UP, input.isHeld(Action.WAIT))
                    ? "Hold " + input.label(Action.WAIT) + " to speed up"
                    : "";
        }
        if (displayed.barrageAxis().isPresent()) {
            return underFire(input, displayed, guides, done);
        }
        if (isDue(
                        done,
                        Hint.SHOP,
                        input.isHeld(Action.SHOP) || !pilot.upgrades().isEmpty())
                && displayed.canShop()) {
            return "You have scrap to spend: " + input.label(Action.SHOP) + " opens the shop";
        }
        if (match.shotsLeft() == 0 && !done.contains(Hint.END_TURN)) {
            toldToEnd = match.active();
            return "No shots left. Fly or shop, then " + input.label(Action.CONFIRM) + " ends your turn.";
        }
        // A loaded weapon has its own line, and may not bend at all.
        if (pilot.tally().shots() == 0
                && guides.trails().isEmpty()
                && guides.loaded().weapon() == null) {
            return firstShot(match.setup().rules()) + ", and fire with " + input.label(Action.FIRE) + ".";
        }
        return "";
    }

    private String underFire(Input input, DisplayedMatch displayed, AimGuideData guides, Set<Hint> done) {
        Match match = displayed.match();
        String wait = input.label(Action.WAIT);
        boolean waiting = input.isHeld(Action.WAIT);
        if (match.pilot(match.active()).fuel() <= 0) {
            return waiting ? "" : "Out of fuel. Hold " + wait + " to let the barrage pass.";
        }
        IncomingWave wave = displayed.nextWave();
        boolean flying = match.field().lastMove(match.active()).length() > 0;
        if (wave != null && wave.willHit(guides.threats())) {
            wasThreatened = true;
            return done.contains(Hint.DODGE) ? "" : "Dodge until the red × turns to a green +";
        }
        if (wasThreatened && flying) {
            done.add(Hint.DODGE);
        }
        wasThreatened = false;
        return isDue(done, Hint.LET_IT_PASS, waiting && done.contains(Hint.DODGE))
                ? "Time stops when you do. Hold " + wait + " while the + is green"
                : "";
    }

    /** Notes a hint that is being followed now, and tells whether it has yet to be. */
    private static boolean isDue(Set<Hint> done, Hint hint, boolean followedNow) {
        if (followedNow) {
            done.add(hint);
        }
        return !done.contains(hint);
    }
}
