package darkstar.client.lesson;

import darkstar.client.hud.BodySymbol;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.BodyKind;
import darkstar.core.lesson.Lesson;
import darkstar.danmaku.math.Trig;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.canvas.Canvas;
import darkstar.render3d.scene.Colours;

/** Draws one face of the lessons' cube, on a square of {@link #SIZE} units. */
final class LessonCubeFace {
    static final float SIZE = 320;

    private static final float X = SIZE / 2;
    private static final float Y = 138;

    private LessonCubeFace() {}

    static void draw(Ui ui, Lesson lesson, int number, boolean passed) {
        Box face = ui.bounds();
        int edge = passed ? Palette.SAFE : Palette.STAR;
        ui.canvas().gradient(face, 0xFF1D1640, 0xFF0E0B22);
        ui.canvas().outline(face.inset(2), 0, 5, edge);
        drawEmblem(ui.canvas(), lesson);
        Layout.column(4)
                .padding(8, 22)
                .add(Widgets.nameAndValue(
                                Text.label(ui, "LESSON " + number),
                                Text.label(ui, passed ? "DONE" : "").colour(edge))
                        .padding(14, 0))
                .spring()
                .add(Text.title(ui, lesson.title).centred())
                .add(24, Text.small(ui, lesson.about).centred())
                .draw(face);
    }

    private static void drawEmblem(Canvas canvas, Lesson lesson) {
        switch (lesson) {
            case FLY -> {
                canvas.line(3, Palette.FAINT, X - 80, Y + 55, X - 30, Y + 30, X - 8, Y + 8);
                ship(canvas, X + 8, Y - 8, 26, Palette.CYAN);
                canvas.ring(X + 62, Y - 50, 17, 3, Palette.SAFE);
            }
            case BEND -> {
                star(canvas, Y + 16, 36);
                canvas.line(3, Palette.CYAN, arc(95, 85));
                ship(canvas, X - 98, Y + 38, 14, Palette.CYAN);
                canvas.disc(X + 95, Y + 30, 9, Palette.AMBER);
            }
            case MINE -> {
                canvas.polygon(
                        0xFF8C8798,
                        X - 70,
                        Y,
                        X - 52,
                        Y - 44,
                        X - 8,
                        Y - 52,
                        X + 18,
                        Y - 14,
                        X + 2,
                        Y + 38,
                        X - 46,
                        Y + 44);
                for (int bit = 0; bit < 5; bit++) {
                    canvas.fill(
                            Box.centred(X + 58 + 20 * Trig.sin(140.0 * bit), Y - 44 + 21 * bit, 12, 12),
                            3,
                            Palette.SCRAP);
                }
            }
            case PULSE -> {
                star(canvas, Y, 26);
                for (int wave = 1; wave <= 3; wave++) {
                    canvas.ring(X, Y, 28 + 16 * wave, 3, Colours.fade(Palette.STAR, 1 - 0.27f * wave));
                }
            }
            case DODGE -> {
                for (int cell = 0; cell < 7 * 5; cell++) {
                    int column = cell % 7 - 3;
                    int row = cell / 7 - 2;
                    if (Math.abs(column - 1) + Math.abs(row) > 1) {
                        canvas.disc(X + 27 * column, Y + 27 * row, 8, Palette.AMBER);
                    }
                }
                ship(canvas, X + 27, Y, 15, Palette.CYAN);
            }
            case BODIES -> {
                canvas.line(3, Palette.CYAN, X - 88, Y + 44, X - 42, Y - 22);
                canvas.line(3, Palette.CYAN, X + 38, Y + 30, X + 84, Y - 36);
                BodySymbol.draw(canvas, BodyKind.WORMHOLE, X - 42, Y - 22, 24, Palette.SAFE);
                BodySymbol.draw(canvas, BodyKind.WORMHOLE, X + 38, Y + 30, 24, Palette.SAFE);
                BodySymbol.draw(canvas, BodyKind.GAS_GIANT, X + 22, Y - 46, 20, Palette.STAR);
                ship(canvas, X - 96, Y + 54, 14, Palette.CYAN);
                canvas.disc(X + 90, Y - 45, 9, Palette.AMBER);
            }
            case WEAPONS -> {
                canvas.line(3, Palette.CYAN, X - 84, Y + 42, X - 5, Y - 4);
                for (int degrees = 20; degrees <= 100; degrees += 20) {
                    float x = X - 5 + 82 * Trig.sin(degrees);
                    float y = Y - 4 - 72 * Trig.cos(degrees);
                    canvas.line(2, Colours.fade(Palette.AMBER, 0.6f), X - 5, Y - 4, x, y);
                    canvas.disc(x, y, 6, Palette.AMBER);
                }
                canvas.ring(X - 5, Y - 4, 14, 3, Palette.TEXT);
                ship(canvas, X - 96, Y + 52, 14, Palette.CYAN);
            }
            case DUEL -> {
                star(canvas, Y, 34);
                ship(canvas, X - 82, Y + 34, 22, Palette.CYAN);
                ship(canvas, X + 82, Y - 34, -22, Palette.AMBER);
            }
        }
    }

    private static void star(Canvas canvas, float y, float radius) {
        canvas.disc(X, y, radius, Palette.INK);
        canvas.ring(X, y, radius, 4, Palette.STAR);
    }

    /** Draws a ship heading up and to the right, or the other way for a negative size. */
    private static void ship(Canvas canvas, float x, float y, float size, int colour) {
        canvas.polygon(
                colour, x + 0.8f * size, y - 0.8f * size, x + 0.1f * size, y + size, x - 0.2f * size, y + 0.2f * size);
        canvas.polygon(
                Colours.mix(colour, Palette.INK, 0.35f),
                x + 0.8f * size,
                y - 0.8f * size,
                x - 0.2f * size,
                y + 0.2f * size,
                x - size,
                y - 0.1f * size);
    }

    private static float[] arc(float halfWidth, float height) {
        float[] points = new float[2 * 21];
        for (int i = 0; i <= 20; i++) {
            float across = 0.9f * (i / 10f - 1);
            points[2 * i] = X + halfWidth * across;
            points[2 * i + 1] = Y + 30 - height * (1 - across * across);
        }
        return points;
    }
}
