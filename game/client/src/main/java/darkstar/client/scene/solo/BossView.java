package darkstar.client.scene.solo;

import darkstar.client.scene.display.VectorConversions;
import darkstar.client.scene.display.WeaponColours;
import darkstar.client.scene.materials.LoadedModel;
import darkstar.client.scene.materials.MaterialLibrary;
import darkstar.client.scene.materials.PackModels;
import darkstar.client.scene.materials.SharedBatches;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.solo.StageView;
import darkstar.meshes.TexturedModel;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.scene.Colours;
import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Sprites;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws a stage's bosses. */
final class BossView {
    /** A model's radius, as a multiple of its boss's. Wings and horns reach past what can be hit. */
    private static final float SIZE = 1.4f;

    private static final int STRUCK_TICKS = 24;

    /** Damage is set for a whole batch, so each boss on show has its own copy of its model. */
    private record ModelKey(int place, String id) {}

    private final Content content;
    private final Renderer renderer;
    private final MaterialLibrary materials;
    private final SharedBatches batches;
    private final Sprites shields;
    private final Map<ModelKey, LoadedModel> built = new HashMap<>();
    private final Transform pose = new Transform();

    BossView(Content content, Renderer renderer, MaterialLibrary materials, SharedBatches batches) {
        this.content = content;
        this.renderer = renderer;
        this.materials = materials;
        this.batches = batches;
        shields = renderer.sprites(materials.shaded(Material.Layer.TRANSLUCENT, "shield.frag"));
    }

    void draw(List<StageView.Boss> bosses, Vector3fc ship, float lag) {
        for (int place = 0; place < bosses.size(); place++) {
            StageView.Boss boss = bosses.get(place);
            float radius = boss.plan().size();
            int colour = WeaponColours.ofHue(boss.plan().hue());
            Vector3f at = pose.position.set(VectorConversions.of(boss.position().plus(boss.move(), -lag)));
            // It turns a little to watch the ship, and banks as it flies.
            pose.rotation.rotationYXZ(
                    (float) Math.PI + 0.012f * (ship.x() - at.x()), 0.15f + 0.012f * (ship.y() - at.y()), (float)
                            Math.atan(1.1f * boss.move().x()));
            pose.scale.set(SIZE * radius);
            float wear =
                    (boss.phase() + 1 - boss.health()) / boss.plan().phases().size();
            // A steady warmth under fire, since a flash for each bolt would flicker.
            float struck = 0.16f * Math.max(0, Math.min(1, 2 - 2f * boss.ticksSinceStruck() / STRUCK_TICKS));
            model(place, boss.plan().model()).draw(pose, colour, 0.8f * wear, struck);
            batches.glows().add(at.x(), at.y(), at.z() + 0.7f * radius, 0.5f * radius, Colours.fade(colour, 0.45f), 0);
            if (boss.shielded()) {
                shields.add(at.x(), at.y(), at.z() + 0.8f * radius, SIZE * radius, colour, 0);
            }
        }
    }

    /** A boss whose pack is missing gets the game's first model. */
    private LoadedModel model(int place, String id) {
        return built.computeIfAbsent(new ModelKey(place, id), key -> {
            List<Manifest.Boss> all = content.all(Manifest::bosses);
            Manifest.Boss boss = all.stream()
                    .filter(each -> each.id().equals(id))
                    .findFirst()
                    .orElse(all.get(0));
            TexturedModel model = Content.trusting(() -> PackModels.load(boss.model()));
            return new LoadedModel(renderer, materials, model, materials.hull(boss.shading(), model));
        });
    }
}
