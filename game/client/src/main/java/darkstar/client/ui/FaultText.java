package darkstar.client.ui;

import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.BadInputException;
import darkstar.core.content.TextSanitiser;
import darkstar.danmaku.text.MarkedLine;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.canvas.Canvas;
import darkstar.render3d.canvas.TextStyle;
import darkstar.render3d.scene.Colours;

/** Faults from a file. The font is proportional, so a marked line is drawn with its mark measured, and not with a caret. */
public final class FaultText {
    private static final float PADDING = 8;

    /** The mark stays within this share of the width, so that what follows it can be seen. */
    private static final float FURTHEST_MARK = 0.7f;

    private FaultText() {}

    /** {@code message} has any number of faults. Each is cut to {@code longest} characters, apart from its marked line. */
    public static Element of(Ui ui, String message, TextStyle style, int colour, int longest) {
        Layout faults = Layout.column(6);
        for (String fault : BadInputException.faultsIn(message)) {
            String words = TextSanitiser.shorten(fault.lines().findFirst().orElse(""), longest);
            faults.add(new Text(ui, words, style, colour).wrapped());
            MarkedLine.in(fault).ifPresent(line -> faults.add(2 * style.size() + 4, box -> draw(ui, line, style, box)));
        }
        return faults;
    }

    public static Element of(Ui ui, String message, int colour) {
        return of(ui, message, ui.type().body(), colour, Integer.MAX_VALUE);
    }

    private static void draw(Ui ui, MarkedLine line, TextStyle style, Box box) {
        Canvas canvas = ui.canvas();
        float room = box.width() - 2 * PADDING;
        String before = line.before();
        for (int cut = 0; cut < line.before().length() && canvas.width(before, style) > FURTHEST_MARK * room; ) {
            cut = line.before().offsetByCodePoints(cut, 1);
            before = "…" + line.before().substring(cut);
        }
        float left = box.x() + PADDING + canvas.width(before, style);
        float width = canvas.width(line.marked().isEmpty() ? " " : line.marked(), style);
        float middle = box.y() + 0.9f * style.size();
        float foot = middle + 0.6f * style.size();
        canvas.fill(box, 4, Palette.WELL);
        canvas.fill(
                new Box(left - 1, middle - 0.6f * style.size(), width + 2, 1.2f * style.size()),
                2,
                Colours.fade(Palette.DANGER, 0.45f));
        canvas.text(
                canvas.fit(before + line.marked() + line.after(), style, room),
                box.x() + PADDING,
                middle,
                style,
                Align.LEFT,
                Palette.TEXT);
        float centre = left + width / 2;
        canvas.polygon(Palette.DANGER, centre, foot + 1, centre + 5, foot + 8, centre - 5, foot + 8);
    }
}
