package darkstar.client.scene;

import darkstar.core.content.Asset;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.render3d.scene.CubeMap;
import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Renderer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes materials from the packs' effects. */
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
        return Content.trusting(content.asset("shaders/" + file)::text);
    }

    Material shaded(Material.Layer layer, String file) {
        return Material.plain(layer).shaded(effect(file));
    }

    /** With the changes that packs make to a part of the arena. The last has the last word. */
    Material of(Manifest.Subject subject, Material usual) {
        Material material = usual;
        for (Manifest.Effect effect : content.all(Manifest::effects)) {
            material = effect.on() == subject ? changed(material, effect.shading()) : material;
        }
        return material;
    }

    static Material changed(Material usual, Manifest.Shading shading) {
        return new Material(
                usual.layer(),
                textOr(shading.vertex(), usual.vertexEffect()),
                textOr(shading.fragment(), usual.fragmentEffect()));
    }

    List<Manifest.Atlas> atlases() {
        return content.all(Manifest::atlases);
    }

    private static String textOr(@Nullable Asset file, String otherwise) {
        return file == null ? otherwise : Content.trusting(file::text);
    }
}
