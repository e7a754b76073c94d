package darkstar.client.hud;

import darkstar.client.input.Action;
import darkstar.client.input.Input;
import darkstar.client.scene.Guides;
import darkstar.client.scene.Moment;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Ui;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.state.Pilot;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One line over the gun panel, with the most useful thing to know right now. */
final class Coach {
    private Coach() {}

    static void draw(Ui ui, Moment moment, Guides guides) {
        Match match = moment.match();
        boolean danger = guides.intoStar() && moment.barrageAxis().isEmpty();
        String line = danger ? "This shot falls into the star" : advice(ui.input(), moment, guides);
        if (!line.isEmpty() && match.phase() != Phase.OVER) {
            float y = ui.bounds().bottom() - Hud.MARGIN - GunPanel.HEIGHT - 22;
            ui.tag(line, ui.bounds().centreX(), y, ui.type().body(), danger ? Palette.DANGER : Palette.TEXT);
        }
    }

    private static String advice(Input input, Moment moment, Guides guides) {
        Match match = moment.match();
        Pilot pilot = match.pilot(match.active());
        String wait = input.label(Action.WAIT);
        if (match.field().isShellInFlight() || match.phase() == Phase.RUNNING_OUT) {
            return "Hold " + wait + " to speed up";
        }
        if (moment.barrageAxis().isPresent()) {
            String keys = Stream.of(Action.LEFT, Action.RIGHT, Action.RISE, Action.SINK)
                    .map(input::label)
                    .collect(Collectors.joining(" "));
            return pilot.fuel() > 0
                    ? "Steer the ring into the gap with " + keys + ". When it is green, hold " + wait + "."
                    : "Out of fuel. Hold " + wait + " to let the barrage pass.";
        }
        if (Prompts.canAffordSomething(match) && pilot.upgrades().isEmpty()) {
            return "You have scrap to spend: " + input.label(Action.SHOP) + " opens the shop";
        }
        if (match.shotsLeft() == 0) {
            return "No shots left. Fly or shop, then " + input.label(Action.CONFIRM) + " ends your turn.";
        }
        if (pilot.tally().shots() == 0 && guides.trails().isEmpty()) {
            return "The star bends your shells. Aim beside it, and fire with " + input.label(Action.FIRE) + ".";
        }
        return "";
    }
}
