package darkstar.client.hud;

import darkstar.client.scene.Guides;
import darkstar.client.scene.Moment;
import darkstar.client.scene.Scene;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Signal;
import darkstar.client.ui.Ui;
import darkstar.core.match.Event;
import darkstar.core.match.StageView;
import darkstar.core.state.Side;
import java.util.Locale;
import java.util.Optional;

/** Lays out the parts of the display. */
public final class Hud {
    static final float MARGIN = 16;

    private boolean refused;
    private final Plates plates = new Plates();
    private final Announcer announcer = new Announcer();

    public void hear(Event event, Moment moment) {
        announcer.hear(event, moment);
    }

    /** Drops any news, as after a jump in time. */
    public void hush() {
        announcer.hush();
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
        refused |= !announcer.isSaying(message);
        announcer.say(message, "", Palette.DANGER);
    }

    /** What any onlooker sees. */
    public void drawScoreboard(Ui ui, Scene scene) {
        if (refused) {
            refused = false;
            ui.signal(Signal.REFUSE);
        }
        Markers.drawCaptions(ui, scene);
        Optional<StageView> stage = scene.moment().match().stage();
        if (stage.isPresent()) {
            new StageBoard(ui, scene.moment(), stage.get()).draw();
            return;
        }
        plates.draw(ui, scene.moment());
        StarClock.draw(ui, scene.moment());
        announcer.draw(ui);
    }

    /** What a pilot at the controls sees as well. Draw it first, so that the scoreboard covers stray markers. */
    public void drawCockpit(Ui ui, Scene scene, Guides guides, Cockpit cockpit) {
        Moment moment = scene.moment();
        new Markers(ui, scene, announcer.bottom()).draw(guides);
        // Under fire the corners are left clear, as bullets come from there too.
        boolean calm = moment.barrageAxis().isEmpty();
        if (calm) {
            new Radar(ui, moment).draw(guides);
        }
        new GunPanel(ui, moment, cockpit).draw(guides);
        if (calm && cockpit.human()) {
            Prompts.draw(ui, cockpit, moment.canShop());
        }
        if (cockpit.human()) {
            Coach.draw(ui, moment, guides, cockpit.advised());
        }
    }
}
