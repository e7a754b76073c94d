package darkstar.client.scene.ships;

import darkstar.client.scene.materials.LoadedModel;
import darkstar.client.scene.materials.MaterialLibrary;
import darkstar.client.scene.materials.PackModels;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.content.ShipType;
import darkstar.core.state.Side;
import darkstar.meshes.TexturedModel;
import darkstar.render3d.scene.Renderer;
import java.util.HashMap;
import java.util.Map;

/** The ships' models, each loaded when first flown. Each side has its own copy, since damage is set for a whole batch. */
public final class ShipModelCache {
    private record ModelKey(Side side, String ship) {}

    private final Content content;
    private final Renderer renderer;
    private final MaterialLibrary materials;
    private final Map<ModelKey, LoadedModel> built = new HashMap<>();

    public ShipModelCache(Content content, Renderer renderer, MaterialLibrary materials) {
        this.content = content;
        this.renderer = renderer;
        this.materials = materials;
    }

    /** A ship whose pack is missing gets its side's default model. */
    public LoadedModel take(Side side, ShipType type) {
        Manifest.Ship ship = content.ship(type.id())
                .or(() -> content.ship(side.of(ShipType.USUAL).id()))
                .orElseThrow();
        return built.computeIfAbsent(new ModelKey(side, ship.type().id()), key -> {
            TexturedModel model = AccentPods.addedTo(Content.trusting(() -> PackModels.load(ship.model())));
            return new LoadedModel(renderer, materials, model, materials.hull(ship.shading(), model));
        });
    }
}
