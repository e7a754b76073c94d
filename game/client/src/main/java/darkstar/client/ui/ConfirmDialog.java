package darkstar.client.ui;

import darkstar.client.input.Action;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import java.util.List;

/** Asks before something that may be a slip. Enter goes ahead, as does the key that led here, and Esc does not. */
public final class ConfirmDialog implements Panel {
    private final String title;
    private final String detail;
    private final String yes;
    private final Action again;
    private final Runnable deed;
    private final Form form = new Form();
    private String refusal = "Cancel";

    public ConfirmDialog(String title, String detail, String yes, Action again, Runnable deed) {
        this.title = title;
        this.detail = detail;
        this.yes = yes;
        this.again = again;
        this.deed = deed;
    }

    public ConfirmDialog declinedAs(String label) {
        refusal = label;
        return this;
    }

    /** For what cannot be undone: a second Enter cancels instead of going ahead. */
    public ConfirmDialog cancelFirst() {
        form.focusOn(1);
        return this;
    }

    @Override
    public boolean show(Ui ui) {
        Box room = ui.dialogue(520, 206);
        ui.text(title, room.row(0, 26), ui.type().heading(), Align.CENTRE, Palette.TEXT);
        ui.canvas().paragraph(detail, room.row(40, 50), ui.type().body(), Align.CENTRE, Palette.MUTED);
        String no = refusal + "  (" + ui.input().label(Action.BACK) + ")";
        String answer = form.buttons(ui, room.row(room.height() - 44, 44), List.of(yes, no));
        form.end(ui);
        if (answer.equals(yes) || ui.input().take(again)) {
            deed.run();
            return false;
        }
        return answer.isEmpty() && !ui.input().take(Action.BACK);
    }
}
