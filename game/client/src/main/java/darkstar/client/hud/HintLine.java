package darkstar.client.hud;

import darkstar.client.input.Action;
import darkstar.client.input.Input;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.shots.AimGuides;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Element;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.rules.Rules;
import darkstar.core.state.Pilot;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;

/** One line over the gun panel, with the most useful thing to know right now. */
final class HintLine {
    /** The height kept for the line even while it is empty, so that the labels above it hold still. */
    static final float HEIGHT = 28;

    /** A ship is warned when it is this many seconds of flight from the star. */
    private static final float STAR_WARNING = 0.7f;

    /** A pilot is warned when the turn has this many seconds of world time left. */
    private static final int TIME_WARNING = 10;

    private HintLine() {}

    static Element layout(Ui ui, DisplayedMatch displayed, AimGuides guides, boolean advised) {
        Match match = displayed.match();
        String warning = warning(displayed, guides);
        boolean danger = !warning.isEmpty();
        String line = danger || !advised ? warning : advice(ui.input(), displayed, guides);
        return line.isEmpty() || match.phase() == Phase.OVER
                ? Element.EMPTY
                : Widgets.tag(ui, line, ui.type().body(), danger ? Palette.DANGER : Palette.TEXT);
    }

    static String firstShot(Rules rules) {
        return rules.shell().gravity() > 0
                ? "The star bends your shells. Aim beside it"
                : "Nothing pulls on shells here. Fly until your rival is in sight, aim";
    }

    private static String warning(DisplayedMatch displayed, AimGuides guides) {
        Match match = displayed.match();
        Rules rules = match.setup().rules();
        Vec3 ship = match.pilot(match.active()).position();
        float gap = ship.length() - displayed.starRadius() - rules.ship().radius();
        if (match.field().lastMove(match.active()).dot(ship) < 0
                && gap < STAR_WARNING * match.loadout(match.active()).speed()) {
            return "Too close: touching the star costs " + rules.star().touchDamage() + " hull";
        }
        int secondsLeft = rules.turn().seconds() - match.turnTicks() / Body.TICKS_PER_SECOND;
        if (secondsLeft <= Math.min(TIME_WARNING, rules.turn().seconds() / 2) && match.phase() == Phase.ACTING) {
            return "This turn has " + secondsLeft + " s of flying and waiting left";
        }
        // Under fire the advice matters more. The arc is still red, and firing still asks.
        return guides.intoStar() && displayed.barrageAxis().isEmpty() ? "This shot ends in the star" : "";
    }

    private static String advice(Input input, DisplayedMatch displayed, AimGuides guides) {
        Match match = displayed.match();
        Pilot pilot = match.pilot(match.active());
        String wait = input.label(Action.WAIT);
        if (match.field().isShellInFlight() || match.phase() == Phase.RUNNING_OUT) {
            return "Hold " + wait + " to speed up";
        }
        if (displayed.barrageAxis().isPresent()) {
            String keys = input.label(Action.LEFT) + "/" + input.label(Action.RIGHT) + " and "
                    + input.label(Action.RISE) + "/" + input.label(Action.SINK);
            return pilot.fuel() > 0
                    ? "Dodge with " + keys + " until the red × turns to a green +. Hold " + wait + " to let time run."
                    : "Out of fuel. Hold " + wait + " to let the barrage pass.";
        }
        if (displayed.canShop() && pilot.upgrades().isEmpty()) {
            return "You have scrap to spend: " + input.label(Action.SHOP) + " opens the shop";
        }
        if (match.shotsLeft() == 0) {
            return "No shots left. Fly or shop, then " + input.label(Action.CONFIRM) + " ends your turn.";
        }
        if (pilot.tally().shots() == 0 && guides.trails().isEmpty()) {
            return firstShot(match.setup().rules()) + ", and fire with " + input.label(Action.FIRE) + ".";
        }
        return "";
    }
}
