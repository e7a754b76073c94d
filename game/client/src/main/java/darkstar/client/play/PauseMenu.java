package darkstar.client.play;

import darkstar.client.input.Action;
import darkstar.client.settings.SettingsPanel;
import darkstar.client.ui.ConfirmDialog;
import darkstar.client.ui.Form;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Panel;
import darkstar.client.ui.Ui;
import darkstar.core.match.Setup;
import darkstar.core.save.Session;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** Stops the match, and offers the ways out of it. */
final class PauseMenu implements Panel {
    private final Session session;
    private final ScreenContext context;
    private final Form form = new Form();
    private @Nullable Panel over;
    private boolean inView;

    PauseMenu(Session session, ScreenContext context) {
        this.session = session;
        this.context = context;
    }

    @Override
    public boolean show(Ui ui) {
        if (over != null) {
            over = over.show(ui) ? over : null;
            inView = false;
            return true;
        }
        if (!inView) {
            inView = true;
            Logger.info("Pause menu");
        }
        Setup setup = session.header().setup();
        boolean safe = session.trouble().isEmpty();
        boolean saved = safe && session.isMeantToBeSaved();
        Box room = ui.dialogue(380, 412);
        ui.text("Paused", room.row(0, 36), ui.type().title(), Align.CENTRE, Palette.TEXT);
        ui.text(
                setup.rules().name() + " rules · seed " + setup.seed(),
                room.row(42, 20),
                ui.type().small(),
                Align.CENTRE,
                Palette.MUTED);
        boolean resume = form.button(ui, room.row(88, 44), "Resume");
        if (form.button(ui, room.row(144, 44), "How to play")) {
            over = ModeScreens.of(setup.mode()).help(setup.rules());
        }
        if (form.button(ui, room.row(200, 44), "Settings")) {
            over = new SettingsPanel(context.settings());
        }
        if (form.button(ui, room.row(256, 44), saved ? "Save and go to the menu" : "Leave")) {
            leave(safe, context.screens()::back);
        }
        if (form.button(ui, room.row(312, 44), saved ? "Save and quit" : "Quit")) {
            leave(safe, context.screens()::closeAll);
        }
        form.end(ui);
        return !resume && !ui.input().take(Action.BACK);
    }

    private void leave(boolean safe, Runnable leaving) {
        if (safe) {
            leaving.run();
        } else {
            over = new ConfirmDialog(
                            "Leave without saving?",
                            "This match could not be saved, so some or all of it will be lost.",
                            "Leave",
                            Action.CONFIRM,
                            leaving)
                    .cancelFirst();
        }
    }
}
