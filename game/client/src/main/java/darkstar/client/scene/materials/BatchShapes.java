package darkstar.client.scene.materials;

import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.scene.Segments;
import org.joml.Vector3f;

/** Adds small figures to the shared batches. A radius is in world units, and a width in pixels of a picture 720 high. */
public final class BatchShapes {
    private static final float GOLDEN_ANGLE = 137.508f;
    private static final float DASH = 4;

    private final SharedBatches batches;
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();

    public BatchShapes(SharedBatches batches) {
        this.batches = batches;
    }

    /** A direction that looks random, and is always the same for one number. */
    public static Vec3 scatter(int seed) {
        int bits = seed * 0x9E3779B1;
        bits = (bits ^ bits >>> 15) * 0x85EBCA6B;
        return Vec3.towards(bits >>> 8 & 511, (bits >>> 20) % 140 - 70f);
    }

    /** One of {@code count} directions that cover the sphere evenly. */
    public static Vec3 evenly(int index, int count) {
        float height = 1 - (2 * index + 1f) / count;
        return Vec3.towards(GOLDEN_ANGLE * index, 0)
                .times((float) Math.sqrt(1 - height * height))
                .plus(Vec3.UP, height);
    }

    /** The unit vector at right angles to a unit axis, some degrees round it from its right. */
    public static Vec3 round(Vec3 axis, float degrees) {
        Vec3 right = axis.right();
        return right.times(Trig.cos(degrees)).plus(right.cross(axis), Trig.sin(degrees));
    }

    public void line(Vec3 start, Vec3 end, float width, int colour) {
        batches.lines().add(put(start, from), put(end, to), width, colour);
    }

    public void dashes(Vec3 start, Vec3 end, float width, int colour) {
        int count = Math.max(1, Math.min(60, Math.round(start.distance(end) / DASH)));
        Vec3 step = end.minus(start).times(1f / count);
        for (int i = 0; i < count; i++) {
            line(start.plus(step, i + 0.4f), start.plus(step, i + 1f), width, colour);
        }
    }

    /** A line of light, which narrows with distance. */
    public void beam(Vec3 start, Vec3 end, float radius, int startColour, int endColour) {
        batches.ribbons().addBeam(put(start, from), put(end, to), radius, startColour, endColour);
    }

    public void beam(Vec3 start, Vec3 end, float radius, int colour) {
        beam(start, end, radius, colour, colour);
    }

    /** A jagged beam, whose shape goes by the seed. */
    public void bolt(Vec3 start, Vec3 end, int seed, float radius, int colour) {
        int pieces = Math.max(5, Math.min(24, Math.round(start.distance(end) / 5)));
        Vec3 step = end.minus(start).times(1f / pieces);
        Vec3 last = start;
        for (int i = 1; i <= pieces; i++) {
            Vec3 next = start.plus(step, i).plus(scatter(31 * seed + i), i < pieces ? 0.6f * step.length() : 0);
            beam(last, next, radius, colour);
            last = next;
        }
    }

    /** A circle of light about a unit axis. Unlike a ring, it costs only the pixels of its line. */
    public void hoop(Vec3 centre, Vec3 axis, float radius, float width, int colour) {
        circle(batches.ribbons(), centre, axis, radius, 1, 2 * width, colour);
    }

    /** A plain circle. Each piece is drawn for a share of its length, so a share below 1 gives dashes. */
    public void outline(Vec3 centre, Vec3 axis, float radius, float share, float width, int colour) {
        circle(batches.lines(), centre, axis, radius, share, width, colour);
    }

    public void glow(Vec3 at, float radius, int colour) {
        batches.glows().add(at.x(), at.y(), at.z(), radius, colour, 0);
    }

    /** A point of light with four spikes. */
    public void glint(Vec3 at, float radius, int colour) {
        batches.glints().add(at.x(), at.y(), at.z(), radius, colour, 1);
    }

    /** It faces the eye. {@code thickness} is as in {@code ring.frag}. */
    public void ring(Vec3 at, float radius, float thickness, int colour) {
        batches.rings().add(at.x(), at.y(), at.z(), radius, colour, thickness);
    }

    private void circle(Segments batch, Vec3 centre, Vec3 axis, float radius, float share, float width, int colour) {
        int pieces = radius < 6 ? 18 : 48;
        Vec3 right = round(axis, 0).times(radius);
        Vec3 up = round(axis, 90).times(radius);
        for (int i = 0; i < pieces; i++) {
            float start = 360f * i / pieces;
            float end = 360f * (i + share) / pieces;
            put(centre.plus(right, Trig.cos(start)).plus(up, Trig.sin(start)), from);
            put(centre.plus(right, Trig.cos(end)).plus(up, Trig.sin(end)), to);
            batch.add(from, to, width, colour);
        }
    }

    private static Vector3f put(Vec3 point, Vector3f into) {
        return into.set(point.x(), point.y(), point.z());
    }
}
