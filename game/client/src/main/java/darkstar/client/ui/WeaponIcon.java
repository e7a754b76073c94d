package darkstar.client.ui;

import darkstar.core.content.Barrage;
import darkstar.core.content.Munition;
import darkstar.core.content.Weapon;
import darkstar.core.content.WeaponSymbol;
import darkstar.danmaku.math.Trig;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.canvas.Canvas;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Draws weapons' icons. Each is laid out from -1 to 1, with y downwards, and is legible 24 pixels wide. */
public final class WeaponIcon {
    private static final float SATURATION = 0.66f;
    private static final float STROKE = 0.2f;

    /** A filled polygon or a line, as x and y in turn. A polygon ends where it starts. */
    @SuppressWarnings("ArrayRecordComponent") // Shapes are never compared.
    private record Shape(boolean filled, float[] points) {}

    private final List<Shape> shapes = new ArrayList<>();

    private WeaponIcon(WeaponSymbol symbol) {
        paint(symbol);
    }

    /** Draws a weapon's or a barrage's icon in its own colour. Null stands for the plain shell. */
    public static void draw(Canvas canvas, Box square, @Nullable Munition munition) {
        draw(canvas, square, munition, colour(munition));
    }

    public static void draw(Canvas canvas, Box square, @Nullable Munition munition, int colour) {
        if (munition instanceof Barrage barrage) {
            BarrageIcon.draw(canvas, square, barrage.pattern(), colour);
        } else {
            float unit = Math.min(square.width(), square.height()) / 2;
            for (Shape shape :
                    new WeaponIcon(munition instanceof Weapon weapon ? weapon.icon() : WeaponSymbol.SHELL).shapes) {
                float[] placed = new float[shape.points().length];
                for (int i = 0; i < placed.length; i++) {
                    placed[i] = (i % 2 == 0 ? square.centreX() : square.centreY()) + unit * shape.points()[i];
                }
                if (shape.filled()) {
                    canvas.polygon(colour, placed);
                } else {
                    canvas.line(STROKE * unit, colour, placed);
                }
            }
        }
    }

    /** The lines of a weapon's icon, each as x and y in turn, for drawing it in the world. */
    public static List<float[]> outlines(Weapon weapon) {
        return new WeaponIcon(weapon.icon()).shapes.stream().map(Shape::points).toList();
    }

    /** A weapon's hue, pale enough to read against the sky. The plain shell is white, and barrages share one colour. */
    public static int colour(@Nullable Munition munition) {
        if (munition instanceof Weapon weapon) {
            return 0xFF000000 | channel(weapon, 5) << 16 | channel(weapon, 3) << 8 | channel(weapon, 1);
        }
        return munition == null ? Palette.TEXT : Palette.STAR;
    }

    private static int channel(Weapon weapon, int offset) {
        float sextant = (offset + weapon.hue() / 60f) % 6;
        return Math.round(255 * (1 - SATURATION * Math.max(0, Math.min(1, Math.min(sextant, 4 - sextant)))));
    }

    private void paint(WeaponSymbol symbol) {
        switch (symbol) {
            case SHELL -> disc(0.35f, -0.35f, 0.42f).fill(-0.9f, 0.9f, 0.05f, -0.6f, 0.6f, -0.05f);
            case SLUG ->
                fill(0, -1, 0.35f, -0.65f, 0.5f, -0.2f, 0.5f, 0.5f, -0.5f, 0.5f, -0.5f, -0.2f, -0.35f, -0.65f)
                        .line(-0.6f, 0.8f, 0.6f, 0.8f);
            case FAN ->
                line(0, 0.9f, 0, -0.6f)
                        .line(-0.7f, -0.35f, 0, 0.9f, 0.7f, -0.35f)
                        .disc(0, -0.72f, 0.26f)
                        .disc(-0.73f, -0.4f, 0.26f)
                        .disc(0.73f, -0.4f, 0.26f);
            case CLUSTER ->
                disc(0, 0, 0.27f).around(6, 0, angle -> disc(0.7f * Trig.cos(angle), 0.7f * Trig.sin(angle), 0.26f));
            case NOVA -> star(8, 1, 0.42f);
            case SEEKER -> ring(0, 0, 0.64f).disc(0, 0, 0.2f).spokes(4, 0, 0.42f, 1);
            case SKIPPER ->
                line(-0.9f, -0.7f, -0.2f, 0.55f, 0.5f, -0.4f)
                        .disc(0.6f, -0.55f, 0.34f)
                        .line(-0.9f, 0.85f, 0.6f, 0.85f);
            case DRILL ->
                fill(-0.72f, -0.95f, 0.72f, -0.95f, 0.62f, -0.65f, -0.53f, -0.4f)
                        .fill(-0.46f, -0.2f, 0.54f, -0.42f, 0.39f, -0.02f, -0.33f, 0.15f)
                        .fill(-0.25f, 0.36f, 0.31f, 0.22f, 0, 1);
            case LANCE ->
                fill(1, -1, -0.25f, 0.55f, -0.55f, 0.25f)
                        .line(-0.9f, 0.9f, -0.4f, 0.4f)
                        .line(-0.8f, 0.05f, -0.05f, 0.8f);
            case ORBITER -> disc(0, 0, 0.3f).arc(0.72f, 0.72f, 0, 290).disc(0.45f, -0.58f, 0.3f);
            case RAM ->
                fill(
                                -0.95f, -0.28f, -0.25f, -0.28f, -0.25f, -0.7f, 0.48f, 0, -0.25f, 0.7f, -0.25f, 0.28f,
                                -0.95f, 0.28f)
                        .fill(0.58f, -0.9f, 0.95f, -0.9f, 0.95f, 0.9f, 0.58f, 0.9f);
            case HARPOON ->
                line(-0.55f, 0.55f, 0.5f, -0.5f)
                        .fill(0.95f, -0.95f, 0.65f, 0.35f, 0.42f, -0.42f, -0.35f, -0.65f)
                        .ring(-0.68f, 0.68f, 0.2f);
            case LEECH ->
                line(-0.95f, -0.7f, 0.95f, -0.7f)
                        .fill(-0.8f, -0.7f, -0.15f, -0.7f, -0.5f, 0.55f)
                        .fill(0.15f, -0.7f, 0.8f, -0.7f, 0.5f, 0.55f)
                        .disc(0, 0.72f, 0.24f);
            case MINE ->
                disc(0, 0, 0.55f)
                        .spokes(6, 30, 0, 0.8f)
                        .around(6, 30, angle -> disc(0.82f * Trig.cos(angle), 0.82f * Trig.sin(angle), 0.17f));
            case WELL -> arc(0.05f, 0.95f, 0, 760);
            case SHIELD ->
                line(
                                0, -0.9f, 0.75f, -0.6f, 0.65f, 0.35f, 0, 0.92f, -0.65f, 0.35f, -0.75f, -0.6f, 0, -0.9f,
                                0.75f, -0.6f)
                        .fill(0, -0.9f, 0.75f, -0.6f, 0.65f, 0.35f, 0, 0.92f);
            case BLINK -> fill(0.45f, -1, -0.65f, 0.18f, -0.08f, 0.18f, -0.45f, 1, 0.65f, -0.22f, 0.08f, -0.22f);
        }
    }

    private WeaponIcon fill(float... corners) {
        float[] closed = Arrays.copyOf(corners, corners.length + 2);
        System.arraycopy(corners, 0, closed, corners.length, 2);
        shapes.add(new Shape(true, closed));
        return this;
    }

    private WeaponIcon line(float... points) {
        shapes.add(new Shape(false, points));
        return this;
    }

    private WeaponIcon disc(float x, float y, float radius) {
        shapes.add(new Shape(true, circle(x, y, radius)));
        return this;
    }

    private WeaponIcon ring(float x, float y, float radius) {
        return line(circle(x, y, radius));
    }

    private static float[] circle(float x, float y, float radius) {
        int steps = radius < 0.35f ? 12 : 24;
        float[] points = new float[2 * (steps + 1)];
        for (int i = 0; i <= steps; i++) {
            putPolar(points, i, radius, 360f * i / steps);
            points[2 * i] += x;
            points[2 * i + 1] += y;
        }
        return points;
    }

    /** An arc about the middle, or a spiral if its two radii differ. Angles are in degrees. */
    private WeaponIcon arc(float firstRadius, float lastRadius, float from, float to) {
        int steps = Math.round((to - from) / 15);
        float[] points = new float[2 * (steps + 1)];
        for (int i = 0; i <= steps; i++) {
            float share = (float) i / steps;
            putPolar(points, i, firstRadius + (lastRadius - firstRadius) * share, from + (to - from) * share);
        }
        return line(points);
    }

    private WeaponIcon star(int tips, float outer, float inner) {
        float[] points = new float[4 * tips];
        for (int i = 0; i < 2 * tips; i++) {
            putPolar(points, i, i % 2 == 0 ? outer : inner, 180f * i / tips);
        }
        return fill(points);
    }

    private WeaponIcon spokes(int count, float first, float inner, float outer) {
        return around(
                count,
                first,
                angle -> line(
                        inner * Trig.cos(angle),
                        inner * Trig.sin(angle),
                        outer * Trig.cos(angle),
                        outer * Trig.sin(angle)));
    }

    private WeaponIcon around(int count, float first, Consumer<Float> atAngle) {
        for (int i = 0; i < count; i++) {
            atAngle.accept(first + 360f * i / count);
        }
        return this;
    }

    private static void putPolar(float[] points, int index, float radius, float degrees) {
        points[2 * index] = radius * Trig.cos(degrees);
        points[2 * index + 1] = radius * Trig.sin(degrees);
    }
}
