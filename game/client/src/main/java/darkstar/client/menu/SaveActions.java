package darkstar.client.menu;

import darkstar.client.input.Action;
import darkstar.client.play.ScreenContext;
import darkstar.client.ui.ConfirmDialog;
import darkstar.client.ui.Form;
import darkstar.client.ui.NamePrompt;
import darkstar.client.ui.NoticeDialog;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Panel;
import darkstar.client.ui.PanelSlot;
import darkstar.client.ui.Ui;
import darkstar.core.content.BadInputException;
import darkstar.core.save.Save;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import java.util.List;

/** What can be done with one save. */
final class SaveActions implements Panel {
    private final ScreenContext context;
    private final SaveEntry entry;
    private final PanelSlot dialogue;
    private final Runnable refresh;
    private final Form form = new Form();

    /** {@code refresh} is run once the folder has changed. */
    SaveActions(ScreenContext context, SaveEntry entry, PanelSlot dialogue, Runnable refresh) {
        this.context = context;
        this.entry = entry;
        this.dialogue = dialogue;
        this.refresh = refresh;
    }

    @Override
    public boolean show(Ui ui) {
        Save save = entry.save();
        Box room = ui.dialogue(760, 220);
        ui.text(entry.name(), room.row(0, 26), ui.type().heading(), Align.LEFT, Palette.TEXT);
        ui.canvas()
                .paragraph(
                        save == null
                                ? "It cannot be opened: " + entry.problem() + "."
                                : entry.players() + " · " + entry.state(),
                        room.row(40, 60),
                        ui.type().body(),
                        Align.LEFT,
                        Palette.MUTED);
        List<String> choices = save == null
                ? List.of("Cancel", "Rename", "Delete")
                : List.of(entry.isOver() ? "Result" : "Resume", "Watch", "Rename", "Delete", "Cancel");
        String choice = form.buttons(ui, room.row(room.height() - 44, 44), choices);
        form.end(ui);
        if (choice.equals("Resume") || choice.equals("Result")) {
            entry.resume(context, dialogue);
        } else if (choice.equals("Watch") && save != null) {
            context.screens()
                    .open(context.viewer(
                            save.recording(), save.recording().turns().get(0), save.notices()));
        } else if (choice.equals("Rename")) {
            dialogue.open(new NamePrompt("Rename this save", entry.name(), name -> {
                context.saves().rename(entry.path(), name);
                refresh.run();
            }));
        } else if (choice.equals("Delete")) {
            dialogue.open(new ConfirmDialog(
                            "Delete this save?",
                            entry.name() + " will be gone for good.",
                            "Delete",
                            Action.CONFIRM,
                            this::delete)
                    .cancelFirst());
        }
        return choice.isEmpty() && !ui.input().take(Action.BACK);
    }

    private void delete() {
        try {
            context.saves().delete(entry.path());
        } catch (BadInputException e) {
            dialogue.open(new NoticeDialog("The save is still there", e));
        }
        refresh.run();
    }
}
