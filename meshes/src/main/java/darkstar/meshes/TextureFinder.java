package darkstar.meshes;

import static org.lwjgl.assimp.Assimp.*;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AITexture;

/** Finds a model's textures, inside it or beside it. One that cannot be used is left out with a warning, and the model still loads. */
final class TextureFinder {
    private static final int MAX_TEXTURES = 32;
    private static final int GLTF_NEAREST = 9728;

    private final AIScene scene;
    private final ModelSource source;
    private final Consumer<String> warnings;
    private final Map<String, Optional<ByteBuffer>> contents = new HashMap<>();

    TextureFinder(AIScene scene, ModelSource source, Consumer<String> warnings) {
        this.scene = scene;
        this.source = source;
        this.warnings = warnings;
    }

    @Nullable
    TextureFile find(AssimpMaterial material, int slot) {
        String file = material.texture(slot);
        if (file.isEmpty()) {
            return null;
        }
        // Assimp calls an embedded picture by a star and its number.
        String name = file.startsWith("*") ? "embedded in " + material.label() : file;
        return contents.computeIfAbsent(file, key -> read(file, name))
                .map(content -> new TextureFile(
                        name,
                        content,
                        wrap(material.whole(_AI_MATKEY_MAPPINGMODE_U_BASE, slot)),
                        wrap(material.whole(_AI_MATKEY_MAPPINGMODE_V_BASE, slot)),
                        material.whole(_AI_MATKEY_GLTF_MAPPINGFILTER_MAG_BASE, slot) != GLTF_NEAREST))
                .orElse(null);
    }

    private Optional<ByteBuffer> read(String file, String name) {
        if (contents.size() >= MAX_TEXTURES) {
            return leftOut(name, "a model has at most " + MAX_TEXTURES + ". Merge some");
        }
        ByteBuffer content = file.startsWith("*") ? embedded(file) : source.texture(file);
        if (content == null) {
            return leftOut(name, "it cannot be read. Put it beside the model, spelled the same, capitals included");
        }
        return TextureFile.isPngOrJpeg(content)
                ? Optional.of(content)
                : leftOut(name, "it is not a PNG or a JPEG. Save it as one");
    }

    private @Nullable ByteBuffer embedded(String file) {
        AITexture texture = aiGetEmbeddedTexture(scene, file);
        // A height of 0 marks a whole file, whose length is in the width.
        if (texture == null || texture.mHeight() != 0 || texture.mWidth() == 0) {
            return null;
        }
        return ByteBuffer.allocate(texture.mWidth())
                .put(texture.pcDataCompressed())
                .flip();
    }

    private Optional<ByteBuffer> leftOut(String name, String causeAndFix) {
        warnings.accept("the texture " + name + " is left out, as " + causeAndFix);
        return Optional.empty();
    }

    private static TextureFile.Wrap wrap(int mode) {
        return switch (mode) {
            case aiTextureMapMode_Wrap -> TextureFile.Wrap.REPEAT;
            case aiTextureMapMode_Mirror -> TextureFile.Wrap.MIRROR;
            default -> TextureFile.Wrap.CLAMP;
        };
    }
}
