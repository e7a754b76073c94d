package darkstar.render3d.display;

/** The top left corner and the size of a window's content, in the desktop's coordinates. */
public record WindowPlacement(int x, int y, int width, int height, boolean maximised) {
    /** This placement, shrunk and moved as little as will keep it inside an area. */
    WindowPlacement within(int left, int top, int areaWidth, int areaHeight) {
        int wide = Math.max(1, Math.min(width, areaWidth));
        int high = Math.max(1, Math.min(height, areaHeight));
        return new WindowPlacement(
                Math.max(left, Math.min(x, left + areaWidth - wide)),
                Math.max(top, Math.min(y, top + areaHeight - high)),
                wide,
                high,
                maximised);
    }
}
