package darkstar.client.scene.bodies;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.materials.MaterialLibrary;
import darkstar.client.scene.materials.SharedBatches;
import darkstar.client.ui.Palette;
import darkstar.core.content.Manifest;
import darkstar.meshes.Primitives;
import darkstar.meshes.Rocks;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.scene.Colours;
import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Solids;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3fc;

/** Draws the rocks and scrap. */
public final class RockAndScrapView {
    private static final int SHAPES = 5;
    private static final int GREY = 0xFF8C8798;
    private static final int RUST = 0xFF9A8272;

    /** Rocks further from the eye than this hide too little to matter. */
    private static final float NEAR = 50;

    private final List<Solids> shapes;

    /** Translucent batches, for rocks that are nearer than the camera's subject. */
    private final List<Solids> translucent;

    private final Solids scrap;
    private final Transform transform = new Transform();

    public RockAndScrapView(Renderer renderer, MaterialLibrary materials) {
        shapes = batches(renderer, materials, Material.Layer.OPAQUE);
        translucent = batches(renderer, materials, Material.Layer.TRANSLUCENT);
        scrap = renderer.solids(Material.plain(Material.Layer.OPAQUE), List.of(Primitives.cube(1)));
    }

    /** {@code subject} is what the camera must be able to see. */
    public void draw(DisplayedMatch displayed, Vector3fc eye, Vector3fc subject, SharedBatches batches, float clock) {
        displayed.forEachRock((serial, x, y, z, dx, dy, dz, radius) -> {
            pose(serial, x, y, z, clock * 0.14f).scale.set(radius);
            float clearance = (eye.distance(x, y, z) - radius) / Math.min(NEAR, eye.distance(subject));
            float opacity = Math.max(0.18f, Math.min(1, 4 * (clearance - 0.62f)));
            int colour = Colours.mix(GREY, RUST, serial * 7 % 10 / 9f);
            if (radius > 0) {
                (opacity < 1 ? translucent : shapes)
                        .get(serial % SHAPES)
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

    private static List<Solids> batches(Renderer renderer, MaterialLibrary materials, Material.Layer layer) {
        Material stone = materials.of(Manifest.Subject.ROCKS, layer);
        List<Solids> batches = IntStream.range(0, SHAPES)
                .mapToObj(seed ->
                        renderer.solids(stone, Stream.of(10, 16, 24).map(segments -> Rocks.rock(seed, segments))))
                .toList();
        batches.forEach(batch -> batch.setTexture(materials.noiseTexture()));
        return batches;
    }

    private Transform pose(int serial, float x, float y, float z, float tumble) {
        transform.position.set(x, y, z);
        transform.rotation.rotationXYZ(serial * 2.4f + tumble * (serial % 3 - 1), serial * 1.1f + tumble, serial);
        return transform;
    }
}
