package darkstar.meshes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.lwjgl.assimp.Assimp.*;

import org.joml.Vector3d;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIString;
import org.lwjgl.system.MemoryStack;

/** Looks up a material's properties. It lasts as long as its scene. A slot is one of Assimp's texture types. */
record AssimpMaterial(AIMaterial material) {
    private static final float DEFAULT_GREY = 0.6f;

    static AssimpMaterial of(AIScene scene, int index) {
        return new AssimpMaterial(
                AIMaterial.create(requireNonNull(scene.mMaterials()).get(index)));
    }

    String name() {
        return text(AI_MATKEY_NAME, aiTextureType_NONE);
    }

    /** How a warning speaks of it. */
    String label() {
        return name().isEmpty() ? "a material with no name" : "the material \"" + name() + "\"";
    }

    Vector3d colour() {
        return rgb(AI_MATKEY_COLOR_DIFFUSE, DEFAULT_GREY);
    }

    Vector3d glow() {
        return rgb(AI_MATKEY_COLOR_EMISSIVE, 0).mul(number(AI_MATKEY_EMISSIVE_INTENSITY, 1));
    }

    /** The name of the slot's texture, or "" if it has none. */
    String texture(int slot) {
        return text(_AI_MATKEY_TEXTURE_BASE, slot);
    }

    /** glTF's OPAQUE, MASK or BLEND, or "" for an OBJ. */
    String alphaMode() {
        return text(AI_MATKEY_GLTF_ALPHAMODE, aiTextureType_NONE);
    }

    float number(String key, float otherwise) {
        return numbers(key, aiTextureType_NONE, otherwise)[0];
    }

    /** Overwrites {@code values} with the property's, if the material has it, and returns them. */
    float[] numbers(String key, int slot, float... values) {
        aiGetMaterialFloatArray(material, key, slot, 0, values, new int[] {values.length});
        return values;
    }

    /** It is 0 if the material lacks the property. */
    int whole(String key, int slot) {
        int[] value = {0};
        aiGetMaterialIntegerArray(material, key, slot, 0, value, new int[] {1});
        return value[0];
    }

    private Vector3d rgb(String key, float grey) {
        return new Vector3d(numbers(key, aiTextureType_NONE, grey, grey, grey));
    }

    private String text(String key, int slot) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            AIString text = AIString.calloc(stack);
            aiGetMaterialString(material, key, slot, 0, text);
            return UTF_8.decode(text.data()).toString();
        }
    }
}
