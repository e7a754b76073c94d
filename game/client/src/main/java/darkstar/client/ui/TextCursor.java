package darkstar.client.ui;

import darkstar.client.input.Clipboard;
import darkstar.client.input.TextEdit;
import darkstar.core.content.TextSanitiser;
import java.text.BreakIterator;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The caret and the selection in one line of text, and what each edit does to them. Places are indices of {@code char}s. */
final class TextCursor {
    /** Pasted text is cut to this before it is looked at. */
    private static final int LONGEST_PASTE = 4000;

    private int caret;

    /** The other end of the selection. With none, it is the caret. */
    private int anchor;

    int caret() {
        return caret;
    }

    int selectionStart() {
        return Math.min(caret, anchor);
    }

    int selectionEnd() {
        return Math.max(caret, anchor);
    }

    void selectAll(String text) {
        anchor = 0;
        caret = text.length();
    }

    void selectWordAt(String text, int place) {
        caret = next(text, Math.max(0, Math.min(place, text.length() - 1)), true);
        anchor = previous(text, caret, true);
    }

    void moveTo(int place, boolean selecting) {
        caret = place;
        anchor = selecting ? anchor : place;
    }

    /** Call it first in each frame, since the text's owner may have changed it. */
    void keepWithin(String text) {
        caret = Math.min(caret, text.length());
        anchor = Math.min(anchor, text.length());
    }

    /** Returns the text after an edit. It has at most {@code longest} code points, all of them {@code allowed}. */
    String apply(TextEdit edit, String text, int longest, IntPredicate allowed, Clipboard clipboard) {
        boolean selected = caret != anchor;
        boolean collapses = selected && !edit.selecting() && !edit.byWord();
        switch (edit.kind()) {
            case LEFT -> moveTo(collapses ? selectionStart() : previous(text, caret, edit.byWord()), edit.selecting());
            case RIGHT -> moveTo(collapses ? selectionEnd() : next(text, caret, edit.byWord()), edit.selecting());
            case HOME -> moveTo(0, edit.selecting());
            case END -> moveTo(text.length(), edit.selecting());
            case SELECT_ALL -> selectAll(text);
            case ERASE_BACK -> caret = selected ? caret : previous(text, caret, edit.byWord());
            case ERASE_FORWARD -> caret = selected ? caret : next(text, caret, edit.byWord());
            case COPY, CUT -> {
                if (selected) {
                    clipboard.write().accept(text.substring(selectionStart(), selectionEnd()));
                }
            }
            case TYPE, PASTE -> {}
        }
        return switch (edit.kind()) {
            case LEFT, RIGHT, HOME, END, SELECT_ALL, COPY -> text;
            case ERASE_BACK, ERASE_FORWARD, CUT -> replaceSelection(text, "");
            case TYPE -> insert(text, edit.text(), longest, allowed);
            case PASTE ->
                insert(
                        text,
                        TextSanitiser.oneLine(
                                        TextSanitiser.shorten(clipboard.read().get(), LONGEST_PASTE))
                                .strip(),
                        longest,
                        allowed);
        };
    }

    /** The place after the character, or the word, that starts here. An accent counts with its letter. */
    static int next(String text, int place, boolean byWord) {
        if (byWord) {
            Matcher word = Pattern.compile("\\s*\\S*").matcher(text);
            return word.find(place) ? word.end() : text.length();
        }
        return place >= text.length() ? place : characters(text).following(place);
    }

    private static int previous(String text, int place, boolean byWord) {
        if (byWord) {
            return text.substring(0, place).stripTrailing().lastIndexOf(' ') + 1;
        }
        return place == 0 ? 0 : characters(text).preceding(place);
    }

    private static BreakIterator characters(String text) {
        BreakIterator characters = BreakIterator.getCharacterInstance(Locale.ROOT);
        characters.setText(text);
        return characters;
    }

    private String insert(String text, String wanted, int longest, IntPredicate allowed) {
        int room =
                longest - text.codePointCount(0, text.length()) + text.codePointCount(selectionStart(), selectionEnd());
        int[] fitting =
                wanted.codePoints().filter(allowed).limit(Math.max(0, room)).toArray();
        return fitting.length == 0 ? text : replaceSelection(text, new String(fitting, 0, fitting.length));
    }

    private String replaceSelection(String text, String replacement) {
        String edited = text.substring(0, selectionStart()) + replacement + text.substring(selectionEnd());
        moveTo(selectionStart() + replacement.length(), false);
        return edited;
    }
}
