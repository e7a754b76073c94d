package darkstar.client.scene.shots;

import darkstar.client.scene.materials.BatchShapes;
import darkstar.core.content.ShellLook;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.motion.Ease;
import darkstar.render3d.scene.Colours;
import java.util.List;

/** Draws trails. Each is worked out afresh from its path, so it holds still in a pause and is there after a seek. */
final class TrailView {
    private static final int WHITE = 0xFFFFFFFF;
    private static final int SMOKE = 0xFFB8C4C0;
    private static final int FIRE = 0xFFFF7A2A;

    /** Marks that are nearer the eye than this fade out, since they would hide the shell. */
    private static final float NEAR = 26;

    private final BatchShapes strokes;

    // The piece in hand, which is one tick of flight.
    private int index;
    private Vec3 from = Vec3.ZERO;
    private Vec3 to = Vec3.ZERO;
    private Vec3 way = Vec3.UP;
    private float age;

    /** From 1 at the shell to 0 at the trail's far end. */
    private float left;

    private float opacity;

    TrailView(BatchShapes strokes) {
        this.strokes = strokes;
    }

    void draw(ShellTrail trail, Vec3 eye, float clock) {
        List<Vec3> points = trail.path().points();
        int ticks = ticksShown(trail.style);
        float strength = 1 - trail.secondsSinceEnd() / ShellTrails.SECONDS_TO_FADE;
        for (index = Math.max(0, points.size() - 1 - ticks); index < points.size() - 1; index++) {
            age = points.size() - 2 - index + trail.secondsSinceEnd() * Body.TICKS_PER_SECOND;
            left = 1 - age / ticks;
            if (left > 0 && trail.path().fliesFrom(index)) {
                from = points.get(index);
                to = points.get(index + 1);
                way = to.minus(from).unitOr(way);
                opacity = strength * Ease.LINEAR.at(2 * from.distance(eye) / NEAR - 0.8f);
                drawPiece(trail.style, trail.colour, clock);
            }
        }
    }

    private static int ticksShown(ShellLook.Trail style) {
        return switch (style) {
            case NONE -> 0;
            case FLAME, BOULDER, LIGHTNING -> 50;
            case RIBBON, TRACER, CHEVRONS, SPARKS, STARS, HELIX, HOOPS, WAVE, DASHES, VORTEX -> 90;
            case SMOKE, BEADS -> 150;
            case BEAM, COMET, CHAIN -> 600;
        };
    }

    private void drawPiece(ShellLook.Trail style, int colour, float clock) {
        switch (style) {
            case NONE -> {}
            case RIBBON -> ribbon(0.6f, colour);
            case TRACER -> {
                ribbon(1.1f, colour);
                strokes.beam(from, to, 0.4f * left, faded(WHITE, left * left));
            }
            case CHEVRONS -> chevrons(colour);
            case SPARKS -> sparks(colour);
            case STARS -> stars(colour, clock);
            case SMOKE -> {
                strokes.ring(
                        drifted(0, 0.02f), 0.9f + 0.03f * age, 1, faded(Colours.mix(SMOKE, colour, left), 0.3f * left));
                strokes.beam(from, to, 0.7f, faded(colour, 1 - age / 9));
            }
            case FLAME -> {
                ribbon(1.7f, colour);
                strokes.glow(drifted(0, 0.08f), 2.2f * left, faded(FIRE, 0.6f * left));
            }
            case BEADS -> beads(colour);
            case HELIX -> {
                strand(34, 0, 1.1f + 0.02f * age, 1, colour);
                strand(34, 180, 1.1f + 0.02f * age, 1, Colours.mix(colour, WHITE, 0.6f));
            }
            case BEAM -> beam(colour);
            case COMET -> {
                strokes.beam(from, to, 0.35f + 2.2f / (1 + age / 25), faded(colour, 0.75f * left));
                strokes.line(from, to, 1.6f, faded(colour, left));
                if (age < 70) {
                    strokes.glow(drifted(0, 0.07f), 0.7f, faded(Colours.mix(colour, WHITE, 0.5f), 1 - age / 70));
                }
            }
            case HOOPS -> {
                if (index % 4 == 0) {
                    strokes.hoop(
                            from, way, 1.8f + 4 * Ease.CUBIC.out().at(1 - left), 1 + 3 * left, faded(colour, left));
                }
            }
            case CHAIN -> chain(colour);
            case BOULDER -> {
                strokes.glow(drifted(0, 0.05f), 1 + 4 * left, faded(FIRE, 0.3f * left));
                strokes.ring(drifted(1, 0.2f), 0.6f, 1, faded(colour, left));
            }
            case WAVE -> {
                strand(42, 0, 2.2f, 0, colour);
                if (index % 4 == 0) {
                    strokes.glow(from.plus(Vec3.UP, -0.004f * age * age), 0.9f, faded(colour, left));
                }
            }
            case DASHES -> {
                if (index % 3 < 2) {
                    strokes.line(from, to, 4.5f, faded(index % 6 < 3 ? colour : WHITE, left));
                }
            }
            case VORTEX -> vortex(colour);
            case LIGHTNING -> lightning(colour, (int) (12 * clock));
        }
    }

    private void ribbon(float radius, int colour) {
        strokes.beam(from, to, 0.15f + radius * left * left, faded(colour, left * left));
        strokes.line(from, to, 1.2f, faded(colour, 0.6f * left));
    }

    private void chevrons(int colour) {
        strokes.line(from, to, 1.4f, faded(colour, 0.7f * left));
        for (int side = -1; side <= 1 && index % 3 == 0; side += 2) {
            strokes.beam(from, from.plus(way, -1.8f).plus(way.right(), 1.3f * side), 0.3f, faded(colour, left));
        }
    }

    private void sparks(int colour) {
        strokes.line(from, to, 1.2f, faded(colour, 0.5f * left));
        for (int spark = 0; spark < 2 && age < 45; spark++) {
            Vec3 outwards = BatchShapes.scatter(2 * index + spark);
            Vec3 at = from.plus(outwards, 5 * Ease.CUBIC.out().at(age / 45));
            int light = faded(spark == 0 ? colour : Colours.mix(colour, WHITE, 0.6f), 1 - age / 45);
            strokes.beam(at, at.plus(outwards, 1.5f), 0.2f, light & 0xFFFFFF, light);
        }
    }

    private void stars(int colour, float clock) {
        strokes.beam(from, to, 1.6f * left, faded(colour, 0.3f * left));
        if (index % 2 == 0) {
            float twinkle = 0.7f + 0.3f * Trig.sin(500 * clock + 97f * index);
            strokes.glint(drifted(0, 0.07f), 3.6f * twinkle * left, faded(colour, 1));
        }
    }

    private void beads(int colour) {
        strokes.line(from, to, 1.2f, faded(colour, 0.45f * left));
        if (index % 4 == 0) {
            strokes.ring(from, 0.6f + 1.1f * left, 0.22f, faded(colour, left));
        }
    }

    /** A line that winds round the path by so many degrees a tick. At a {@code depth} of 0 it only sways. */
    private void strand(float winding, float phase, float radius, float depth, int colour) {
        Vec3 right = way.right().times(radius);
        Vec3 up = right.cross(way).times(depth);
        Vec3 last = from;
        for (int half = 0; half <= 2; half++) {
            float angle = phase + winding * (index + half / 2f);
            Vec3 next = from.plus(to.minus(from), half / 2f)
                    .plus(right, Trig.cos(angle))
                    .plus(up, Trig.sin(angle));
            if (half > 0) {
                strokes.beam(last, next, (0.9f - 0.55f * depth) * (0.3f + 0.7f * left), faded(colour, left));
            }
            last = next;
        }
    }

    private void beam(int colour) {
        strokes.beam(from, to, 5.5f * opacity, faded(colour, 0.75f));
        strokes.beam(from, to, 1.6f * opacity, faded(WHITE, 1));
        if (index > 0 && index < 24) {
            strokes.hoop(from, way, 4 + 5 * Ease.CUBIC.out().at(age / 50), 1.6f, faded(colour, 1 - age / 70));
        }
    }

    /** Every other link is seen edge on. */
    private void chain(int colour) {
        int steel = faded(Colours.mix(colour, WHITE, 0.35f), 0.9f);
        if (index % 2 == 0) {
            strokes.line(from, to, 2.4f, steel);
            return;
        }
        for (int side = -1; side <= 1; side += 2) {
            Vec3 corner = from.plus(to.minus(from), 0.5f).plus(way.right(), 0.7f * side);
            strokes.line(from.plus(way, -0.4f), corner, 2, steel);
            strokes.line(corner, to.plus(way, 0.4f), 2, steel);
        }
    }

    private void vortex(int colour) {
        strokes.beam(from, to, 0.2f + 0.5f * left, faded(colour, 0.6f * left));
        if (age < 50) {
            float radius = 6 * (1 - age / 50);
            float angle = 137f * index + 5 * age;
            int light = faded(colour, Math.min(1, age / 6));
            strokes.beam(
                    from.plus(BatchShapes.round(way, angle), radius),
                    from.plus(BatchShapes.round(way, angle + 32), 0.85f * radius),
                    0.3f,
                    light & 0xFFFFFF,
                    light);
        }
    }

    private void lightning(int colour, int flicker) {
        for (int bolt = 0; bolt < 2; bolt++) {
            int seed = index + 1000 * (2 * flicker + bolt);
            float sway = 0.8f + bolt;
            strokes.beam(
                    from.plus(BatchShapes.scatter(seed), sway),
                    to.plus(BatchShapes.scatter(seed + 1), sway),
                    0.5f - 0.25f * bolt,
                    faded(colour, 0.85f * left));
        }
    }

    /** Where a mote that left this piece has got to, at so many units a tick. */
    private Vec3 drifted(int mote, float speed) {
        return from.plus(BatchShapes.scatter(2 * index + mote), speed * age);
    }

    private int faded(int colour, float share) {
        return Colours.fade(colour, share * opacity);
    }
}
