package darkstar.client.scene.sky;

import darkstar.client.scene.display.VectorConversions;
import darkstar.client.scene.materials.LoadedModel;
import darkstar.client.scene.materials.MaterialLibrary;
import darkstar.client.scene.materials.PackModels;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.scene.Renderer;
import java.util.List;

/** Draws the packs' backdrop models, which stand far off and collide with nothing. */
public final class BackdropModels {
    private final List<Manifest.Backdrop> backdrops;
    private final List<LoadedModel> models;
    private final Transform pose = new Transform();

    public BackdropModels(Content content, Renderer renderer, MaterialLibrary materials) {
        backdrops = content.all(Manifest::backdrops);
        models = backdrops.stream()
                .map(backdrop -> new LoadedModel(
                        renderer,
                        materials,
                        Content.trusting(() -> PackModels.load(backdrop.model())),
                        MaterialLibrary.of(backdrop)))
                .toList();
    }

    public void draw(int starColour, float clock) {
        for (int i = 0; i < models.size(); i++) {
            Manifest.Backdrop backdrop = backdrops.get(i);
            pose.position.set(VectorConversions.of(backdrop.at()));
            pose.rotation.rotationY((float) Math.toRadians(backdrop.spin() * clock));
            pose.scale.set(backdrop.size());
            models.get(i).draw(pose, starColour, 0, 0);
        }
    }
}
