package darkstar.client.play;

import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.render3d.canvas.Box;

/** The layout that the result screens share: a panel at the left, and words over the replay beside it. */
final class ResultLayout {
    private ResultLayout() {}

    static void draw(Ui ui, float panelWidth, int colour, Element content, Element overReplay) {
        Box window = ui.bounds();
        ui.canvas().gradient(Anchor.LEFT.place(window, 620, window.height()), 0xC0060510, 0x00060510);
        Box panel = PanelFrames.draw(ui, Anchor.LEFT, panelWidth, colour, content);
        Box beside = Anchor.RIGHT.place(window, window.right() - panel.right(), window.height());
        overReplay.draw(beside.inset(20));
    }
}
