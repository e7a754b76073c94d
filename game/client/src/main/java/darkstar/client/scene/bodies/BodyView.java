package darkstar.client.scene.bodies;

import darkstar.client.scene.display.BodyOcclusion;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.PulseAnimation;
import darkstar.client.scene.display.VectorConversions;
import darkstar.client.scene.materials.MaterialLibrary;
import darkstar.client.scene.materials.SharedBatches;
import darkstar.client.scene.sky.GravityGrid;
import darkstar.client.ui.Palette;
import darkstar.core.content.BodyKind;
import darkstar.core.state.CelestialBody;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.motion.Ease;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.scene.Camera;
import darkstar.render3d.scene.Colours;
import darkstar.render3d.scene.Renderer;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws every body beside the star, each by its kind, and fades any that is in the camera's way. */
public final class BodyView {
    private static final int ORBIT_PIECES = 60;

    /** What one frame's drawing of bodies needs. {@code rich} is false at low quality. */
    record Frame(DisplayedMatch displayed, Camera camera, SharedBatches batches, boolean rich, float clock) {}

    private final PlanetView plainPlanets;
    private final PlanetView richPlanets;
    private final HoleView holes;
    private final GravityGrid grid;
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();

    /** Make it after what holes should bend, and before what they should not. */
    public BodyView(Renderer renderer, MaterialLibrary materials, GravityGrid grid) {
        this.grid = grid;
        plainPlanets = new PlanetView(renderer, materials, false);
        richPlanets = new PlanetView(renderer, materials, true);
        holes = new HoleView(renderer, materials);
    }

    /** Says which of the two looks is in use, so that the other's shaders are not compiled ahead. */
    public void expect(boolean rich) {
        plainPlanets.setExpected(!rich);
        richPlanets.setExpected(rich);
    }

    /** {@code subject} is what the camera must be able to see. */
    public void draw(
            DisplayedMatch displayed,
            Camera camera,
            Vector3fc subject,
            SharedBatches batches,
            boolean rich,
            float clock) {
        Frame frame = new Frame(displayed, camera, batches, rich, clock);
        List<CelestialBody> bodies = displayed.planets();
        for (CelestialBody body : bodies) {
            int colour = displayed.looks().colour(body);
            // At a pulse the bodies are the subject, so they fade only when they come near the eye.
            float opacity =
                    BodyOcclusion.opacity(body, camera.eye(), displayed.isShowingPulse() ? camera.eye() : subject);
            switch (body.kind()) {
                case WORMHOLE -> {
                    holes.drawMouth(body, colour, opacity, frame);
                    for (CelestialBody twin : bodies) {
                        if (twin.serial() == body.twin() && twin.serial() > body.serial()) {
                            holes.drawThread(body, twin, colour, frame);
                        }
                    }
                }
                case BLACK_HOLE -> holes.drawBlackHole(body, colour, opacity, frame);
                case WHITE_HOLE -> holes.drawWhiteHole(body, colour, opacity, frame);
                default ->
                    (rich ? richPlanets : plainPlanets).draw(body, displayed.looks(), opacity, camera.eye(), clock);
            }
            drawOrbit(body, colour, displayed, batches);
            VectorConversions.put(body.position(), from);
            grid.footLine(from.sub(0, body.radius(), 0), Colours.fade(colour, 0.4f));
        }
    }

    /** At a pulse each body's orbit is shown, brightest just behind it. That of one about to be swallowed is red. */
    private void drawOrbit(CelestialBody body, int colour, DisplayedMatch displayed, SharedBatches batches) {
        PulseAnimation pulseAnimation = displayed.pulseAnimation();
        if (pulseAnimation == null || pulseAnimation.implosion || body.kind() == BodyKind.MOON) {
            return;
        }
        int line = Colours.fade(pulseAnimation.swallows(body) ? Palette.DANGER : colour, pulseAnimation.orbitOpacity());
        VectorConversions.put(body.position(), from);
        for (int piece = 0; piece < ORBIT_PIECES; piece++) {
            from.rotateY((float) (2 * Math.PI / ORBIT_PIECES), to);
            float wake = Ease.CUBIC.at(1 - (float) piece / ORBIT_PIECES);
            batches.lines().add(from, to, 1 + 1.6f * wake, Colours.fade(line, 0.14f + 0.7f * wake));
            from.set(to);
        }
    }

    /** The radius of a body's outline at the depth of its centre, which from near by is more than its own. */
    static float outline(CelestialBody body, Vector3fc eye) {
        Vec3 centre = body.position();
        float nearness = Math.min(0.8f, body.radius() / eye.distance(centre.x(), centre.y(), centre.z()));
        return body.radius() / (float) Math.sqrt(1 - nearness * nearness);
    }

    /** The way from a solid to a point, in the solid's own space, as a colour that a shader can read. It overwrites the point. */
    static int encodeDirection(Transform pose, Vector3f point) {
        pose.rotation.transformInverse(point.sub(pose.position));
        return Colours.of(point.div(2 * point.length() + 1e-6f).add(0.5f, 0.5f, 0.5f));
    }
}
