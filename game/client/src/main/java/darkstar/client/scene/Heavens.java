package darkstar.client.scene;

import darkstar.danmaku.math.Dice;
import darkstar.meshes.Primitives;
import darkstar.render3d.motion.Ease;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.scene.Camera;
import darkstar.render3d.scene.Colours;
import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Solids;
import darkstar.render3d.scene.Sprites;
import java.util.stream.Stream;

/** The dying star and the far stars behind it. */
final class Heavens {
    private static final int FAR_STARS = 1100;
    private static final float FAR = 5000;
    private static final int HEALTHY = 0xFF9A55FF;
    private static final int DYING = 0xFFFF3F8E;

    /** The star's edge, as a share of the corona's. */
    private static final float CORONA_INSIDE = 0.6f;

    private final Solids body;
    private final Sprites corona;
    private final Transform transform = new Transform();

    Heavens(Renderer renderer, Looks looks) {
        body = renderer.solids(
                looks.shaded(Material.Layer.OPAQUE, "star.frag").moving(looks.effect("boil.vert")),
                Stream.of(24, 48, 80).map(Primitives::sphere).toList());
        Sprites farStars = renderer.sprites(Material.plain(Material.Layer.TRANSLUCENT));
        farStars.keep();
        Dice dice = new Dice(52, "far stars", 0);
        for (int i = 0; i < FAR_STARS; i++) {
            float brightness = Ease.QUART.at(dice.next());
            int tint = Colours.mix(0xFF9DB8FF, 0xFFFFD9B0, dice.next());
            farStars.add(
                    Vectors.of(dice.direction().times(FAR)),
                    11 + 12 * brightness,
                    Colours.fade(tint, 0.35f + 0.65f * brightness),
                    0);
        }
        corona = renderer.sprites(looks.shaded(Material.Layer.TRANSLUCENT, "corona.frag"));
    }

    static int starColour(Moment moment) {
        return Colours.mix(HEALTHY, DYING, moment.sickness());
    }

    /** Hotter than the star, against which it is mostly seen. */
    static int flareColour(Moment moment) {
        return Colours.mix(starColour(moment), 0xFFFFD070, 0.85f);
    }

    void draw(Moment moment, Camera camera, float clock) {
        Interlude interlude = moment.interlude();
        float radius = moment.starRadius();
        if (radius <= 0) {
            return;
        }
        transform.scale.set(radius);
        transform.rotation.rotationY(clock * 0.02f);
        body.setParams(moment.sickness(), interlude == null ? 0 : interlude.flash(), 0, 0);
        body.add(transform, starColour(moment), 0);
        // Seen from near by, a sphere's outline is wider than its radius at the depth of its centre.
        float nearness = Math.min(0.95f, radius / camera.eye().length());
        float outline = radius / (float) Math.sqrt(1 - nearness * nearness);
        corona.add(0, 0, 0, outline / CORONA_INSIDE, starColour(moment), CORONA_INSIDE);
    }
}
