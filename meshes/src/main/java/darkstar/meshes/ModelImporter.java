package darkstar.meshes;

import static org.lwjgl.assimp.Assimp.aiApplyPostProcessing;
import static org.lwjgl.assimp.Assimp.aiGetErrorString;
import static org.lwjgl.assimp.Assimp.aiImportFileEx;
import static org.lwjgl.assimp.Assimp.aiProcess_Triangulate;
import static org.lwjgl.assimp.Assimp.aiProcess_ValidateDataStructure;
import static org.lwjgl.assimp.Assimp.aiReleaseImport;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.lwjgl.assimp.AIScene;

/**
 * Reads OBJ with MTL, and glTF ({@code .gltf} or {@code .glb}), through Assimp.
 *
 * <p>Node transforms are applied, polygons become triangles, and faces without normals are shaded flat. Animation,
 * points and lines are left out.
 *
 * <p>Loads take turns, because Assimp keeps its last error in a global.
 *
 * <p>A model may have 16 MiB in 64 files, 250,000 triangles, 1,024 corners to a face, and 1,000 nodes that have
 * children. Assimp parses in this process, so these limits guard against accidents but are no sandbox.
 */
public final class ModelImporter {
    private static final int MAX_REASON_LENGTH = 160;

    @FunctionalInterface
    private interface Reader<T> {
        T read(AIScene scene, ModelSource source, boolean gltf) throws ModelException;
    }

    private ModelImporter() {}

    /**
     * Loads a model's shapes and plain colours, and reads no textures.
     *
     * @param path the main file, with {@code /} between folders; the files that it names are found relative to it
     */
    public static synchronized Model load(String path, ModelFiles files) throws ModelException {
        return load(path, files, (scene, source, gltf) -> new SceneReader(path, scene).read());
    }

    /**
     * Loads a model as {@link #load} does, with its vertex colours and up to 32 textures. A texture that is missing or
     * of another kind than PNG or JPEG gives a warning.
     */
    public static synchronized TexturedModel loadTextured(String path, ModelFiles files) throws ModelException {
        return load(path, files, (scene, source, gltf) -> new TexturedSceneReader(path, scene, source, gltf).read());
    }

    private static <T> T load(String path, ModelFiles files, Reader<T> reader) throws ModelException {
        String extension = path.substring(Math.max(0, path.lastIndexOf('.'))).toLowerCase(Locale.ROOT);
        if (!List.of(".obj", ".gltf", ".glb").contains(extension)) {
            throw new ModelException(path, "this is not a supported kind of model", "Export it as .obj, .gltf or .glb");
        }
        ModelSource source = new ModelSource(path, files);
        boolean gltf = !extension.equals(".obj");
        if (gltf) {
            GltfNesting.check(path, source.mainContent(), extension.equals(".glb"));
        }
        AIScene scene;
        try (AssimpFiles bridge = new AssimpFiles(source)) {
            scene = aiImportFileEx(source.mainName(), aiProcess_ValidateDataStructure, bridge.io());
        }
        try {
            source.throwIfIncomplete(scene != null);
            if (scene == null) {
                throw unreadable(path);
            }
            // Measuring comes first, as cutting a polygon into triangles takes time in the square of its corners.
            SceneLimits.check(path, scene);
            if (aiApplyPostProcessing(scene, aiProcess_Triangulate) == null) {
                scene = null; // Assimp has freed it.
                throw unreadable(path);
            }
            return reader.read(scene, source, gltf);
        } finally {
            aiReleaseImport(scene);
        }
    }

    private static ModelException unreadable(String path) {
        String reason = Objects.requireNonNullElse(aiGetErrorString(), "")
                .replaceAll("[\\p{Cntrl}\\s]+", " ")
                .replaceAll("[. ]+$", "");
        if (reason.length() > MAX_REASON_LENGTH) {
            reason = reason.substring(0, MAX_REASON_LENGTH) + "...";
        }
        return new ModelException(
                path,
                reason.isEmpty() ? "it is not a valid model" : "it is not a valid model (" + reason + ")",
                "Export it again");
    }
}
