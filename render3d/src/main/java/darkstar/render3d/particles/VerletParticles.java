package darkstar.render3d.particles;

import darkstar.render3d.motion.Ease;
import darkstar.render3d.scene.Colours;
import darkstar.render3d.scene.Segments;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Debris and exhaust: particles that coast, slow down and fade. Velocity is implied by each one's last two places. */
public final class VerletParticles {
    /** Verlet integration needs a steady step. */
    private static final float STEP = 1f / 120;

    private final float[] places;
    private final float[] lastPlaces;
    private final float[] ages;
    private final float[] lifetimes;
    private final float[] radii;
    private final int[] colours;
    private final float retention;
    private final Vector3f head = new Vector3f();
    private final Vector3f tail = new Vector3f();
    private int count;
    private float unspent;

    /** Drag halves a particle's speed every {@code halfLife} seconds. */
    public VerletParticles(int capacity, float halfLife) {
        places = new float[3 * capacity];
        lastPlaces = new float[3 * capacity];
        ages = new float[capacity];
        lifetimes = new float[capacity];
        radii = new float[capacity];
        colours = new int[capacity];
        retention = 1 - Ease.damping(STEP, halfLife);
    }

    public void emit(Vector3fc at, Vector3fc velocity, float seconds, float radius, int colour) {
        if (count == ages.length) {
            return;
        }
        for (int axis = 0; axis < 3; axis++) {
            places[3 * count + axis] = at.get(axis);
            lastPlaces[3 * count + axis] = at.get(axis) - velocity.get(axis) * STEP;
        }
        ages[count] = 0;
        lifetimes[count] = seconds;
        radii[count] = radius;
        colours[count++] = colour;
    }

    public void advance(float seconds) {
        for (unspent += seconds; unspent >= STEP; unspent -= STEP) {
            for (int i = 0; i < 3 * count; i++) {
                float next = places[i] + (places[i] - lastPlaces[i]) * retention;
                lastPlaces[i] = places[i];
                places[i] = next;
            }
        }
        for (int i = count - 1; i >= 0; i--) {
            ages[i] += seconds;
            if (ages[i] >= lifetimes[i]) {
                remove(i);
            }
        }
    }

    public void draw(ParticleSink sink) {
        for (int i = 0; i < count; i++) {
            float left = 1 - ages[i] / lifetimes[i];
            sink.add(
                    places[3 * i],
                    places[3 * i + 1],
                    places[3 * i + 2],
                    radii[i] * (0.4f + 0.6f * left),
                    Colours.fade(colours[i], left),
                    0);
        }
    }

    /** Draws each particle as a line, as long as the distance that it has moved in the last {@code exposure} seconds. */
    public void drawStreaks(Segments lines, float exposure) {
        for (int i = 0; i < count; i++) {
            head.set(places[3 * i], places[3 * i + 1], places[3 * i + 2]);
            tail.set(lastPlaces[3 * i], lastPlaces[3 * i + 1], lastPlaces[3 * i + 2]);
            head.lerp(tail, Math.min(exposure, ages[i] + STEP) / STEP, tail);
            lines.addBeam(
                    head, tail, radii[i], Colours.fade(colours[i], 1 - ages[i] / lifetimes[i]), colours[i] & 0xFFFFFF);
        }
    }

    public int count() {
        return count;
    }

    public void clear() {
        count = 0;
    }

    private void remove(int i) {
        count--;
        System.arraycopy(places, 3 * count, places, 3 * i, 3);
        System.arraycopy(lastPlaces, 3 * count, lastPlaces, 3 * i, 3);
        ages[i] = ages[count];
        lifetimes[i] = lifetimes[count];
        radii[i] = radii[count];
        colours[i] = colours[count];
    }
}
