package darkstar.client.play;

import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.render3d.canvas.Box;

/** The layout that the result screens share: a panel at the left, and a caption over the replay beside it. */
final class ResultLayout {
    private ResultLayout() {}

    static void draw(Ui ui, float panelWidth, int colour, Element content, String caption) {
        Box window = ui.bounds();
        ui.canvas().gradient(Anchor.LEFT.place(window, 900, window.height()), 0xC0060510, 0x00060510);
        Box panel = PanelFrames.draw(ui, Anchor.LEFT, panelWidth, colour, content);
        Box beside = Anchor.RIGHT.place(window, window.right() - panel.right(), window.height());
        Widgets.tag(ui, caption, ui.type().body(), Palette.TEXT).drawIn(beside.inset(24), Anchor.TOP);
    }
}
