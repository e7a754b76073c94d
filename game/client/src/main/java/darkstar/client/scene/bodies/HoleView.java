package darkstar.client.scene.bodies;

import darkstar.client.scene.display.VectorConversions;
import darkstar.client.scene.materials.MaterialLibrary;
import darkstar.core.state.CelestialBody;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import darkstar.meshes.Primitives;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.scene.Colours;
import darkstar.render3d.scene.FrameCopy;
import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Solids;
import darkstar.render3d.scene.Sprites;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws wormholes, black holes and white holes, each of which bends what is behind it. */
final class HoleView {
    /** How far each part reaches, in its body's radii. The disc's shader counts on its figure. */
    private static final float MOUTH = 1.4f;

    private static final float MOUTH_LENS = 1.75f;
    private static final float HALO = 3.6f;
    private static final float DISC = 5.4f;
    private static final float BLACK_LENS = 8;
    private static final float RAYS = 5;

    private static final int THREAD_PIECES = 40;

    private final FrameCopy behind;
    private final Sprites lenses;
    private final Sprites mouths;
    private final Sprites shadows;
    private final Solids discs;
    private final Sprites rays;
    private final Transform pose = new Transform();
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();

    /** The lenses bend what is in the batches made before this, and nothing made later. */
    HoleView(Renderer renderer, MaterialLibrary materials) {
        lenses = renderer.sprites(materials.shaded(Material.Layer.TRANSLUCENT, "lens.frag"));
        behind = renderer.frameCopy();
        lenses.setTexture(behind);
        mouths = renderer.sprites(materials.shaded(Material.Layer.TRANSLUCENT, "wormhole.frag"));
        shadows = renderer.sprites(materials.shaded(Material.Layer.TRANSLUCENT, "black-hole.frag"));
        discs = renderer.solids(
                materials.shaded(Material.Layer.TRANSLUCENT, "accretion.frag"),
                Stream.of(1).map(Primitives::plane));
        discs.setTexture(materials.noiseTexture());
        rays = renderer.sprites(materials.shaded(Material.Layer.TRANSLUCENT, "white-hole.frag"));
    }

    void drawMouth(CelestialBody mouth, int colour, float opacity, BodyView.Frame frame) {
        VectorConversions.put(mouth.position(), pose.position);
        float outline = BodyView.outline(mouth, frame.camera().eye());
        drawLens(MOUTH_LENS * outline, 1.7f, 0.9f, opacity, frame);
        mouths.add(pose.position, MOUTH * outline, Colours.fade(colour, 0.3f + 0.7f * opacity), MOUTH);
        for (int mote = 0; mote < (frame.rich() ? 46 : 0); mote++) {
            float age = (frame.clock() / 3 + mote * 0.618f) % 1;
            int light = Colours.fade(colour, 0.8f * opacity * Trig.sin(180 * age));
            frame.batches()
                    .ribbons()
                    .add(
                            spiral(mote, age, mouth.radius(), from),
                            spiral(mote, age + 0.04f, mouth.radius(), to),
                            2,
                            light & 0xFFFFFF,
                            light);
        }
    }

    /** The thread arches high over the arena, so that it is not taken for a shot. Beads run along it both ways. */
    void drawThread(CelestialBody mouth, CelestialBody twin, int colour, BodyView.Frame frame) {
        thread(mouth, twin, 0, from);
        for (int piece = 1; piece <= THREAD_PIECES; piece++) {
            thread(mouth, twin, (float) piece / THREAD_PIECES, to);
            frame.batches().lines().add(from, to, 1.2f, Colours.fade(colour, 0.4f));
            from.set(to);
        }
        for (int bead = 0; bead < 8; bead++) {
            float share = (frame.clock() / 8 + bead / 8f) % 1;
            thread(mouth, twin, bead % 2 == 0 ? share : 1 - share, to);
            frame.batches().glows().add(to, 0.007f / frame.camera().shareOfHeight(to, 1), colour, 0);
        }
    }

    void drawBlackHole(CelestialBody hole, int colour, float opacity, BodyView.Frame frame) {
        VectorConversions.put(hole.position(), pose.position);
        drawLens(BLACK_LENS * hole.radius(), 0.6f, 0.25f, opacity, frame);
        shadows.add(pose.position, HALO * hole.radius(), Colours.fade(colour, opacity), HALO);
        pose.scale.set(DISC * hole.radius());
        // The square is drawn twice, since it is visible from one side only.
        for (int side = 0; side < 2; side++) {
            pose.rotation.rotationY(hole.serial() * 2.4f).rotateX(0.25f + side * (float) Math.PI);
            discs.add(
                    pose,
                    Colours.fade(colour, opacity),
                    BodyView.encodeDirection(pose, from.set(frame.camera().eye())));
        }
    }

    void drawWhiteHole(CelestialBody hole, int colour, float opacity, BodyView.Frame frame) {
        VectorConversions.put(hole.position(), pose.position);
        drawLens(RAYS * hole.radius(), -0.4f, 0, opacity, frame);
        rays.add(pose.position, RAYS * hole.radius(), Colours.fade(colour, opacity), RAYS);
        for (int drop = 0; drop < (frame.rich() ? 260 : 90); drop++) {
            float age = (frame.clock() / 2.4f + drop * 0.618f) % 1;
            int light = Colours.fade(
                    Colours.mix(-1, colour, Math.min(1, 0.3f + 2 * age)), opacity * (1 - age * age) * 0.8f);
            frame.batches()
                    .ribbons()
                    .addBeam(
                            spray(drop, age, hole.radius(), from),
                            spray(drop, age + 0.08f, hole.radius(), to),
                            0.06f * hole.radius(),
                            light & 0xFFFFFF,
                            light);
        }
    }

    /** A lens that is out of the picture is left out, since each costs a copy of part of the frame. */
    private void drawLens(float radius, float strength, float twist, float opacity, BodyView.Frame frame) {
        float shown = Math.min(2 * opacity - 1, clearOfShips(radius, frame));
        if (shown > 0 && frame.camera().sees(pose.position, radius)) {
            behind.include(pose.position, radius);
            lenses.add(
                    pose.position, radius, Colours.fade(Colours.mix(0xFF000000, 0xFFFF0000, twist), shown), strength);
        }
    }

    /** It falls from 1 to 0 as a ship comes in front of the lens, which would show a second image of it. */
    private float clearOfShips(float radius, BodyView.Frame frame) {
        Vector3fc eye = frame.camera().eye();
        float shipRadius = frame.displayed().match().setup().rules().ship().radius();
        float clear = 1;
        pose.position.sub(eye, to);
        for (Side side : Side.values()) {
            frame.displayed().ship(side).sub(eye, from);
            if (from.length() < to.length()) {
                float gap = from.angle(to) - 0.8f * radius / to.length();
                clear = Math.min(clear, 1.5f * gap * from.length() / shipRadius - 0.5f);
            }
        }
        return clear;
    }

    /** A drop leaves by a pole, and curves over and outwards. A third of them leave by the lower pole. */
    private Vector3f spray(int drop, float age, float radius, Vector3f result) {
        float lean = 0.25f + drop * 0.377f % 0.75f;
        float out = 6.5f * lean * age * (0.35f + 0.65f * age);
        float rise = (0.8f + age * (13 - 4 * lean - 9.5f * age * (0.4f + 0.6f * lean))) * (drop % 3 == 0 ? -0.55f : 1);
        return result.set(out * Trig.sin(drop * 77.7), rise, out * Trig.cos(drop * 77.7))
                .mul(radius)
                .add(pose.position);
    }

    /** A mote circles in to the mouth's surface. */
    private Vector3f spiral(int mote, float age, float radius, Vector3f result) {
        return result.set(radius * (2 - age), 0, 0)
                .rotateY(3 * age * age + mote)
                .rotateX(mote * 2.1f)
                .add(pose.position);
    }

    private static void thread(CelestialBody mouth, CelestialBody twin, float share, Vector3f result) {
        Vec3 start = mouth.position();
        Vec3 end = twin.position();
        float along = (1 - Trig.cos(180 * share)) / 2;
        float height = mouth.radius() + 0.3f * start.distance(end) * Trig.sin(180 * share);
        result.set(start.x(), start.y(), start.z())
                .mul(1 - along)
                .add(end.x() * along, end.y() * along + height, end.z() * along);
    }
}
