package darkstar.client.scene.bullets;

import static java.util.Objects.requireNonNullElse;

import darkstar.client.scene.display.IncomingWave;
import darkstar.client.scene.materials.MaterialLibrary;
import darkstar.client.ui.Palette;
import darkstar.core.content.Content;
import darkstar.danmaku.BulletColumns;
import darkstar.danmaku.Swarm;
import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.Look;
import darkstar.render3d.scene.Atlas;
import darkstar.render3d.scene.ColumnSprites;
import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.SpriteColumns;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Draws a swarm's bullets. Their columns go to the GPU as they are, where {@code bullet.vert} works out each bullet's place,
 * fade, colour and frame. One that deals extra damage has a gold ring.
 */
final class BulletView {
    private static final int FRAMES = 16;

    /** An onlooker has no wave, which the shader knows by a dimmest below 0. */
    private static final IncomingWave NO_WAVE = new IncomingWave(Vec3.ZERO, Vec3.ZERO, 0, 0, -1);

    private final SpriteColumns columns;

    /** Solid bullets hide what is behind them and faded ones must not, so each kind has a batch, which skips the other's rows. */
    private final ColumnSprites solid;

    private final ColumnSprites faded;
    private final ColumnSprites rings;
    private final Renderer renderer;
    private final MaterialLibrary materials;
    private boolean hasAtlas;

    BulletView(Renderer renderer, MaterialLibrary materials) {
        this.renderer = renderer;
        this.materials = materials;
        columns = renderer.spriteColumns(9);
        String vertex = constants() + materials.effect("bullet.vert");
        String fragment = materials.effect("bullet.frag");
        solid = renderer.columnSprites(
                new Material(Material.Layer.CUTOUT, "#define SOLID\n" + vertex, "#define CUTOUT\n" + fragment),
                columns);
        rings = renderer.columnSprites(
                new Material(Material.Layer.TRANSLUCENT, "#define RINGS\n" + vertex, materials.effect("ring.frag")),
                columns);
        faded = renderer.columnSprites(
                new Material(Material.Layer.TRANSLUCENT, "#define FADED\n" + vertex, fragment), columns);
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
    void draw(Swarm swarm, int owner, float lag, @Nullable IncomingWave nextWave) {
        if (swarm.count() == 0) {
            return;
        }
        bakeAtlasOnce();
        List<BulletColumns> tables = swarm.columns();
        columns.begin(tables.stream().mapToInt(BulletColumns::size).sum());
        tables.forEach(this::append);
        IncomingWave wave = requireNonNullElse(nextWave, NO_WAVE);
        show(solid, owner, lag, wave);
        show(faded, owner, lag, wave);
        if (tables.stream().anyMatch(BulletView::hasHeavyBullets)) {
            show(rings, owner, lag, wave);
        }
    }

    private void append(BulletColumns bullets) {
        int size = bullets.size();
        columns.append(0, bullets.x(), size);
        columns.append(1, bullets.y(), size);
        columns.append(2, bullets.z(), size);
        columns.append(3, bullets.vx(), size);
        columns.append(4, bullets.vy(), size);
        columns.append(5, bullets.vz(), size);
        columns.append(6, bullets.radius(), size);
        columns.append(7, bullets.look(), size);
        columns.append(8, bullets.ticksLeft(), size);
    }

    private void show(ColumnSprites batch, int owner, float lag, IncomingWave wave) {
        batch.show();
        batch.setUniform("ownerAndLag", level(owner >> 16), level(owner >> 8), level(owner), lag);
        // A driver need not handle infinity.
        batch.setUniform(
                "shipAndTicks", wave.ship().x(), wave.ship().y(), wave.ship().z(), Math.min(wave.ticks(), 1e9f));
        batch.setUniform(
                "axisAndDimmest", wave.axis().x(), wave.axis().y(), wave.axis().z(), wave.dimmest());
    }

    private static boolean hasHeavyBullets(BulletColumns bullets) {
        int[] looks = bullets.look();
        int anyBits = 0;
        for (int i = 0, size = bullets.size(); i < size; i++) {
            anyBits |= looks[i];
        }
        return Look.isHeavy(anyBits);
    }

    /** The atlas is not baked at the start, since the first frame does not need it. */
    void bakeAtlasOnce() {
        if (hasAtlas) {
            return;
        }
        int shapes = Look.Shape.values().length;
        Atlas atlas = renderer.atlas(materials.effect("bullets.atlas"), shapes, FRAMES);
        materials
                .atlases()
                .forEach(layout ->
                        Content.trusting(() -> new BulletSpriteSheet(layout)).paint(atlas, FRAMES));
        hasAtlas = true;
        for (ColumnSprites batch : List.of(solid, faded)) {
            batch.setTexture(atlas);
            batch.setParams(shapes, FRAMES, 0, 0);
        }
    }

    /** What the shader shares with the rest of the game, as GLSL. */
    private static String constants() {
        StringJoiner colours = new StringJoiner(", ", "const vec3 COLOURS[] = vec3[](", ");\n");
        for (int number = 0; number < Look.Colour.values().length; number++) {
            colours.add(glsl(colour(Look.of(0, number), 0)));
        }
        return colours + "const vec3 RING_COLOUR = " + glsl(Palette.AMBER) + ";\n"
                + "const float WAVE_DEPTH = " + IncomingWave.DEPTH + ", SLOWEST = " + IncomingWave.SLOWEST
                + ", PASSED_DISTANCE = " + IncomingWave.PASSED_DISTANCE + ";\n";
    }

    private static String glsl(int colour) {
        return "vec3(" + level(colour >> 16) + ", " + level(colour >> 8) + ", " + level(colour) + ")";
    }

    private static float level(int lowByte) {
        return (lowByte & 0xFF) / 255f;
    }
}
