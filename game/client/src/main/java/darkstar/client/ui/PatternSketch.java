package darkstar.client.ui;

import darkstar.danmaku.Laser;
import darkstar.danmaku.Rehearsal;
import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.Pattern;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.canvas.Canvas;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** A barrage's icon: a few dots, where its first wave crosses its target, as seen from the front. */
final class PatternSketch {
    private static final int CELLS = 7;
    private static final int WAVE_TICKS = 24;
    private static final Rehearsal.Conditions CONDITIONS = new Rehearsal.Conditions(40, 0.5f, 0, 0, 360, 4000, 0.5f, 1);

    /** Only the thread that draws uses it. */
    private static final Map<Pattern, BitSet> SKETCHES = new WeakHashMap<>();

    private PatternSketch() {}

    static void draw(Canvas canvas, Box square, Pattern pattern, int colour) {
        BitSet cells = SKETCHES.computeIfAbsent(pattern, PatternSketch::sketch);
        float cell = Math.min(square.width(), square.height()) / CELLS;
        for (int i = cells.nextSetBit(0); i >= 0; i = cells.nextSetBit(i + 1)) {
            int column = i % CELLS - CELLS / 2;
            int row = i / CELLS - CELLS / 2;
            canvas.disc(square.centreX() + column * cell, square.centreY() + row * cell, 0.42f * cell, colour);
        }
    }

    private static BitSet sketch(Pattern pattern) {
        List<Vec3> wave = firstWave(pattern);
        float extent = 4;
        for (Vec3 at : wave) {
            extent = Math.max(extent, Math.max(Math.abs(at.x()), Math.abs(at.y())));
        }
        // The middle of a wide wave is where it differs from the others.
        float scale = (CELLS - 1) / 2f / Math.min(extent, 12);
        BitSet cells = new BitSet();
        for (Vec3 at : wave) {
            int column = CELLS / 2 - Math.round(at.x() * scale);
            int row = CELLS / 2 - Math.round(at.y() * scale);
            if (Math.min(column, row) >= 0 && Math.max(column, row) < CELLS) {
                cells.set(row * CELLS + column);
            }
        }
        if (cells.isEmpty()) {
            cells.set(CELLS * CELLS / 2);
        }
        return cells;
    }

    private static List<Vec3> firstWave(Pattern pattern) {
        Rehearsal rehearsal = new Rehearsal(pattern, CONDITIONS);
        float plane = 0.75f * CONDITIONS.range();
        List<Vec3> wave = new ArrayList<>();
        for (int left = WAVE_TICKS; left > 0 && rehearsal.field().isLive(); left -= wave.isEmpty() ? 0 : 1) {
            rehearsal.tick(Vec3.ZERO);
            rehearsal.field().forEach((x, y, z, dx, dy, dz, radius, look, side, life) -> {
                if ((z < plane) != (z - dz < plane)) {
                    wave.add(new Vec3(x, y, z));
                }
            });
            for (Laser laser : rehearsal.field().lasers()) {
                if (laser.direction().z() > 0.1f) {
                    float along =
                            (plane - laser.origin().z()) / laser.direction().z();
                    wave.add(laser.origin().plus(laser.direction(), along));
                }
            }
        }
        return wave;
    }
}
