package darkstar.client.scene;

import darkstar.core.content.Content;
import darkstar.core.state.Side;
import darkstar.meshes.Model;
import darkstar.meshes.ModelException;
import darkstar.meshes.ModelImporter;
import darkstar.render3d.scene.CubeMap;
import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Renderer;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Makes materials and models from a pack's files. */
final class Looks {
    private final Content content;

    private final CubeMap crust;

    Looks(Content content, Renderer renderer) {
        this.content = content;
        crust = renderer.cubeMap(effect(content, "crust.cube"));
    }

    /** The one texture from which the star, rocks and fire all take their grain. */
    CubeMap crust() {
        return crust;
    }

    String effect(String file) {
        return effect(content, file);
    }

    static String effect(Content content, String file) {
        try {
            return content.pack().text("shaders/" + file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Material shaded(Material.Layer layer, String file) {
        return Material.plain(layer).shaded(effect(file));
    }

    Model ship(Side side) {
        try {
            return ModelImporter.load(side.of(content.shipModels()), content.pack()::read);
        } catch (ModelException e) {
            throw new IllegalStateException("The built-in pack is damaged", e);
        }
    }
}
