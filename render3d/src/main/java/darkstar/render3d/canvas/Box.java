package darkstar.render3d.canvas;

/** An upright rectangle. */
public record Box(float x, float y, float width, float height) {
    public static Box centred(float centreX, float centreY, float width, float height) {
        return new Box(centreX - width / 2, centreY - height / 2, width, height);
    }

    public float right() {
        return x + width;
    }

    public float bottom() {
        return y + height;
    }

    public float centreX() {
        return x + width / 2;
    }

    public float centreY() {
        return y + height / 2;
    }

    public boolean contains(float pointX, float pointY) {
        return pointX >= x && pointX < right() && pointY >= y && pointY < bottom();
    }

    public boolean overlaps(Box other) {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    public Box inset(float margin) {
        return new Box(x + margin, y + margin, width - 2 * margin, height - 2 * margin);
    }

    /** A strip of the full width, {@code down} from the top. */
    public Box row(float down, float rowHeight) {
        return new Box(x, y + down, width, rowHeight);
    }

    /** A strip of the full height, {@code across} from the left. */
    public Box column(float across, float columnWidth) {
        return new Box(x + across, y, columnWidth, height);
    }
}
