package darkstar.client.ui.layout;

import darkstar.render3d.canvas.Box;

/** The edge, corner or middle of an area at which something smaller is placed. */
public enum Anchor {
    TOP_LEFT(0, 0),
    TOP(0.5f, 0),
    TOP_RIGHT(1, 0),
    LEFT(0, 0.5f),
    CENTRE(0.5f, 0.5f),
    RIGHT(1, 0.5f),
    BOTTOM_LEFT(0, 1),
    BOTTOM(0.5f, 1),
    BOTTOM_RIGHT(1, 1);

    /** The share of the spare width that goes on the left. */
    private final float across;

    /** The share of the spare height that goes above. */
    private final float down;

    Anchor(float across, float down) {
        this.across = across;
        this.down = down;
    }

    public Box place(Box area, float width, float height) {
        return new Box(
                area.x() + across * (area.width() - width), area.y() + down * (area.height() - height), width, height);
    }
}
