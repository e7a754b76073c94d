package darkstar.client.ui;

import darkstar.client.input.Action;
import darkstar.client.ui.layout.Layout;

/** Asks the player to confirm an action. Enter goes ahead, as does the key that led here, and Esc does not. */
public final class ConfirmDialog implements Dialog {
    private final String title;
    private final String detail;
    private final String confirmLabel;
    private final Action confirmKey;
    private final Runnable onConfirm;
    private final Form form = new Form();
    private String declineLabel = "Cancel";

    public ConfirmDialog(String title, String detail, String confirmLabel, Action confirmKey, Runnable onConfirm) {
        this.title = title;
        this.detail = detail;
        this.confirmLabel = confirmLabel;
        this.confirmKey = confirmKey;
        this.onConfirm = onConfirm;
    }

    public ConfirmDialog declinedAs(String label) {
        declineLabel = label;
        return this;
    }

    /** For what cannot be undone: a second Enter cancels instead of going ahead. */
    public ConfirmDialog cancelFirst() {
        form.focusOn(1);
        return this;
    }

    @Override
    public boolean show(Ui ui) {
        Button confirm = new Button(ui, form, confirmLabel);
        Button decline = Button.showingKey(ui, form, declineLabel, Action.BACK);
        PanelFrames.dialog(
                ui,
                520,
                Layout.column(14)
                        .add(Text.heading(ui, title).centred())
                        .add(Text.body(ui, detail).muted().centred().wrapped())
                        .space(0)
                        .add(Button.row(confirm, decline)));
        form.end(ui);
        if (confirm.wasPressed() || ui.input().take(confirmKey)) {
            onConfirm.run();
            return false;
        }
        return !decline.wasPressed() && !ui.input().take(Action.BACK);
    }
}
