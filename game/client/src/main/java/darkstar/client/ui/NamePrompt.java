package darkstar.client.ui;

import darkstar.client.input.Action;
import darkstar.core.content.BadInputException;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import java.util.List;

/** Asks for a name, and stays open with the reason if that name will not do. */
public final class NamePrompt implements Panel {
    private static final int LONGEST = 58;

    /** Does something with the name. */
    @FunctionalInterface
    public interface Use {
        void accept(String name) throws BadInputException;
    }

    private final String title;
    private final String oldName;
    private final Use use;
    private final Form form = new Form();
    private String name = "";
    private String problem = "";

    /** {@code oldName} stands until something is typed, and erasing edits it. */
    public NamePrompt(String title, String oldName, Use use) {
        this.title = title;
        this.oldName = oldName;
        this.use = use;
    }

    @Override
    public boolean show(Ui ui) {
        Box room = ui.dialogue(600, 250);
        ui.text(title, room.row(0, 26), ui.type().heading(), Align.LEFT, Palette.TEXT);
        boolean entered = form.isNextFocused() && ui.input().take(Action.CONFIRM);
        if (name.isEmpty() && form.isNextFocused() && ui.input().take(Action.ERASE)) {
            name = oldName.substring(0, oldName.offsetByCodePoints(oldName.length(), oldName.isEmpty() ? 0 : -1));
        }
        name = form.field(ui, room.row(42, 46), name, oldName, LONGEST, Palette.TEXT);
        ui.canvas().paragraph(problem, room.row(98, 40), ui.type().small(), Align.LEFT, Palette.DANGER);
        String choice = form.buttons(ui, room.row(room.height() - 44, 44), List.of("Save", "Cancel"));
        form.end(ui);
        if (entered || choice.equals("Save")) {
            try {
                use.accept(name.isBlank() ? oldName : name.strip());
                return false;
            } catch (BadInputException e) {
                problem = String.valueOf(e.getMessage());
                return true;
            }
        }
        return choice.isEmpty() && !ui.input().take(Action.BACK);
    }
}
