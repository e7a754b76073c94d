package darkstar.client.ui;

import darkstar.client.ui.layout.Element;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.canvas.TextStyle;

/**
 * Text in a layout. It is one line, cut short if its cell is too narrow, unless it is {@link #wrapped}. There is a
 * factory for each common style of {@link TextStyles}; the two smallest are muted unless given a colour.
 */
public final class Text implements Element {
    /** A line's height, as a multiple of the size of its type. */
    private static final float LINE_HEIGHT = 1.25f;

    /** Added to a measured width, so that rounding in a layout never cuts the text short. */
    private static final float SLACK = 0.5f;

    private final Ui ui;
    private final String text;
    private final TextStyle style;
    private int colour;
    private Align align = Align.LEFT;
    private boolean wrapped;

    /** The width of the text on one line, or 0 until it has been measured. */
    private float lineWidth;

    public Text(Ui ui, String text, TextStyle style, int colour) {
        this.ui = ui;
        this.text = text;
        this.style = style;
        this.colour = colour;
    }

    public static Text title(Ui ui, String text) {
        return new Text(ui, text, ui.type().title(), Palette.TEXT);
    }

    public static Text heading(Ui ui, String text) {
        return new Text(ui, text, ui.type().heading(), Palette.TEXT);
    }

    public static Text strong(Ui ui, String text) {
        return new Text(ui, text, ui.type().strong(), Palette.TEXT);
    }

    public static Text body(Ui ui, String text) {
        return new Text(ui, text, ui.type().body(), Palette.TEXT);
    }

    public static Text small(Ui ui, String text) {
        return new Text(ui, text, ui.type().small(), Palette.MUTED);
    }

    public static Text label(Ui ui, String text) {
        return new Text(ui, text, ui.type().label(), Palette.MUTED);
    }

    public Text colour(int argb) {
        colour = argb;
        return this;
    }

    public Text muted() {
        return colour(Palette.MUTED);
    }

    public Text centred() {
        align = Align.CENTRE;
        return this;
    }

    public Text right() {
        align = Align.RIGHT;
        return this;
    }

    /** Makes the text a paragraph, which takes the width that it is given and asks for the height that it needs. */
    public Text wrapped() {
        wrapped = true;
        return this;
    }

    @Override
    public float width() {
        if (lineWidth == 0 && !wrapped) {
            lineWidth = ui.canvas().width(text, style) + SLACK;
        }
        return lineWidth;
    }

    @Override
    public float height(float width) {
        return wrapped ? ui.canvas().height(text, width, style) : (float) Math.ceil(style.size() * LINE_HEIGHT);
    }

    @Override
    public void draw(Box box) {
        if (wrapped) {
            ui.canvas().paragraph(text, box, style, align, colour);
        } else {
            ui.text(text, box, style, align, colour);
        }
    }
}
