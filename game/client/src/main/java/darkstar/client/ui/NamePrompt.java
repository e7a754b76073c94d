package darkstar.client.ui;

import darkstar.client.input.Action;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.BadInputException;

/** Asks for a name, and stays open with the reason if that name will not do. */
public final class NamePrompt implements Dialog {
    private static final int LONGEST_NAME = 58;

    /** Does something with the name. */
    @FunctionalInterface
    public interface NameHandler {
        void accept(String name) throws BadInputException;
    }

    private final String title;
    private final String oldName;
    private final NameHandler handler;
    private final Form form = new Form();
    private String name;
    private String problem = "";

    /** {@code oldName} starts selected, and stands if the field is left empty. */
    public NamePrompt(String title, String oldName, NameHandler handler) {
        this.title = title;
        this.oldName = oldName;
        this.handler = handler;
        name = oldName;
    }

    @Override
    public boolean show(Ui ui) {

        boolean entered = form.isNextFocused() && ui.input().take(Action.CONFIRM);
        Button save = new Button(ui, form, "Save");
        Button cancel = new Button(ui, form, "Cancel");
        PanelFrames.dialog(
                ui,
                600,
                Layout.column(16)
                        .add(Text.heading(ui, title))
                        .add(
                                Button.HEIGHT,
                                box -> name = form.field(ui, box, name, oldName, LONGEST_NAME, Palette.TEXT))
                        .addIf(
                                !problem.isEmpty(),
                                Text.small(ui, problem).colour(Palette.DANGER).wrapped())
                        .add(Button.row(save, cancel)));
        form.end(ui);
        if (entered || save.wasPressed()) {
            try {
                handler.accept(name.isBlank() ? oldName : name.strip());
                return false;
            } catch (BadInputException e) {
                problem = String.valueOf(e.getMessage());
                return true;
            }
        }
        return !cancel.wasPressed() && !ui.input().take(Action.BACK);
    }
}
