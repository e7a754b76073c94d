package darkstar.client.play;

import darkstar.client.input.Action;
import darkstar.client.ui.Form;
import darkstar.client.ui.Navigator;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Panel;
import darkstar.client.ui.Question;
import darkstar.client.ui.Ui;
import darkstar.core.match.Setup;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import java.util.function.Consumer;

/** Stops the match, and offers the ways out of it. */
final class PauseMenu implements Panel {
    private final Setup setup;
    private final Consumer<Panel> dialogues;
    private final Navigator navigator;
    private final Form form = new Form();

    PauseMenu(Setup setup, Consumer<Panel> dialogues, Navigator navigator) {
        this.setup = setup;
        this.dialogues = dialogues;
        this.navigator = navigator;
    }

    @Override
    public boolean show(Ui ui) {
        Box room = ui.dialogue(380, 356);
        ui.text("Paused", room.row(0, 36), ui.type().title(), Align.CENTRE, Palette.TEXT);
        ui.text(
                setup.rules().name() + " rules · seed " + setup.seed(),
                room.row(42, 20),
                ui.type().small(),
                Align.CENTRE,
                Palette.MUTED);
        boolean resume = form.button(ui, room.row(88, 44), "Resume");
        if (form.button(ui, room.row(144, 44), "How to play")) {
            dialogues.accept(new HelpPanel(setup.rules()));
        }
        if (form.button(ui, room.row(200, 44), "Main menu")) {
            dialogues.accept(
                    new Question("Leave the match?", "It will be lost.", "Leave", Action.CONFIRM, navigator::back));
        }
        if (form.button(ui, room.row(256, 44), "Quit")) {
            dialogues.accept(new Question(
                    "Quit Darkstar?", "The match will be lost.", "Quit", Action.CONFIRM, navigator::closeAll));
        }
        form.end(ui);
        return !resume && !ui.input().take(Action.BACK);
    }
}
