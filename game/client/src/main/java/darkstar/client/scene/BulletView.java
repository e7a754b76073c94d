package darkstar.client.scene;

import darkstar.client.ui.Palette;
import darkstar.danmaku.Swarm;
import darkstar.danmaku.pattern.Look;
import darkstar.render3d.scene.Atlas;
import darkstar.render3d.scene.Colours;
import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Sprites;
import java.util.List;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Draws a swarm's bullets, in two calls however many there are. */
final class BulletView {
    private static final int FRAMES = 16;
    private static final int FADE_TICKS = 15;

    /** Bullets fade out as they come this near the eye. */
    private static final float NEAREST = 11;

    private static final float FAINTEST = 0.07f;

    private final Sprites solid;
    private final Sprites faded;

    BulletView(Renderer renderer, Looks looks) {
        int shapes = Look.Shape.values().length;
        Atlas atlas = renderer.atlas(looks.effect("bullets.atlas"), shapes, FRAMES);
        solid = renderer.sprites(
                Material.plain(Material.Layer.CUTOUT).shaded("#define CUTOUT\n" + looks.effect("bullet.frag")));
        faded = renderer.sprites(looks.shaded(Material.Layer.TRANSLUCENT, "bullet.frag"));
        for (Sprites batch : List.of(solid, faded)) {
            batch.setTexture(atlas);
            batch.setParams(shapes, FRAMES, 0, 0);
        }
    }

    static int colour(int look, int owner) {
        return switch (Look.colour(look)) {
            case OWNER -> owner;
            case WHITE -> Palette.TEXT;
            case RED -> 0xFFFF3B3B;
            case ORANGE -> 0xFFFF8A2A;
            case YELLOW -> 0xFFFFE04A;
            case GREEN -> 0xFF52F07A;
            case CYAN -> 0xFF4AE8FF;
            case BLUE -> 0xFF4F7DFF;
            case VIOLET -> 0xFFB26BFF;
            case PINK -> 0xFFFF62CE;
        };
    }

    /** {@code lag} is the share of a tick by which the picture trails. {@code front} is null for an onlooker. */
    void draw(Swarm swarm, int owner, float lag, Vector3fc eye, @Nullable Front front) {
        swarm.forEach((bx, by, bz, vx, vy, vz, radius, look, side, life) -> {
            float x = bx - vx * lag;
            float y = by - vy * lag;
            float z = bz - vz * lag;
            float opacity =
                    Math.min(front == null ? 1 : front.urgency(bx, by, bz, vx, vy, vz), (life + 5f) / FADE_TICKS)
                            * Math.min(1, eye.distance(x, y, z) / NEAREST - 1);
            // By place, so that a shimmer runs through a pattern as it moves.
            float stagger = Math.abs(0.02f * (x + y + z)) % 0.99f;
            if (opacity > FAINTEST) {
                (opacity >= 1 ? solid : faded)
                        .add(
                                x,
                                y,
                                z,
                                radius * 1.05f,
                                Colours.fade(colour(look, owner), Math.min(1, opacity)),
                                Look.shapeNumber(look) + stagger);
            }
        });
    }
}
