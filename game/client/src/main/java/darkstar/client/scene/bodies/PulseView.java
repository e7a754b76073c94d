package darkstar.client.scene.bodies;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.PulseAnimation;
import darkstar.client.scene.display.VectorConversions;
import darkstar.client.scene.materials.MaterialLibrary;
import darkstar.client.scene.materials.SharedBatches;
import darkstar.client.ui.Palette;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Vec3;
import darkstar.meshes.Mesh;
import darkstar.meshes.Primitives;
import darkstar.render3d.motion.Ease;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.scene.Camera;
import darkstar.render3d.scene.Colours;
import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Solids;
import darkstar.render3d.scene.Sprites;
import java.util.List;
import org.joml.Vector3f;

/**
 * Draws a pulse or the implosion: light falling in, waves running out, and the remnant. All but the glare depend only on
 * the animation's age.
 */
public final class PulseView {
    private static final int MOTES = 140;
    private static final int JET_PIECES = 8;

    private final Solids waves;
    private final Solids disc;
    private final Sprites glare;
    private final SharedBatches batches;
    private final Transform pose = new Transform();

    public PulseView(Renderer renderer, MaterialLibrary materials, SharedBatches batches) {
        this.batches = batches;
        List<Mesh> square = List.of(Primitives.plane(1));
        waves = renderer.solids(materials.shaded(Material.Layer.TRANSLUCENT, "shock.frag"), square);
        disc = renderer.solids(materials.shaded(Material.Layer.TRANSLUCENT, "disc.frag"), square);
        waves.setTexture(materials.noiseTexture());
        disc.setTexture(materials.noiseTexture());
        glare = renderer.sprites(Material.plain(Material.Layer.OVERLAY));
    }

    public void draw(DisplayedMatch displayed, Camera camera, float glaring) {
        PulseAnimation pulseAnimation = displayed.pulseAnimation();
        int colour = displayed.starColour();
        if (glaring > 0) {
            float share = pulseAnimation != null && pulseAnimation.implosion ? 1.3f : 0.6f;
            glare.add(0, 0, 0, share * camera.eye().length(), Colours.fade(Colours.mix(colour, -1, 0.5f), glaring), 0);
        }
        if (pulseAnimation == null) {
            return;
        }
        float arena = pulseAnimation.before.star().arenaRadius();
        if (!pulseAnimation.hasBurst()) {
            drawInflow(pulseAnimation, arena, colour);
            return;
        }
        float since = pulseAnimation.sinceBurst();
        drawWave(since / 1.7f, 1.35f * arena, 0, colour);
        drawWave((since - 0.2f) / 1.5f, 0.85f * arena, 0, colour);
        if (pulseAnimation.implosion) {
            int fire = displayed.flareColour();
            drawWave((since - 0.15f) / 2.6f, 2 * arena, 0.6f, fire);
            drawWave((since - 0.4f) / 2.6f, 1.6f * arena, -0.9f, colour);
            drawRemnant(displayed.starRadius(), arena * Ease.CUBIC.out().at(since / 1.2f), colour);
        }
    }

    private void drawInflow(PulseAnimation pulseAnimation, float arena, int colour) {
        Dice dice = new Dice(pulseAnimation.before.turn(), "inflow", 0);
        float progressToBurst = pulseAnimation.progressToBurst();
        for (int mote = 0; mote < (pulseAnimation.implosion ? 3 : 1) * MOTES; mote++) {
            Vec3 start = dice.direction().times(arena * dice.between(0.5f, 1.2f));
            float fallen =
                    (dice.next() + progressToBurst * (1 + progressToBurst) * (pulseAnimation.implosion ? 2 : 0.7f)) % 1;
            int light = Colours.fade(colour, Math.min(1, 2 * progressToBurst) * Math.min(1, 2 * fallen));
            batches.ribbons()
                    .add(onTheWayIn(start, fallen), onTheWayIn(start, fallen - 0.1f), 3, light, colour & 0xFFFFFF);
        }
    }

    private static Vector3f onTheWayIn(Vec3 start, float fallen) {
        return VectorConversions.of(start.turned(50 * fallen * fallen).times(1 - fallen * fallen));
    }

    private void drawWave(float age, float reach, float tilt, int colour) {
        if (age > 0 && age < 1) {
            drawFlat(waves, reach * Ease.QUAD.out().at(age), tilt, Colours.fade(colour, Math.min(1, 1.6f * (1 - age))));
        }
    }

    private void drawRemnant(float radius, float jet, int colour) {
        float tilt = 0.16f;
        drawFlat(disc, 6 * radius, tilt, colour);
        batches.rings().add(0, 0, 0, 1.14f * radius, 0xFFFFF0D0, 0.05f);
        for (int pole = -1; pole <= 1; pole += 2) {
            Vector3f axis = new Vector3f(0, pole * jet / JET_PIECES, 0).rotateZ(tilt);
            for (int piece = 0; piece < JET_PIECES; piece++) {
                batches.ribbons()
                        .addBeam(
                                new Vector3f(axis).mul(piece),
                                new Vector3f(axis).mul(piece + 1f),
                                0.16f * radius,
                                Colours.fade(Palette.STAR, 1 - (float) piece / JET_PIECES),
                                Colours.fade(Palette.STAR, 1 - (piece + 1f) / JET_PIECES));
            }
        }
    }

    /** Draws the quad twice, since it is visible from one side only. */
    private void drawFlat(Solids batch, float radius, float tilt, int colour) {
        pose.scale.set(radius);
        for (int side = 0; side < 2; side++) {
            pose.rotation.rotationZ(tilt + side * (float) Math.PI);
            batch.add(pose, colour, 0);
        }
    }
}
