package darkstar.client.ui;

import darkstar.client.input.Action;
import darkstar.client.input.Input;
import darkstar.client.input.MouseState;
import darkstar.core.content.TextSanitiser;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.scene.Colours;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/**
 * A set of widgets and the one that has the focus. Arrows and Tab move the focus in the order in which widgets are drawn,
 * and so does pointing at one; Enter or a click activates it. The log names each widget that a key moves the focus to, for
 * bug reports and for the tests that drive the window.
 */
public final class Form {
    private static final int BUTTON = 0xFF26223E;
    private static final int RECESS = 0xFF19162D;

    private final int accent;

    /** The names and boxes of the widgets drawn so far in this frame. */
    private final List<String> names = new ArrayList<>();

    private final List<Box> boxes = new ArrayList<>();
    private int focus;
    private int drawn;

    /** The state of the text field that has the focus, if one has, and that field's place in the order. */
    private @Nullable TextFieldEditor editor;

    private int editedWidget;

    public Form(int accent) {
        this.accent = accent;
    }

    public Form() {
        this(Palette.STAR);
    }

    /** Gives the focus to the widget drawn at this place in the order, from 0. */
    public void focusOn(int index) {
        focus = index;
    }

    /** Gives the focus to the widget about to be drawn. */
    public void focusOnNext() {
        focus = drawn;
    }

    /** Moves the focus. Call this method after the last widget. */
    public void end(Ui ui) {
        Input input = ui.input();
        int step = 0;
        if (input.takeRepeating(Action.MENU_NEXT)) {
            step = input.isHeld(Action.FOCUS) ? -1 : 1;
        } else if (input.takeRepeating(Action.MENU_DOWN) || input.takeRepeating(Action.MENU_RIGHT)) {
            step = 1;
        } else if (input.takeRepeating(Action.MENU_UP) || input.takeRepeating(Action.MENU_LEFT)) {
            step = -1;
        }
        if (step != 0) {
            ui.signal(UiSoundEvent.FOCUS);
        }
        focus = drawn == 0 ? 0 : Math.floorMod(Math.min(focus, drawn - 1) + step, drawn);
        if (step != 0 && drawn > 0) {
            logFocus();
        }
        editor = editedWidget == focus ? editor : null;
        drawn = 0;
        names.clear();
        boxes.clear();
    }

    public boolean button(Ui ui, Box box, String label) {
        boolean focused = addWidget(ui, box, label);
        ui.canvas().fill(box, 8, focused ? accent : BUTTON);
        if (!focused) {
            ui.canvas().outline(box, 8, 1, Palette.WELL);
        }
        ui.text(label, box.inset(6), ui.type().strong(), Align.CENTRE, focused ? Palette.INK : Palette.TEXT);
        return isActivated(ui, box, focused);
    }

    /** Buttons of equal width across a box. Returns the label of the one that was activated, or an empty string. */
    public String buttons(Ui ui, Box row, List<String> labels) {
        float gap = 12;
        float width = (row.width() + gap) / labels.size();
        String activated = "";
        for (int i = 0; i < labels.size(); i++) {
            activated = button(ui, row.column(i * width, width - gap), labels.get(i)) ? labels.get(i) : activated;
        }
        return activated;
    }

    /** An empty row that acts as a button, for the caller to draw on. */
    public boolean row(Ui ui, Box box) {
        return row(ui, box, "");
    }

    /** A row that the log calls by its name, and not by its number among the unnamed rows. */
    public boolean row(Ui ui, Box box, String name) {
        return isActivated(ui, box, addRecessed(ui, box, name));
    }

    /** Whether the widget about to be drawn has the focus. */
    boolean isNextFocused() {
        return focus == drawn;
    }

    /** Whether the widget just drawn has the focus. */
    public boolean isLastFocused() {
        return focus == drawn - 1;
    }

    /** A value between two arrows. Returns -1 or 1 when it is stepped, and otherwise 0. */
    public int stepper(Ui ui, Box box, String value, int colour) {
        return stepper(ui, box, "", value, colour);
    }

    /** The same, with a prefix for its name in the log. */
    public int stepper(Ui ui, Box box, String prefix, String value, int colour) {
        boolean focused = addRecessed(ui, box, prefix + value);
        Box less = box.column(0, 34);
        Box more = box.column(box.width() - 34, 34);
        float y = box.centreY();
        int arrows = focused ? accent : Palette.FAINT;
        ui.canvas().line(2, arrows, less.centreX() + 3, y - 5, less.centreX() - 2, y, less.centreX() + 3, y + 5);
        ui.canvas().line(2, arrows, more.centreX() - 3, y - 5, more.centreX() + 2, y, more.centreX() - 3, y + 5);
        ui.text(value, box.column(28, box.width() - 56), ui.type().body(), Align.CENTRE, colour);
        Input input = ui.input();
        if (focused && input.take(Action.CONFIRM)) {
            input.tap(Action.MENU_DOWN);
        }
        if (input.pointer().takeClick(less) || (focused && input.takeRepeating(Action.MENU_LEFT))) {
            ui.signal(UiSoundEvent.FOCUS);
            return -1;
        }
        if (input.pointer().takeClick(more) || (focused && input.takeRepeating(Action.MENU_RIGHT))) {
            ui.signal(UiSoundEvent.FOCUS);
            return 1;
        }
        return 0;
    }

    /** One of two values, which any press or click changes. Returns whether the value changed. */
    public boolean toggle(Ui ui, Box box, String value) {
        boolean flipped = isActivated(ui, box, isNextFocused());
        return stepper(ui, box, value, Palette.TEXT) != 0 || flipped;
    }

    /** A row of tabs, which is one widget. Returns the one that is now chosen. */
    public int tabs(Ui ui, Box box, List<String> labels, int chosen) {
        boolean focused = addWidget(ui, box, "Tabs");
        Input input = ui.input();
        int next = chosen;
        if (focused) {
            next += input.takeRepeating(Action.MENU_RIGHT) ? 1 : input.takeRepeating(Action.MENU_LEFT) ? -1 : 0;
        }
        float width = box.width() / labels.size();
        for (int i = 0; i < labels.size(); i++) {
            Box tab = box.column(i * width, width - 4);
            boolean lit = i == chosen && focused;
            ui.canvas().fill(tab, 8, lit ? accent : i == chosen ? Colours.mix(BUTTON, accent, 0.3f) : RECESS);
            ui.text(labels.get(i), tab, ui.type().small(), Align.CENTRE, lit ? Palette.INK : Palette.TEXT);
            next = input.pointer().takeClick(tab) ? i : next;
        }
        if (next != chosen) {
            ui.signal(UiSoundEvent.FOCUS);
        }
        return Math.floorMod(next, labels.size());
    }

    /** Editable text, which shows {@code hint} while it is empty. Returns the text as it now stands. */
    public String field(Ui ui, Box box, String text, String hint, int maxLength, int colour) {
        return field(ui, box, text, hint, maxLength, colour, character -> true);
    }

    /** The same, for text that may hold only some characters. */
    public String field(Ui ui, Box box, String text, String hint, int maxLength, int colour, IntPredicate allowed) {
        boolean focused = addRecessed(ui, box, hint);
        Box room = box.column(14, box.width() - 28);
        String edited = text;
        if (focused) {
            if (editor == null || editedWidget != focus) {
                editor = new TextFieldEditor(text);
                editedWidget = focus;
            }
            edited = editor.edit(ui, box, room, text, maxLength, allowed);
            editor.draw(ui, room, edited, colour, accent);
            if (ui.input().take(Action.CONFIRM)) {
                ui.input().tap(Action.MENU_DOWN);
            }
        }
        if (edited.isEmpty() || !focused) {
            ui.text(
                    edited.isEmpty() ? hint : edited,
                    room,
                    ui.type().strong(),
                    Align.LEFT,
                    edited.isEmpty() ? Colours.fade(colour, 0.55f) : colour);
        }
        return edited;
    }

    /** The button that closes a panel, at the right of the panel's foot. */
    public boolean done(Ui ui, Box foot) {
        return button(
                ui, foot.column(foot.width() - 170, 170), "Done  (" + ui.input().label(Action.BACK) + ")");
    }

    /** A page stepper at the left of a panel's foot. Returns the page to show, counted from 0. */
    public int pager(Ui ui, Box foot, int page, int pages) {
        int step = stepper(ui, foot.column(0, 220), "Page " + (page + 1) + " of " + pages, Palette.TEXT);
        return Math.floorMod(page + step, pages);
    }

    private boolean addRecessed(Ui ui, Box box, String name) {
        boolean focused = addWidget(ui, box, name);
        ui.canvas().fill(box, 8, Colours.mix(RECESS, accent, focused ? 0.14f : 0));
        if (focused) {
            ui.canvas().outline(box, 8, 1.5f, accent);
        }
        return focused;
    }

    private void logFocus() {
        long unnamed = names.stream().limit(focus + 1L).filter(String::isEmpty).count();
        Box box = boxes.get(focus);
        Logger.info(
                "Focus: {} ({} of {}, at {},{})",
                names.get(focus).isEmpty() ? "Row " + unnamed : TextSanitiser.oneLine(names.get(focus)),
                focus + 1,
                drawn,
                Math.round(box.centreX()),
                Math.round(box.centreY()));
    }

    /** Adds a widget to this frame's order, and returns whether it has the focus. */
    private boolean addWidget(Ui ui, Box box, String name) {
        names.add(name);
        boxes.add(box);
        MouseState pointer = ui.input().pointer();
        boolean pointedAt = (editor != null && editor.isInUse())
                ? pointer.didLeftGoDown()
                : (pointer.hasMoved() || pointer.isLeftHeld());
        if (focus != drawn && pointer.isOver(box) && pointedAt) {
            focus = drawn;
            ui.signal(UiSoundEvent.FOCUS);
        }
        return focus == drawn++;
    }

    private static boolean isActivated(Ui ui, Box box, boolean focused) {
        boolean activated =
                ui.input().pointer().takeClick(box) || (focused && ui.input().take(Action.CONFIRM));
        if (activated) {
            ui.signal(UiSoundEvent.CONFIRM);
        }
        return activated;
    }
}
