package darkstar.client.ui;

import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.render3d.canvas.Box;

/** The backgrounds of panels, and the usual places for them in the window. A panel is as tall as its content. */
public final class PanelFrames {
    private static final float PADDING = 28;

    /** The least room between a panel and the window's edge. */
    public static final float MARGIN_X = 24;

    private static final float MARGIN_Y = 12;

    private PanelFrames() {}

    /** Dims the screen, and draws content on a panel in the middle. {@code width} includes the panel's padding. */
    public static void dialog(Ui ui, float width, Element content) {
        ui.canvas().fill(ui.bounds(), 0, 0x80040309);
        draw(ui, Anchor.CENTRE, width, Palette.LINE, content);
    }

    /** Draws content on a panel that is anchored in the window, and returns the panel's box. */
    public static Box draw(Ui ui, Anchor anchor, float width, int edgeColour, Element content) {
        Box window = ui.bounds();
        Box area = Anchor.CENTRE.place(window, window.width() - 2 * MARGIN_X, window.height() - 2 * MARGIN_Y);
        return around(ui, edgeColour, content).withWidth(width).drawIn(area, anchor);
    }

    /** Content on a solid panel, for the caller to place. */
    public static Layout around(Ui ui, int edgeColour, Element content) {
        return Layout.column(0)
                .padding(PADDING)
                .background(solid(ui, edgeColour))
                .fill(content);
    }

    /** The background of menus and dialogs. */
    public static Element solid(Ui ui, int edgeColour) {
        return box -> {
            ui.canvas().fill(box, 12, Palette.PANEL);
            ui.canvas().outline(box, 12, 1.2f, edgeColour);
        };
    }

    /** The translucent background of panels that stay up during play. */
    public static Element glass(Ui ui) {
        return box -> ui.canvas().fill(box, 10, Palette.GLASS);
    }
}
