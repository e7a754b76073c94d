package darkstar.client.ui;

import darkstar.core.state.Side;
import darkstar.core.state.Upgrade;
import darkstar.render3d.canvas.Canvas;

/** The game's small pictures, each drawn round a point and about {@code size} to every side of it. */
public enum Icon {
    /** The first side's emblem is a triangle and the second's a square, so that no side is told by colour alone. */
    FIRST(true, 0, -1, 1, 0.8f, -1, 0.8f),
    SECOND(true, -0.8f, -0.8f, 0.8f, -0.8f, 0.8f, 0.8f, -0.8f, 0.8f),
    HULL(true, 0, -1, 0.85f, -0.65f, 0.7f, 0.4f, 0, 1, -0.7f, 0.4f, -0.85f, -0.65f),
    FUEL(true, 0, -1, 0.65f, 0.15f, 0.6f, 0.65f, 0.22f, 0.95f, -0.22f, 0.95f, -0.6f, 0.65f, -0.65f, 0.15f),
    REPAIR(false, 0, -0.8f, 0, 0.8f, 0, 0, -0.8f, 0, 0.8f, 0),
    ENGINE(false, -0.9f, -0.7f, -0.2f, 0, -0.9f, 0.7f, 0.1f, 0.7f, 0.9f, 0, 0.1f, -0.7f, -0.9f, -0.7f),
    CALIBRE(true, 0, -1, 0.45f, -0.35f, 0.45f, 1, -0.45f, 1, -0.45f, -0.35f),
    MAGAZINE(false, -0.7f, -0.8f, -0.7f, 0.8f, 0, 0.8f, 0, -0.8f, 0, 0.8f, 0.7f, 0.8f, 0.7f, -0.8f),
    COMPUTER(false, -0.9f, 0.8f, -0.6f, -0.1f, -0.1f, -0.6f, 0.45f, -0.6f, 0.9f, 0.1f, 0.3f, 0, 0.9f, 0.1f, 1, -0.5f),
    TRACTOR(false, -0.65f, -0.85f, -0.65f, 0.3f, -0.3f, 0.8f, 0.3f, 0.8f, 0.65f, 0.3f, 0.65f, -0.85f);

    private final boolean filled;

    @SuppressWarnings("ImmutableEnumChecker") // It is never written, or handed out.
    private final float[] points;

    Icon(boolean filled, float... points) {
        this.filled = filled;
        this.points = points;
    }

    public static Icon of(Side side) {
        return side == Side.P1 ? FIRST : SECOND;
    }

    public static Icon of(Upgrade upgrade) {
        return switch (upgrade) {
            case REPAIR -> REPAIR;
            case ENGINE -> ENGINE;
            case TANK -> FUEL;
            case ARMOUR -> HULL;
            case CALIBRE -> CALIBRE;
            case MAGAZINE -> MAGAZINE;
            case COMPUTER -> COMPUTER;
            case TRACTOR -> TRACTOR;
        };
    }

    public void draw(Canvas canvas, float x, float y, float size, int colour) {
        if (filled) {
            canvas.polygon(colour, placed(x, y, size, points.length));
        } else {
            canvas.line(0.28f * size, colour, placed(x, y, size, points.length));
        }
    }

    public void outline(Canvas canvas, float x, float y, float size, float width, int colour) {
        canvas.line(width, colour, placed(x, y, size, points.length + 4));
    }

    private float[] placed(float x, float y, float size, int length) {
        float[] placed = new float[length];
        for (int i = 0; i < length; i++) {
            placed[i] = (i % 2 == 0 ? x : y) + size * points[i % points.length];
        }
        return placed;
    }
}
