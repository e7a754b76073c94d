package darkstar.client.lab;

import darkstar.client.input.MouseState;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Element;
import java.util.function.DoubleConsumer;

/** A bar with a knob that the mouse can drag. */
final class Slider {
    private static final float THICKNESS = 7;

    /** A press this far outside the bar still takes hold of it. */
    private static final float REACH = 9;

    private boolean dragging;

    /** The knob is at {@code share}, from 0 to 1. While it is dragged, {@code onDrag} is given the pointer's share. */
    Element layout(Ui ui, float share, DoubleConsumer onDrag) {
        Element slider = bar -> {
            ui.bar(bar, share, Palette.STAR);
            ui.canvas().disc(bar.x() + bar.width() * Math.min(1, share), bar.centreY(), THICKNESS, Palette.TEXT);
            MouseState pointer = ui.input().pointer();
            dragging = pointer.isPressedIn(bar.inset(-REACH)) || (dragging && pointer.isLeftHeld());
            if (dragging) {
                onDrag.accept(Math.max(0, Math.min(1, (pointer.x() - bar.x()) / bar.width())));
            }
        };
        return slider.withHeight(THICKNESS);
    }
}
