package darkstar.client.menu;

import darkstar.client.input.Action;
import darkstar.client.play.ScreenContext;
import darkstar.client.ui.Button;
import darkstar.client.ui.ConfirmDialog;
import darkstar.client.ui.Dialog;
import darkstar.client.ui.DialogSlot;
import darkstar.client.ui.Form;
import darkstar.client.ui.NamePrompt;
import darkstar.client.ui.NoticeDialog;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.BadInputException;
import darkstar.core.save.LoadedSave;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The dialog for one save: resume, watch, rename or delete. */
final class SaveOptionsDialog implements Dialog {
    private final ScreenContext context;
    private final SaveEntry entry;
    private final DialogSlot dialog;
    private final Runnable refresh;
    private final Form form = new Form();

    /** {@code refresh} is run once the folder has changed. */
    SaveOptionsDialog(ScreenContext context, SaveEntry entry, DialogSlot dialog, Runnable refresh) {
        this.context = context;
        this.entry = entry;
        this.dialog = dialog;
        this.refresh = refresh;
    }

    @Override
    public boolean show(Ui ui) {
        LoadedSave save = entry.save();
        Button cancel = new Button(ui, form, "Cancel");
        Button rename = new Button(ui, form, "Rename").onPress(this::askForAName);
        Button delete = new Button(ui, form, "Delete").onPress(this::askBeforeDeleting);
        Button[] buttons = save == null
                ? new Button[] {cancel, rename, delete}
                : new Button[] {
                    new Button(ui, form, entry.isOver() ? "Result" : "Resume")
                            .onPress(() -> entry.resume(context, dialog)),
                    new Button(ui, form, "Watch").onPress(() -> watch(save)),
                    rename,
                    delete,
                    cancel
                };
        String detail = save == null
                ? "It cannot be opened: " + entry.problem() + "."
                : entry.players() + " · " + entry.state();
        PanelFrames.dialog(
                ui,
                760,
                Layout.column(14)
                        .add(Text.heading(ui, entry.name()))
                        .add(Text.body(ui, detail).muted().wrapped())
                        .space(0)
                        .add(Button.row(buttons)));
        form.end(ui);
        return Stream.of(buttons).noneMatch(Button::wasPressed) && !ui.input().take(Action.BACK);
    }

    private void watch(LoadedSave save) {
        context.screens()
                .open(context.viewer(save.recording(), save.recording().turns().get(0), save.notices()));
    }

    private void askForAName() {
        dialog.open(new NamePrompt("Rename this save", entry.name(), name -> {
            followInRecords(context.saves().rename(entry.path(), name));
            refresh.run();
        }));
    }

    private void askBeforeDeleting() {
        dialog.open(new ConfirmDialog(
                        "Delete this save?",
                        entry.name() + " will be gone for good.",
                        "Delete",
                        Action.CONFIRM,
                        this::delete)
                .cancelFirst());
    }

    private void delete() {
        try {
            context.saves().delete(entry.path());
            followInRecords(null);
        } catch (BadInputException e) {
            dialog.open(new NoticeDialog("The save is still there", e));
        }
        refresh.run();
    }

    private void followInRecords(@Nullable Path renamed) {
        context.pilots().records().change(records -> records.followingSave(entry.path(), renamed, context.saves()));
    }
}
