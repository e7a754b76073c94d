package darkstar.client.scene.bodies;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.Vectors;
import darkstar.client.scene.materials.MaterialLibrary;
import darkstar.core.content.Manifest;
import darkstar.core.state.CelestialBody;
import darkstar.meshes.Primitives;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Solids;
import java.util.stream.Stream;

/** Draws every attractor but the star, as a ball of stone. */
public final class PlanetView {
    private static final int COLOUR = 0xFFA89C90;

    private final Solids globes;
    private final Transform pose = new Transform();

    public PlanetView(Renderer renderer, MaterialLibrary materials) {
        globes = renderer.solids(
                materials.of(Manifest.Subject.ROCKS, Material.Layer.OPAQUE),
                Stream.of(16, 32, 56).map(Primitives::sphere));
        globes.setTexture(materials.noiseTexture());
    }

    public void draw(DisplayedMatch displayed) {
        for (CelestialBody planet : displayed.planets()) {
            Vectors.put(planet.position(), pose.position);
            pose.scale.set(planet.radius());
            globes.add(pose, COLOUR, 0);
        }
    }
}
