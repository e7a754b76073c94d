package darkstar.client.scene;

import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.scene.Renderer;
import java.util.List;

/** The packs' backdrop models, which stand far off and touch nothing. */
final class Scenery {
    private final List<Manifest.Backdrop> backdrops;
    private final List<Figurine> models;
    private final Transform pose = new Transform();

    Scenery(Content content, Renderer renderer, Looks looks) {
        backdrops = content.all(Manifest::backdrops);
        models = backdrops.stream()
                .map(backdrop -> new Figurine(renderer, looks, backdrop.model(), Looks.of(backdrop)))
                .toList();
    }

    void draw(int starColour, float clock) {
        for (int i = 0; i < models.size(); i++) {
            Manifest.Backdrop backdrop = backdrops.get(i);
            pose.position.set(Vectors.of(backdrop.at()));
            pose.rotation.rotationY((float) Math.toRadians(backdrop.spin() * clock));
            pose.scale.set(backdrop.size());
            models.get(i).draw(pose, starColour, 0, 0);
        }
    }
}
