package darkstar.client.scene.bodies;

import darkstar.client.scene.display.BodyOcclusion;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.materials.MaterialLibrary;
import darkstar.client.scene.materials.SharedBatches;
import darkstar.client.ui.Palette;
import darkstar.core.content.Manifest;
import darkstar.core.state.Rock;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import darkstar.meshes.Mesh;
import darkstar.meshes.Primitives;
import darkstar.meshes.Rocks;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.scene.Colours;
import darkstar.render3d.scene.CubeMap;
import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Solids;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Draws the rocks, a trial's targets, and scrap. */
public final class RockAndScrapView {
    private static final int SHAPES = 5;
    private static final int GREY = 0xFF8C8798;
    private static final int RUST = 0xFF9A8272;

    /** An arena's rocks also come as splinters and as two lumps joined, and in more kinds of stone. */
    private static final int ARENA_SHAPES = 9;

    private static final int[] STONES = {GREY, 0xFFB0704E, 0xFF55545E, 0xFFCFC6B4, 0xFF6F87A0, 0xFFA8925A, 0xFF75806A};
    private static final int CHARRED = 0xFF4A3C3A;
    private static final int EMBER = 0xFFFF5A14;

    private static final int TARGET_LIGHT = 0xFF9A7420;
    /** Rocks further from the eye than this hide too little to matter. */
    private static final float NEAR = 50;

    /** A batch for each shape. The translucent ones are for rocks that are nearer than the camera's subject. */
    private record Shapes(List<Solids> opaque, List<Solids> translucent) {}

    private final Shapes plain;

    /** The rich look of an arena's rocks. It is the plain one where a pack has an effect on rocks. */
    private final Shapes cratered;

    private final Solids volatiles;
    private final Solids translucentVolatiles;
    private final Solids scrap;
    private final Solids targets;
    private final Transform transform = new Transform();

    public RockAndScrapView(Renderer renderer, MaterialLibrary materials) {
        plain = shapes(renderer, layer -> materials.of(Manifest.Subject.ROCKS, layer), materials.noiseTexture());
        cratered = materials.isChanged(Manifest.Subject.ROCKS)
                ? plain
                : shapes(renderer, layer -> materials.daylit(layer, "cratered-rock.frag", true), materials.terrain());
        volatiles = volatiles(renderer, materials, Material.Layer.OPAQUE);
        translucentVolatiles = volatiles(renderer, materials, Material.Layer.TRANSLUCENT);
        targets = renderer.solids(Material.plain(Material.Layer.OPAQUE), List.of(Rocks.rock(1, 6)));
        scrap = renderer.solids(Material.plain(Material.Layer.OPAQUE), List.of(Primitives.cube(1)));
    }

    /** Says whether the rich look is in use, so that its shaders are compiled ahead only then. */
    public void expect(boolean rich) {
        Stream.concat(cratered.opaque().stream(), cratered.translucent().stream())
                .forEach(batch -> batch.setExpected(rich || cratered.equals(plain)));
    }

    /** {@code subject} is what the camera must be able to see. A rock also fades where it would hide {@code arcEnd}. */
    public void draw(
            DisplayedMatch displayed,
            Vector3fc eye,
            Vector3fc subject,
            @Nullable Vec3 arcEnd,
            SharedBatches batches,
            boolean rich,
            float clock) {
        boolean varied = displayed.arena() != null;
        Shapes shapes = varied && rich ? cratered : plain;
        List<Integer> wanted =
                displayed.match().field().targets().stream().map(Rock::serial).toList();
        displayed.forEachRock((serial, x, y, z, dx, dy, dz, radius) -> {
            pose(serial, x, y, z, clock * 0.14f).scale.set(radius);
            float clearance = (eye.distance(x, y, z) - radius) / Math.min(NEAR, eye.distance(subject));
            float offTheArc = arcEnd == null ? 1 : BodyOcclusion.clearOfSight(x, y, z, radius, eye, arcEnd);
            float opacity = Math.max(0.18f, Math.min(offTheArc, 4 * (clearance - 0.62f)));
            int colour = varied ? STONES[serial % STONES.length] : Colours.mix(GREY, RUST, serial * 7 % 10 / 9f);
            if (radius > 0 && wanted.contains(serial)) {
                targets.add(transform, Palette.AMBER, TARGET_LIGHT);
                batches.glows().add(x, y, z, 2.2f * radius, Colours.fade(Palette.AMBER, 0.3f), 0);
            } else if (radius > 0 && displayed.isVolatile(serial)) {
                float heat = 0.8f + 0.2f * Trig.sin(150 * clock + 70f * serial);
                (opacity < 1 ? translucentVolatiles : volatiles)
                        .add(transform, Colours.fade(CHARRED, opacity), Colours.mix(0, EMBER, heat));
                // A rock that is seen through would not hide the middle of its halo.
                float halo = Math.min(1, 4 * (clearance - 0.87f));
                if (halo > 0) {
                    batches.glows().add(x, y, z, 2.5f * radius, Colours.fade(EMBER, 0.45f * heat * halo), 0);
                }
            } else if (radius > 0) {
                (opacity < 1 ? shapes.translucent() : shapes.opaque())
                        .get(serial % (varied ? ARENA_SHAPES : SHAPES))
                        .add(transform, Colours.fade(colour, opacity), 0);
            }
        });
        displayed.forEachScrap((serial, x, y, z, dx, dy, dz, radius) -> {
            if (radius > 0) {
                pose(serial, x, y, z, clock).scale.set(radius, radius * 0.35f, radius * 0.7f);
                scrap.add(transform, Palette.SCRAP, 0xFF4A6420);
                batches.glows().add(x, y, z, 4 * radius, Colours.fade(Palette.SCRAP, 0.35f), 0);
            }
        });
    }

    private static Shapes shapes(Renderer renderer, Function<Material.Layer, Material> stone, CubeMap texture) {
        return new Shapes(
                batches(renderer, stone.apply(Material.Layer.OPAQUE), texture),
                batches(renderer, stone.apply(Material.Layer.TRANSLUCENT), texture));
    }

    private static List<Solids> batches(Renderer renderer, Material stone, CubeMap texture) {
        List<Solids> batches = IntStream.range(0, ARENA_SHAPES)
                .mapToObj(seed -> renderer.solids(stone, densities(seed)))
                .toList();
        batches.forEach(batch -> batch.setTexture(texture));
        return batches;
    }

    private static Stream<Mesh> densities(int shape) {
        if (shape < SHAPES) {
            return Stream.of(10, 16, 24).map(segments -> Rocks.rock(shape, segments));
        }
        if (shape % 2 == 0) {
            return Stream.of(8)
                    .map(segments -> Rocks.rock(shape, segments).warped(point -> point.mul(0.72f, 1, 0.86f)));
        }
        return Stream.of(12, 18, 26)
                .map(segments -> Rocks.rock(shape, segments).warped(point -> {
                    float girth = 0.6f + 0.7f * Math.min(0.6f, Math.abs(point.y - 0.12f));
                    point.mul(girth, 1, girth);
                }));
    }

    private static Solids volatiles(Renderer renderer, MaterialLibrary materials, Material.Layer layer) {
        Solids batch = renderer.solids(materials.shaded(layer, "volatile-rock.frag"), densities(0));
        batch.setTexture(materials.noiseTexture());
        return batch;
    }

    private Transform pose(int serial, float x, float y, float z, float tumble) {
        transform.position.set(x, y, z);
        transform.rotation.rotationXYZ(serial * 2.4f + tumble * (serial % 3 - 1), serial * 1.1f + tumble, serial);
        return transform;
    }
}
