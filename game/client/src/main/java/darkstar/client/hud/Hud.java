package darkstar.client.hud;

import darkstar.client.scene.Guides;
import darkstar.client.scene.Moment;
import darkstar.client.scene.Scene;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Ui;
import darkstar.core.match.Event;

/** Lays out the parts of the display. */
public final class Hud {
    static final float MARGIN = 16;

    private final Plates plates = new Plates();
    private final Announcer announcer = new Announcer();

    public void hear(Event event, Moment moment) {
        announcer.hear(event, moment);
    }

    /** Flashes a message, such as why a command was refused. */
    public void warn(String message) {
        announcer.say(message, "", Palette.DANGER);
    }

    /** What any onlooker sees. */
    public void drawScoreboard(Ui ui, Scene scene) {
        Markers.drawCaptions(ui, scene);
        plates.draw(ui, scene.moment());
        StarClock.draw(ui, scene.moment());
        announcer.draw(ui);
    }

    /** What a pilot at the controls sees as well. Draw it first, so that the scoreboard covers stray markers. */
    public void drawCockpit(Ui ui, Scene scene, Guides guides, Cockpit cockpit) {
        Moment moment = scene.moment();
        new Markers(ui, scene).draw(guides);
        new Radar(ui, moment).draw(guides);
        new GunPanel(ui, moment, cockpit).draw(guides);
        if (cockpit.human()) {
            Prompts.draw(ui, moment, cockpit);
            Coach.draw(ui, moment, guides);
        }
    }
}
