package darkstar.client.scene.shots;

import darkstar.client.scene.display.VectorConversions;
import darkstar.client.scene.materials.BatchShapes;
import darkstar.core.content.ShellLook;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import darkstar.meshes.Primitives;
import darkstar.meshes.Rocks;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.scene.Colours;
import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Solids;
import java.util.stream.Stream;

/** Draws a shell itself, in the shape that goes with its trail. */
final class ShellBodyView {
    private static final int WHITE = 0xFFFFFFFF;
    private static final int STEEL = 0xFF9AA0B0;
    private static final int STONE = 0xFF8C8490;
    private static final int BLACK = 0xFF000000;

    private final BatchShapes strokes;
    private final Solids cones;
    private final Solids balls;
    private final Solids rocks;
    private final Transform transform = new Transform();

    ShellBodyView(Renderer renderer, BatchShapes strokes) {
        this.strokes = strokes;
        Material solid = Material.plain(Material.Layer.OPAQUE);
        cones = renderer.solids(
                solid, Stream.of(6).map(edges -> Primitives.cone(edges).faceted()));
        balls = renderer.solids(solid, Stream.of(8, 16).map(Primitives::sphere));
        rocks = renderer.solids(solid, Stream.of(12).map(segments -> Rocks.rock(2, segments)));
    }

    /** {@code way} is its unit heading, and {@code size} the radius of its glow. */
    void draw(ShellLook.Trail style, Vec3 at, Vec3 way, float size, int colour, float clock) {
        if (style == ShellLook.Trail.NONE) {
            return;
        }
        strokes.glow(at, size * 1.6f, Colours.fade(colour, 0.6f));
        switch (style) {
            case TRACER -> {
                cone(at, way, 0.5f * size, 1.2f * size, STEEL, colour, 0);
                strokes.glow(at.plus(way, -1.3f * size), 0.9f * size, WHITE);
            }
            case CHEVRONS -> cone(at, way, 0.3f * size, 0.9f * size, WHITE, colour, 0);
            case SPARKS -> {
                strokes.glint(at, 2.6f * size, colour);
                ball(balls, at, 0.4f * size, STEEL, colour, 0);
            }
            case STARS -> {
                strokes.glint(at, size * (4.2f + 0.8f * Trig.sin(500 * clock)), colour);
                strokes.glow(at, 0.7f * size, WHITE);
            }
            case SMOKE, FLAME -> drawMissile(at, way, size, colour, clock);
            case BEADS -> {
                ball(balls, at, 0.6f * size, WHITE, colour, 0);
                strokes.ring(at, 1.2f * size, 0.12f, colour);
            }
            case HELIX -> {
                cone(at.plus(way, 0.5f * size), way, 0.65f * size, 1.3f * size, STEEL, colour, 20 * clock);
                strokes.glint(at.plus(way, 1.9f * size), 1.8f * size, colour);
            }
            case BEAM -> strokes.glint(at, 6 * size, colour);
            case COMET -> {
                strokes.glow(at, 0.8f * size, WHITE);
                Vec3 axis = Vec3.towards(140 * clock, 55);
                strokes.hoop(at, axis, 1.5f * size, 1.6f, colour);
                strokes.glow(at.plus(BatchShapes.round(axis, 600 * clock), 1.5f * size), 0.4f * size, WHITE);
            }
            case HOOPS -> cone(at, way.times(-1), 0.8f * size, 0.7f * size, STEEL, colour, 0);
            case CHAIN -> {
                cone(at.plus(way, 0.6f * size), way, 0.28f * size, size, STEEL, colour, 0);
                for (int angle = 0; angle < 360; angle += 120) {
                    Vec3 barb = BatchShapes.round(way, angle).plus(way, -1).unitOr(way);
                    cone(at.plus(barb, 0.6f * size), barb, 0.15f * size, 0.6f * size, STEEL, colour, 0);
                }
            }
            case BOULDER -> ball(rocks, at, 0.8f * size, STONE, Colours.mix(0, colour, 0.25f), 4 * clock);
            case WAVE -> {
                for (int part = 0; part < 3; part++) {
                    float girth = 0.55f - 0.1f * part + 0.08f * Trig.sin(700 * clock - 100f * part);
                    ball(balls, at.plus(way, -0.7f * part * size), girth * size, colour, colour, 0);
                }
            }
            case DASHES -> drawMine(at, 0.55f * size, colour, 3 * clock);
            case VORTEX -> {
                ball(balls, at, 0.6f * size, BLACK, 0, 0);
                strokes.ring(at, 0.9f * size, 0.2f, colour);
            }
            case LIGHTNING -> {
                strokes.glow(at, 0.7f * size, WHITE);
                for (int arc = 0; arc < 3; arc++) {
                    int seed = 3 * (int) (12 * clock) + arc;
                    strokes.bolt(at, at.plus(BatchShapes.scatter(seed), 2.4f * size), seed, 0.2f, colour);
                }
            }
            case RIBBON, NONE -> strokes.glow(at, 0.7f * size, WHITE);
        }
    }

    /** A ball with spikes of a colour, turned by some radians. */
    void drawMine(Vec3 at, float radius, int colour, float turn) {
        ball(balls, at, radius, 0xFF4A4E60, Colours.mix(0, colour, 0.15f), 0);
        for (int spike = 0; spike < 12; spike++) {
            Vec3 outwards = BatchShapes.evenly(spike, 12).turned((float) Math.toDegrees(turn));
            cone(at.plus(outwards, 1.3f * radius), outwards, 0.22f * radius, 0.45f * radius, colour, colour, 0);
        }
    }

    /** A ball that gives no light back. */
    void drawDarkBall(Vec3 at, float radius) {
        ball(balls, at, radius, BLACK, 0, 0);
    }

    private void drawMissile(Vec3 at, Vec3 way, float size, int colour, float clock) {
        cone(at.plus(way, 0.4f * size), way, 0.36f * size, 1.3f * size, WHITE, Colours.mix(0, colour, 0.3f), 0);
        for (int angle = 0; angle < 360; angle += 90) {
            Vec3 fin =
                    BatchShapes.round(way, angle + 200 * clock).plus(way, -0.9f).unitOr(way);
            cone(at.plus(way, -0.4f * size).plus(fin, 0.55f * size), fin, 0.14f * size, 0.5f * size, colour, colour, 0);
        }
        strokes.glow(at.plus(way, -1.3f * size), 0.6f * size, WHITE);
    }

    private void cone(Vec3 at, Vec3 way, float radius, float halfLength, int colour, int glow, float turn) {
        VectorConversions.put(at, transform.position);
        transform.rotation.rotationTo(0, 1, 0, way.x(), way.y(), way.z()).rotateY(turn);
        transform.scale.set(radius, halfLength, radius);
        cones.add(transform, colour, Colours.mix(0, glow, 0.45f));
    }

    private void ball(Solids shape, Vec3 at, float radius, int colour, int glow, float turn) {
        VectorConversions.put(at, transform.position);
        transform.rotation.rotationXYZ(turn, 0.6f * turn, 0);
        transform.scale.set(radius);
        shape.add(transform, colour, Colours.mix(0, glow, 0.45f));
    }
}
