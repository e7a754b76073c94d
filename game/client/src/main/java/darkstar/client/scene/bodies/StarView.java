package darkstar.client.scene.bodies;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.PulseAnimation;
import darkstar.client.scene.materials.MaterialLibrary;
import darkstar.client.scene.materials.SharedBatches;
import darkstar.core.content.Manifest;
import darkstar.danmaku.math.Trig;
import darkstar.meshes.Primitives;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.scene.Camera;
import darkstar.render3d.scene.Colours;
import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Solids;
import darkstar.render3d.scene.Sprites;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Draws the star: its body, its corona and the loops of fire on its surface. */
public final class StarView {

    /** The star's edge, as a share of the corona's. */
    private static final float CORONA_INSIDE = 0.54f;

    private static final int LOOP_PIECES = 30;

    private final Solids body;
    private final Sprites corona;
    private final Transform transform = new Transform();
    private final Vector3f place = new Vector3f();
    private final Quaternionf loopRotation = new Quaternionf();

    public StarView(Renderer renderer, MaterialLibrary materials) {
        body = renderer.solids(
                materials.of(Manifest.Subject.STAR, Material.Layer.OPAQUE),
                Stream.of(24, 48, 80).map(Primitives::sphere));
        corona = renderer.sprites(materials.shaded(Material.Layer.TRANSLUCENT, "corona.frag"));
        body.setTexture(materials.noiseTexture());
        corona.setTexture(materials.noiseTexture());
    }

    public void draw(DisplayedMatch displayed, Camera camera, SharedBatches batches, float glare, float clock) {
        PulseAnimation pulseAnimation = displayed.pulseAnimation();
        boolean dead = pulseAnimation != null && pulseAnimation.hasRemnant();
        float radius = displayed.starRadius();
        int colour = displayed.starColour();
        transform.scale.set(radius);
        transform.rotation.rotationY(clock * 0.02f);
        body.setParams(displayed.decay(), glare, pulseAnimation == null ? 0 : pulseAnimation.strain(), dead ? 1 : 0);
        body.add(transform, Colours.fade(colour, dead ? 0 : 1), 0);
        // Seen from near by, a sphere's outline is wider than its radius at the depth of its centre.
        float nearness = Math.min(0.95f, radius / camera.eye().length());
        float outline = radius / (float) Math.sqrt(1 - nearness * nearness);
        corona.setParams(displayed.decay(), 0, 0, 0);
        corona.add(0, 0, 0, outline / CORONA_INSIDE, dead ? displayed.flareColour() : colour, CORONA_INSIDE);
        for (int loop = 0; loop < 9 + 9 * displayed.decay() && !dead; loop++) {
            drawLoop(loop, radius, colour, batches.glows(), clock);
        }
    }

    /** Each loop of fire rises and fades, and then starts again somewhere else. */
    private void drawLoop(int loop, float radius, int colour, Sprites glows, float clock) {
        float lives = clock / 9 + loop * 0.618f;
        float age = lives % 1;
        float loopSeed = loop * 12.9f + 7.3f * Math.round(lives - age);
        loopRotation.rotationYXZ(loopSeed, (float) Math.asin(loopSeed * 0.37f % 2 - 1), loopSeed * 3.1f);
        float height = (0.12f + loopSeed % 0.2f) * (float) Math.sqrt(age);
        for (int piece = 0; piece < LOOP_PIECES; piece++) {
            // Gas flows along the loop, and is thinnest at the top.
            float angle = 180 * (piece + 2 * clock % 1) / LOOP_PIECES;
            float rise = Trig.sin(angle);
            place.set(
                    (0.07f + 0.4f * height) * Trig.cos(angle),
                    0.025f * Trig.sin(2 * angle + 40 * clock),
                    0.96f + height * rise);
            loopRotation.transform(place).mul(radius);
            glows.add(
                    place,
                    (0.06f - 0.025f * rise) * radius,
                    Colours.fade(colour, (0.3f - 0.12f * rise) * Trig.sin(180 * age)),
                    0);
        }
    }
}
