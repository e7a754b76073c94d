package darkstar.client.ui;

import darkstar.danmaku.Laser;
import darkstar.danmaku.Rehearsal;
import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.Pattern;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.canvas.Canvas;
import darkstar.render3d.scene.Colours;
import java.util.BitSet;
import java.util.Map;
import java.util.WeakHashMap;

/** A barrage's icon: a ring round a few dots, where its first wave crosses its target, as seen from the front. */
final class BarrageIcon {
    private static final int CELLS = 7;
    private static final float CELL_UNITS = 3;

    /** So many dots make a figure, and it is finished so many ticks later. */
    private static final int FIGURE = 9;

    private static final int LAST_TICKS = 4;
    private static final Rehearsal.Conditions CONDITIONS = new Rehearsal.Conditions(40, 0.5f, 0, 0, 360, 4000, 0.5f, 1);

    /** Only the thread that draws uses it. */
    private static final Map<Pattern, BitSet> SKETCHES = new WeakHashMap<>();

    private BarrageIcon() {}

    static void draw(Canvas canvas, Box square, Pattern pattern, int colour) {
        BitSet cells = SKETCHES.computeIfAbsent(pattern, BarrageIcon::sketch);
        float cell = Math.min(square.width(), square.height()) / (CELLS + 1.4f);
        canvas.ring(
                square.centreX(),
                square.centreY(),
                0.5f * (CELLS + 1.4f) * cell,
                0.3f * cell,
                Colours.fade(colour, 0.7f));
        for (int i = cells.nextSetBit(0); i >= 0; i = cells.nextSetBit(i + 1)) {
            int column = i % CELLS - CELLS / 2;
            int row = i / CELLS - CELLS / 2;
            canvas.disc(square.centreX() + column * cell, square.centreY() + row * cell, 0.46f * cell, colour);
        }
    }

    /** It gathers until the dots make a figure, since many patterns open with a lone bullet. */
    private static BitSet sketch(Pattern pattern) {
        Rehearsal rehearsal = new Rehearsal(pattern, CONDITIONS);
        float plane = 0.75f * CONDITIONS.range();
        BitSet cells = new BitSet();
        for (int left = LAST_TICKS;
                left > 0 && rehearsal.field().isLive();
                left -= cells.cardinality() < FIGURE ? 0 : 1) {
            rehearsal.tick(Vec3.ZERO);
            rehearsal.field().forEach((x, y, z, dx, dy, dz, radius, look, side, life) -> {
                if ((z < plane) != (z - dz < plane)) {
                    mark(cells, x, y);
                }
            });
            for (Laser laser : rehearsal.field().lasers()) {
                if (laser.direction().z() > 0.1f) {
                    Vec3 at = laser.origin()
                            .plus(
                                    laser.direction(),
                                    (plane - laser.origin().z())
                                            / laser.direction().z());
                    mark(cells, at.x(), at.y());
                }
            }
        }
        return cells;
    }

    private static void mark(BitSet cells, float x, float y) {
        int right = -Math.round(x / CELL_UNITS);
        int down = -Math.round(y / CELL_UNITS);
        if (right * right + down * down <= CELLS * CELLS / 4) {
            cells.set((down + CELLS / 2) * CELLS + right + CELLS / 2);
        }
    }
}
