package darkstar.client.ui;

import darkstar.client.input.Action;
import darkstar.client.input.Input;
import darkstar.client.input.MouseState;
import darkstar.client.input.TextEdit;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.scene.Colours;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** The text field that has the focus: it reads keys and the mouse, and draws the text with its caret and selection. */
final class TextFieldEditor {
    private static final float DOUBLE_CLICK_SECONDS = 0.4f;

    private final TextCursor cursor = new TextCursor();

    /** The place of the first character in view, where the text is wider than the field. */
    private int scroll;

    private boolean dragging;
    private boolean inUse;
    private float sinceClick = DOUBLE_CLICK_SECONDS;

    /** It starts with the text selected, so that typing replaces it. */
    TextFieldEditor(String text) {
        cursor.selectAll(text);
    }

    /** Whether it has been clicked or typed in. From then on, a pointer that only passes over another widget does not take the focus. */
    boolean isInUse() {
        return inUse;
    }

    String edit(Ui ui, Box box, Box room, String text, int longest, IntPredicate allowed) {
        Input input = ui.input();
        List<TextEdit> edits = new ArrayList<>(input.text().edits());
        // The arrows and Backspace are also actions of the menus. A gamepad's buttons are only that.
        if (input.takeRepeating(Action.ERASE) && edits.isEmpty()) {
            edits.add(TextEdit.of(TextEdit.Kind.ERASE_BACK));
        }
        if (edits.stream().anyMatch(edit -> edit.kind() != TextEdit.Kind.TYPE)) {
            input.takeRepeating(Action.MENU_LEFT);
            input.takeRepeating(Action.MENU_RIGHT);
        }
        cursor.keepWithin(text);
        String edited = text;
        for (TextEdit edit : edits) {
            edited = cursor.apply(edit, edited, longest, allowed, input.text().clipboard());
            inUse = true;
        }
        scroll = Math.min(scroll, edited.length());
        followPointer(ui, box, room, edited);
        return edited;
    }

    void draw(Ui ui, Box room, String text, int colour, int accent) {
        scroll = Math.min(scroll, cursor.caret());
        while (width(ui, text, scroll, cursor.caret()) > room.width()) {
            scroll = TextCursor.next(text, scroll, false);
        }
        int end = text.length();
        while (width(ui, text, scroll, end) > room.width()) {
            end = text.offsetByCodePoints(end, -1);
        }
        float from = width(ui, text, scroll, Math.max(scroll, cursor.selectionStart()));
        float to = width(ui, text, scroll, Math.min(end, cursor.selectionEnd()));
        if (to > from) {
            ui.canvas()
                    .fill(new Box(room.x() + from, room.centreY() - 12, to - from, 24), 3, Colours.fade(accent, 0.42f));
        }
        ui.canvas()
                .text(
                        text.substring(scroll, end),
                        room.x(),
                        room.centreY(),
                        ui.type().strong(),
                        Align.LEFT,
                        colour);
        float x = room.x() + width(ui, text, scroll, cursor.caret()) - (text.isEmpty() ? 3 : 0);
        ui.canvas()
                .line(
                        1.5f,
                        Colours.fade(Palette.TEXT, 0.35f + 0.65f * ui.throb()),
                        x,
                        room.centreY() - 10,
                        x,
                        room.centreY() + 10);
    }

    private void followPointer(Ui ui, Box box, Box room, String text) {
        MouseState pointer = ui.input().pointer();
        sinceClick += ui.realSeconds();
        dragging &= pointer.isLeftHeld();
        if (pointer.isPressedIn(box)) {
            int place = placeAt(ui, text, pointer.x() - room.x());
            dragging = sinceClick > DOUBLE_CLICK_SECONDS || place != cursor.caret();
            if (dragging) {
                cursor.moveTo(place, ui.input().isShiftHeld());
            } else {
                cursor.selectWordAt(text, place);
            }
            sinceClick = 0;
            inUse = true;
        } else if (dragging) {
            cursor.moveTo(placeAt(ui, text, pointer.x() - room.x()), true);
        }
    }

    /** The gap between characters that is nearest to a distance from the left of the text in view. */
    private int placeAt(Ui ui, String text, float x) {
        if (x < 0 && scroll > 0) {
            return text.offsetByCodePoints(scroll, -1);
        }
        int place = scroll;
        while (place < text.length()) {
            int next = TextCursor.next(text, place, false);
            if (x < (width(ui, text, scroll, place) + width(ui, text, scroll, next)) / 2) {
                break;
            }
            place = next;
        }
        return place;
    }

    private static float width(Ui ui, String text, int from, int to) {
        return to <= from
                ? 0
                : ui.canvas().width(text.substring(from, to), ui.type().strong());
    }
}
