package darkstar.client.hud;

import darkstar.client.scene.Scene;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.shots.AimGuides;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Ui;
import darkstar.client.ui.UiSoundEvent;
import darkstar.core.match.Event;
import darkstar.core.solo.StageView;
import darkstar.core.state.Side;
import java.util.Locale;

/** Lays out the parts of the display. */
public final class Hud {
    static final float MARGIN = 16;

    private boolean refused;
    private final PilotStatusPanels plates = new PilotStatusPanels();
    private final NewsBanner newsBanner = new NewsBanner();

    public void hear(Event event, DisplayedMatch displayed) {
        newsBanner.hear(event, displayed);
    }

    /** Drops any news, as after a jump in time. */
    public void hush() {
        newsBanner.hush();
    }

    /** The real time left in a turn, under the plate of the pilot who has it. */
    public static void drawTimer(Ui ui, Side side, float secondsLeft) {
        int whole = (int) Math.ceil(Math.max(0, secondsLeft));
        float x = side == Side.P1 ? MARGIN + 72 : ui.bounds().right() - MARGIN - 72;
        ui.tag(
                String.format(Locale.ROOT, "%d:%02d left", whole / 60, whole % 60),
                x,
                128,
                ui.type().heading(),
                whole <= 10 ? Palette.DANGER : Palette.TEXT);
    }

    /** Stays up for as long as the match is not being saved. */
    public static void drawSaveTrouble(Ui ui, String cause) {
        ui.tag(
                ui.canvas().fit("Not saving: " + cause, ui.type().small(), 600),
                ui.bounds().centreX(),
                100,
                ui.type().small(),
                Palette.DANGER);
    }

    /** Flashes a message, such as why a command was refused. */
    public void warn(String message) {
        refused |= !newsBanner.isSaying(message);
        newsBanner.say(message, "", Palette.DANGER);
    }

    /** What any onlooker sees. */
    public void drawScoreboard(Ui ui, Scene scene) {
        if (refused) {
            refused = false;
            ui.signal(UiSoundEvent.REFUSE);
        }
        WorldLabels.drawCaptions(ui, scene);
        if (scene.displayed().match().field() instanceof StageView stage) {
            new StageHud(ui, scene.displayed(), stage).draw();
            return;
        }
        plates.draw(ui, scene.displayed());
        PulseCountdown.draw(ui, scene.displayed());
        newsBanner.draw(ui);
    }

    /** What a pilot at the controls sees as well. Draw it first, so that the scoreboard covers stray markers. */
    public void drawCockpit(Ui ui, Scene scene, AimGuides guides, ControlState controlState) {
        DisplayedMatch displayed = scene.displayed();
        new WorldLabels(ui, scene, newsBanner.bottom()).draw(guides);
        // Under fire the corners are left clear, as bullets come from there too.
        boolean calm = displayed.barrageAxis().isEmpty();
        if (calm) {
            new Radar(ui, displayed).draw(guides);
        }
        new GunPanel(ui, displayed, controlState).draw(guides);
        if (calm && controlState.human()) {
            KeyPrompts.draw(ui, controlState, displayed.canShop());
        }
        if (controlState.human()) {
            HintLine.draw(ui, displayed, guides, controlState.advised());
        }
    }
}
