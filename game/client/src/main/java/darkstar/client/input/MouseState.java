package darkstar.client.input;

import darkstar.render3d.canvas.Box;

/** The mouse in this frame, in the interface's units. */
public final class MouseState {
    final WheelSteps steps = new WheelSteps();
    float x = -1;
    float y = -1;
    float dx;
    float dy;
    float wheel;
    boolean leftHeld;
    boolean rightHeld;
    boolean clicked;
    boolean wentDown;

    void beginFrame() {
        dx = 0;
        dy = 0;
        wheel = 0;
        clicked = false;
        wentDown = false;
    }

    void moveTo(float toX, float toY) {
        dx += toX - x;
        dy += toY - y;
        x = toX;
        y = toY;
    }

    /** Whether the left button went down in this frame, though the click may have been taken. */
    public boolean didLeftGoDown() {
        return wentDown;
    }

    public float x() {
        return x;
    }

    public float y() {
        return y;
    }

    public float dx() {
        return dx;
    }

    public float dy() {
        return dy;
    }

    public boolean hasMoved() {
        return dx != 0 || dy != 0;
    }

    /** Notches, positive away from the player. A trackpad sends fractions. */
    public float wheel() {
        return wheel;
    }

    /** Whole notches, for moving through a list. Fractions add up from frame to frame. */
    public int wheelRows() {
        return steps.rows();
    }

    /** 1 or -1 for each notch of a wheel, or once for a whole swipe of a trackpad, and otherwise 0. */
    public int wheelPages() {
        return steps.pages();
    }

    public boolean isLeftHeld() {
        return leftHeld;
    }

    public boolean isRightHeld() {
        return rightHeld;
    }

    /** Whether the left button went down in the box, leaving it held so that a drag can follow. */
    public boolean isPressedIn(Box box) {
        return clicked && isOver(box);
    }

    public boolean isOver(Box box) {
        return box.contains(x, y);
    }

    /** Whether the left button went down in the box. A click is taken once, so nothing underneath sees it too. */
    public boolean takeClick(Box box) {
        boolean taken = isPressedIn(box);
        clicked &= !taken;
        leftHeld &= !taken;
        return taken;
    }
}
