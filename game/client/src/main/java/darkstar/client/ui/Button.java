package darkstar.client.ui;

import darkstar.client.input.Action;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.render3d.canvas.Box;

/** A form's button in a layout. Give it an action with {@link #onPress}, or ask {@link #wasPressed} after drawing. */
public final class Button implements Element {
    public static final float HEIGHT = 44;

    private static final float MIN_WIDTH = 170;
    private static final float PADDING = 16;
    private static final float GAP = 12;

    private final Ui ui;
    private final Form form;
    private final String label;
    private Runnable action = () -> {};
    private boolean pressed;

    public Button(Ui ui, Form form, String label) {
        this.ui = ui;
        this.form = form;
        this.label = label;
    }

    /** A button whose label names a key, such as "Done  (Esc)". The caller reads the key itself. */
    public static Button showingKey(Ui ui, Form form, String label, Action key) {
        return new Button(ui, form, label + "  (" + ui.input().label(key) + ")");
    }

    /** The usual way out of a panel. */
    public static Button done(Ui ui, Form form) {
        return showingKey(ui, form, "Done", Action.BACK);
    }

    /** Buttons of equal width, side by side. */
    public static Layout row(Element... buttons) {
        Layout row = Layout.row(GAP);
        for (Element button : buttons) {
            row.fill(button);
        }
        return row;
    }

    /** The action runs while the button is being drawn. */
    public Button onPress(Runnable newAction) {
        action = newAction;
        return this;
    }

    public boolean wasPressed() {
        return pressed;
    }

    @Override
    public float width() {
        return Math.max(MIN_WIDTH, ui.canvas().width(label, ui.type().strong()) + 2 * PADDING);
    }

    @Override
    public float height(float width) {
        return HEIGHT;
    }

    @Override
    public void draw(Box box) {
        pressed = form.button(ui, box, label);
        if (pressed) {
            action.run();
        }
    }
}
