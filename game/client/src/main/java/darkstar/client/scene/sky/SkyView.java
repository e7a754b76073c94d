package darkstar.client.scene.sky;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.VectorConversions;
import darkstar.client.scene.materials.GraphicsQuality;
import darkstar.client.scene.materials.MaterialLibrary;
import darkstar.core.content.ArenaPlan;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.motion.Ease;
import darkstar.render3d.scene.Colours;
import darkstar.render3d.scene.CubeMap;
import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Sky;
import darkstar.render3d.scene.Sprites;

/** An arena's nebula and far stars, whose light the dying star bends. It keeps the baked maps up to date. */
public final class SkyView {
    private static final int STARS = 1500;
    private static final int WITH_SPIKES = 26;
    /** These two are only for the rich sky of an arena. */
    private static final int FAINT_STARS = 9000;

    private static final int GALAXIES = 20;
    private static final float FAR = 5000;

    /** The shader takes a seed as a float, which is exact only while it is small. */
    private static final int NEBULAS = 1009;

    private final Sky sky;
    private final CubeMap noiseTexture;
    private final CubeMap terrain;
    private final Sprites stars;
    private final Sprites galaxies;
    private boolean rich;
    private long seed;
    private boolean hasStars;

    public SkyView(Renderer renderer, MaterialLibrary materials) {
        sky = renderer.sky();
        noiseTexture = materials.noiseTexture();
        terrain = materials.terrain();
        stars = renderer.sprites(
                materials.shaded(Material.Layer.TRANSLUCENT, "glint.frag").moving(materials.effect("lens.vert")));
        stars.keep();
        galaxies = renderer.sprites(
                materials.shaded(Material.Layer.TRANSLUCENT, "galaxy.frag").moving(materials.effect("lens.vert")));
        galaxies.keep();
    }

    /** {@code lens} is the radius of the ring in which whatever is right behind the star appears. */
    public void draw(DisplayedMatch displayed, float lens, GraphicsQuality quality, boolean gradually) {
        ArenaPlan arena = displayed.arena();
        boolean wasRich = rich;
        rich = arena != null && quality.isRich();
        hasStars &= rich == wasRich;
        if (arena == null) {
            sky.map().setParams(0, 0, 0, 0);
        } else {
            sky.map()
                    .setParams(
                            arena.sky().hue() / 360f,
                            arena.sky().secondHue() / 360f,
                            arena.sky().clouds(),
                            rich ? 2 : 1);
        }
        if (rich || !displayed.planets().isEmpty()) {
            bake(terrain, 0, quality, gradually);
        }
        draw(displayed.match().setup().seed(), lens, quality, gradually);
    }

    private void draw(long arena, float lens, GraphicsQuality quality, boolean gradually) {
        if (!hasStars || arena != seed) {
            seed = arena;
            hasStars = true;
            scatterStars();
        }
        bake(sky.map(), Math.floorMod(seed, NEBULAS), quality, gradually);
        bake(noiseTexture, 0, quality, gradually);
        sky.setLens(lens, quality.lensCells());
        stars.setParams(lens, 0, 0, 0);
        galaxies.setParams(lens, 0, 0, 0);
    }

    /** Draws the last sky again, without lensing. */
    public void drawUnbent(GraphicsQuality quality, boolean gradually) {
        draw(seed, 0, quality, gradually);
    }

    private static void bake(CubeMap map, float seed, GraphicsQuality quality, boolean gradually) {
        if (gradually) {
            map.bakeGradually(seed, quality.cubeSize());
        } else {
            map.bake(seed, quality.cubeSize());
        }
    }

    private void scatterStars() {
        stars.clear();
        Dice dice = new Dice(seed, "far stars", 0);
        for (int i = 0; i < STARS; i++) {
            boolean spiked = i < WITH_SPIKES;
            float brightness = Ease.QUART.at(dice.next());
            stars.add(
                    VectorConversions.of(dice.direction().times(FAR)),
                    spiked ? dice.between(70, 130) : 10 + 9 * brightness,
                    Colours.fade(
                            Colours.mix(0xFF9DB8FF, 0xFFFFD9B0, dice.next()), spiked ? 1 : 0.3f + 0.7f * brightness),
                    spiked ? 1 : 0);
        }
        galaxies.clear();
        if (rich) {
            scatterDeepSky(dice);
        }
    }

    /** Faint stars that crowd into a band, and galaxies. */
    private void scatterDeepSky(Dice dice) {
        Vec3 pole = dice.direction().plus(Vec3.UP, 1.8f).unitOr(Vec3.UP);
        for (int i = 0; i < FAINT_STARS; i++) {
            Vec3 direction = dice.direction().across(pole).unitOr(pole).plus(pole, 0.3f * dice.bell() * dice.next());
            stars.add(
                    VectorConversions.of(direction.unitOr(pole).times(FAR)),
                    dice.between(7, 13),
                    Colours.fade(Colours.mix(0xFF9DB8FF, 0xFFFFD9B0, dice.next()), dice.between(0.2f, 0.7f)),
                    0);
        }
        for (int i = 0; i < GALAXIES; i++) {
            galaxies.add(
                    VectorConversions.of(dice.direction().times(FAR)),
                    200 + 650 * Ease.QUAD.at(dice.next()),
                    Colours.fade(Colours.mix(0xFF86A8FF, 0xFFE0A8E8, dice.next()), 0.6f),
                    dice.next());
        }
    }
}
