package darkstar.client.scene.materials;

import darkstar.core.content.Asset;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.meshes.TexturedModel;
import darkstar.render3d.scene.CubeMap;
import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Renderer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes materials from the packs' effects. */
public final class MaterialLibrary {
    public static final Material USUAL_BACKDROP = Material.plain(Material.Layer.OPAQUE);

    private final Content content;
    private final CubeMap noiseTexture;
    private final CubeMap terrain;
    private final Map<String, String> sources = new HashMap<>();

    public MaterialLibrary(Content content, Renderer renderer) {
        this.content = content;
        noiseTexture = renderer.cubeMap(effect(content, "crust.cube"));
        terrain = renderer.cubeMap(effect(content, "terrain.cube"));
    }

    /** The one texture from which the star, rocks and fire all take their grain. */
    public CubeMap noiseTexture() {
        return noiseTexture;
    }

    /** The one texture from which all planets take their land, cloud and craters. It is baked only for a match that needs it. */
    public CubeMap terrain() {
        return terrain;
    }

    /** A material for a planet or a part of one, whose shader may use what is in {@code daylight.glsl}. */
    public Material daylit(Material.Layer layer, String file, boolean rich) {
        return Material.plain(layer).shaded((rich ? "#define RICH\n" : "") + effect("daylight.glsl") + effect(file));
    }

    public String effect(String file) {
        return sources.computeIfAbsent(file, key -> effect(content, file));
    }

    public static String effect(Content content, String file) {
        return Content.trusting(content.asset("shaders/" + file)::text);
    }

    public Material shaded(Material.Layer layer, String file) {
        return Material.plain(layer).shaded(effect(file));
    }

    /**
     * The material from the last pack that changes this subject. Two packs' shaders are never paired, since nothing has
     * checked that they fit.
     */
    public Material of(Manifest.Subject subject, Material.Layer layer) {
        Manifest.Shading last = content.all(Manifest::effects).stream()
                .filter(effect -> effect.on() == subject)
                .map(Manifest.Effect::shading)
                .reduce(new Manifest.Shading(null, null), (earlier, later) -> later);
        return changed(usual(content, subject, layer), last);
    }

    /** Whether a pack changes this subject. */
    public boolean isChanged(Manifest.Subject subject) {
        return content.all(Manifest::effects).stream().anyMatch(effect -> effect.on() == subject);
    }

    /** A model that has its own paint gets no panels. */
    public Material hull(Manifest.Shading shading, TexturedModel model) {
        Material usual = usualHull(content);
        return changed(
                PackModels.isPainted(model) ? usual.shaded("#define PAINTED\n" + usual.fragmentEffect()) : usual,
                shading);
    }

    public static Material of(Manifest.Backdrop backdrop) {
        return changed(USUAL_BACKDROP, backdrop.shading());
    }

    public static Material usual(Content content, Manifest.Subject subject, Material.Layer layer) {
        return switch (subject) {
            case STAR -> new Material(layer, effect(content, "boil.vert"), effect(content, "star.frag"));
            case ROCKS -> Material.plain(layer).shaded(effect(content, "rock.frag"));
        };
    }

    public static Material usualHull(Content content) {
        return Material.plain(Material.Layer.OPAQUE).shaded(effect(content, "hull.frag"));
    }

    public static Material changed(Material usual, Manifest.Shading shading) {
        return new Material(
                usual.layer(),
                textOr(shading.vertex(), usual.vertexEffect()),
                textOr(shading.fragment(), usual.fragmentEffect()));
    }

    public List<Manifest.Atlas> atlases() {
        return content.all(Manifest::atlases);
    }

    private static String textOr(@Nullable Asset file, String otherwise) {
        return file == null ? otherwise : Content.trusting(file::text);
    }
}
