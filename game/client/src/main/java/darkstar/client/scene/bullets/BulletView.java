package darkstar.client.scene.bullets;

import darkstar.client.scene.display.IncomingWave;
import darkstar.client.scene.materials.MaterialLibrary;
import darkstar.client.scene.materials.SharedBatches;
import darkstar.client.ui.Palette;
import darkstar.core.content.Content;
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

/** Draws a swarm's bullets, in a few calls however many there are. One that deals extra damage has a gold ring. */
final class BulletView {
    private static final int FRAMES = 16;
    private static final int FADE_TICKS = 15;

    /** Bullets fade out as they come this near the eye. */
    private static final float NEAREST = 11;

    private static final float FAINTEST = 0.07f;

    /** The offset of a bullet's animation for each unit of distance, in 256ths of a cycle. */
    private static final float STAGGER = 5;

    private final int[] colours = new int[Look.Colour.values().length];
    private final Sprites solid;
    private final Sprites faded;
    private final Sprites rings;
    private final Renderer renderer;
    private final MaterialLibrary materials;
    private boolean hasAtlas;

    BulletView(Renderer renderer, MaterialLibrary materials, SharedBatches batches) {
        rings = batches.rings();
        this.renderer = renderer;
        this.materials = materials;
        solid = renderer.sprites(
                Material.plain(Material.Layer.CUTOUT).shaded("#define CUTOUT\n" + materials.effect("bullet.frag")));
        faded = renderer.sprites(materials.shaded(Material.Layer.TRANSLUCENT, "bullet.frag"));
    }

    /** The atlas is baked at the first bullet, since no menu needs it. */
    private void bakeAtlas() {
        int shapes = Look.Shape.values().length;
        Atlas atlas = renderer.atlas(materials.effect("bullets.atlas"), shapes, FRAMES);
        materials
                .atlases()
                .forEach(layout ->
                        Content.trusting(() -> new BulletSpriteSheet(layout)).paint(atlas, FRAMES));
        hasAtlas = true;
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

    /** {@code lag} is the share of a tick by which the picture trails. {@code nextWave} is null for an onlooker. */
    void draw(Swarm swarm, int owner, float lag, Vector3fc eye, @Nullable IncomingWave nextWave) {
        if (!hasAtlas && swarm.count() > 0) {
            bakeAtlas();
        }
        float eyeX = eye.x();
        float eyeY = eye.y();
        float eyeZ = eye.z();
        for (int number = 0; number < colours.length; number++) {
            colours[number] = colour(Look.of(0, number), owner);
        }
        swarm.forEach((bx, by, bz, vx, vy, vz, radius, look, side, life) -> {
            float x = bx - vx * lag;
            float y = by - vy * lag;
            float z = bz - vz * lag;
            float opacity = life < FADE_TICKS ? (life + 5f) / (FADE_TICKS + 5) : 1;
            float square = (x - eyeX) * (x - eyeX) + (y - eyeY) * (y - eyeY) + (z - eyeZ) * (z - eyeZ);
            if (square < 4 * NEAREST * NEAREST) {
                opacity *= (float) Math.sqrt(square) / NEAREST - 1;
            }
            if (nextWave != null) {
                opacity *= nextWave.urgency(bx, by, bz, vx, vy, vz);
            }
            // The frame depends on position, so that a shimmer runs through a pattern as it moves.
            float frame = Look.shapeNumber(look) + ((int) (STAGGER * (x + y + z)) & 0xFF) / 256f;
            int colour = colours[Look.colourNumber(look)];
            if (Look.isHeavy(look) && opacity > FAINTEST) {
                rings.add(x, y, z, radius * 1.3f + 0.1f, Colours.fade(Palette.AMBER, Math.min(1, opacity)), 0.09f);
            }
            if (opacity >= 1) {
                solid.add(x, y, z, radius * 1.05f, colour, frame);
            } else if (opacity > FAINTEST) {
                faded.add(x, y, z, radius * 1.05f, (int) (255 * opacity) << 24 | (colour & 0xFFFFFF), frame);
            }
        });
    }
}
