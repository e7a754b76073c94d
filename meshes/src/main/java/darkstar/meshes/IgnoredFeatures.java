package darkstar.meshes;

import static org.lwjgl.assimp.Assimp.*;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIScene;

/** Lists what a scene has that a {@link TexturedModel} cannot hold. */
final class IgnoredFeatures {
    private record TextureKind(int slot, String name) {}

    private record Layer(String key, String name) {}

    private static final List<TextureKind> TEXTURES = List.of(
            new TextureKind(aiTextureType_NORMALS, "normal map"),
            new TextureKind(aiTextureType_HEIGHT, "bump map"),
            new TextureKind(aiTextureType_DISPLACEMENT, "displacement map"),
            new TextureKind(aiTextureType_METALNESS, "metal map"),
            new TextureKind(aiTextureType_DIFFUSE_ROUGHNESS, "roughness map"),
            new TextureKind(aiTextureType_SHININESS, "shininess map"),
            new TextureKind(aiTextureType_SPECULAR, "specular map"),
            new TextureKind(aiTextureType_LIGHTMAP, "occlusion map"),
            new TextureKind(aiTextureType_AMBIENT, "ambient map"),
            new TextureKind(aiTextureType_REFLECTION, "reflection map"),
            new TextureKind(aiTextureType_SHEEN, "sheen map"));
    private static final List<Layer> LAYERS = List.of(
            new Layer(AI_MATKEY_TRANSMISSION_FACTOR, "transmission"),
            new Layer(AI_MATKEY_CLEARCOAT_FACTOR, "clear coat"),
            new Layer(AI_MATKEY_SHEEN_COLOR_FACTOR, "sheen"),
            new Layer(AI_MATKEY_ANISOTROPY_FACTOR, "anisotropy"));

    private IgnoredFeatures() {}

    static void ofScene(AIScene scene, Consumer<String> warnings) {
        List<AIMesh> meshes =
                PlacedMesh.allIn(scene).stream().map(PlacedMesh::mesh).toList();
        if (scene.mNumAnimations() > 0) {
            warnings.accept("its animation is not played. Export the pose that you want to see");
        }
        if (meshes.stream().anyMatch(mesh -> mesh.mNumBones() > 0)) {
            warnings.accept("its bones are ignored, so it is in its rest pose. Apply the armature before you export");
        }
        if (meshes.stream().anyMatch(mesh -> mesh.mNumAnimMeshes() > 0)) {
            warnings.accept("its shape keys are ignored. Apply them before you export");
        }
        if (meshes.stream()
                .anyMatch(mesh -> (mesh.mPrimitiveTypes() & (aiPrimitiveType_POINT | aiPrimitiveType_LINE)) != 0)) {
            warnings.accept("its points and lines are not drawn. Give them faces");
        }
        if (scene.mNumLights() > 0) {
            warnings.accept("its lights are ignored. Give a material an emissive colour to make it glow");
        }
        if (scene.mNumCameras() > 0) {
            warnings.accept("its cameras are ignored. Leave them out of the export");
        }
    }

    static void ofMaterial(AssimpMaterial material, Consumer<String> warnings) {
        String subject = material.label();
        List<String> ignored = Stream.concat(
                        TEXTURES.stream()
                                .filter(kind -> !material.texture(kind.slot()).isEmpty())
                                .map(TextureKind::name),
                        LAYERS.stream()
                                .filter(layer -> material.number(layer.key(), 0) > 0)
                                .map(Layer::name))
                .toList();
        if (!ignored.isEmpty()) {
            warnings.accept(subject + " is drawn without its " + String.join(", ", ignored)
                    + ". Bake what matters into its colour texture");
        }
        if (material.alphaMode().equals("BLEND")
                || (material.alphaMode().isEmpty() && material.number(AI_MATKEY_OPACITY, 1) < 1)) {
            warnings.accept(subject + " is see-through, but is drawn solid, with holes where its texture is clear."
                    + " Make it opaque or a cut-out");
        }
        if (!material.alphaMode().isEmpty()
                && material.whole(AI_MATKEY_SHADING_MODEL, aiTextureType_NONE) == aiShadingMode_NoShading) {
            warnings.accept(subject + " is unlit, but is drawn lit. Give it an emissive colour or texture instead");
        }
    }
}
