package darkstar.meshes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.lwjgl.assimp.Assimp.AI_MATKEY_COLOR_DIFFUSE;
import static org.lwjgl.assimp.Assimp.AI_MATKEY_COLOR_EMISSIVE;
import static org.lwjgl.assimp.Assimp.AI_MATKEY_EMISSIVE_INTENSITY;
import static org.lwjgl.assimp.Assimp.AI_MATKEY_NAME;
import static org.lwjgl.assimp.Assimp.aiGetMaterialColor;
import static org.lwjgl.assimp.Assimp.aiGetMaterialFloatArray;
import static org.lwjgl.assimp.Assimp.aiGetMaterialString;
import static org.lwjgl.assimp.Assimp.aiReturn_SUCCESS;
import static org.lwjgl.assimp.Assimp.aiTextureType_NONE;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIColor4D;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIString;
import org.lwjgl.assimp.AIVector3D;
import org.lwjgl.system.MemoryStack;

/** Copies a validated, triangulated Assimp scene to the heap, as one part for each material. */
final class SceneReader {
    private static final float DEFAULT_GREY = 0.6f;

    private final String path;
    private final AIScene scene;

    SceneReader(String path, AIScene scene) {
        this.path = path;
        this.scene = scene;
    }

    Model read() throws ModelException {
        Map<Integer, MeshBuilder> byMaterial = new LinkedHashMap<>();
        for (PlacedMesh placement : PlacedMesh.allIn(scene)) {
            copy(placement, byMaterial.computeIfAbsent(placement.mesh().mMaterialIndex(), index -> new MeshBuilder()));
        }
        List<Model.Part> parts = new ArrayList<>();
        for (Map.Entry<Integer, MeshBuilder> entry : byMaterial.entrySet()) {
            Mesh mesh = entry.getValue().build();
            if (mesh.triangleCount() > 0) {
                parts.add(new Model.Part(mesh, surface(entry.getKey())));
            }
        }
        if (parts.isEmpty()) {
            throw new ModelException(path, "none of its faces has any area", "Check that its scale is not zero");
        }
        return new Model(parts);
    }

    private void copy(PlacedMesh placement, MeshBuilder builder) throws ModelException {
        AIMesh mesh = placement.mesh();
        Matrix3dc normalTransform = placement.transform().normal(new Matrix3d());
        // A mirror reverses the order of corners, so they are swapped back.
        int[] order = placement.transform().determinant3x3() < 0 ? new int[] {0, 2, 1} : new int[] {0, 1, 2};
        Vector3fc[] points = new Vector3fc[3];
        Vertex[] corners = new Vertex[3];
        for (AIFace face : mesh.mFaces()) {
            if (face.mNumIndices() != 3) {
                continue;
            }
            IntBuffer indices = face.mIndices();
            for (int i = 0; i < 3; i++) {
                Vector3d local = vector(mesh.mVertices(), indices.get(order[i]));
                points[i] = finite(placement.transform().transformPosition(local));
            }
            Vector3d facing = Normals.ofTriangle(points[0], points[1], points[2]);
            if (facing.lengthSquared() == 0) {
                continue;
            }
            Vector3fc flat = new Vector3f().set(facing.normalize());
            for (int i = 0; i < 3; i++) {
                int index = indices.get(order[i]);
                Vector3fc normal = Normals.unit(vector(mesh.mNormals(), index).mul(normalTransform), flat);
                Vector3fc uv = finite(vector(mesh.mTextureCoords(0), index));
                corners[i] = new Vertex(points[i], normal, uv.x(), uv.y());
            }
            builder.triangle(corners[0], corners[1], corners[2]);
        }
    }

    private Surface surface(int index) throws ModelException {
        AIMaterial material =
                AIMaterial.create(requireNonNull(scene.mMaterials()).get(index));
        try (MemoryStack stack = MemoryStack.stackPush()) {
            // A look-up that finds nothing leaves its destination as it was.
            AIString name = AIString.calloc(stack);
            aiGetMaterialString(material, AI_MATKEY_NAME, aiTextureType_NONE, 0, name);
            float[] strength = {1};
            aiGetMaterialFloatArray(
                    material, AI_MATKEY_EMISSIVE_INTENSITY, aiTextureType_NONE, 0, strength, new int[] {1});
            AIColor4D scratch = AIColor4D.calloc(stack);
            return new Surface(
                    UTF_8.decode(name.data()).toString(),
                    finite(colour(material, AI_MATKEY_COLOR_DIFFUSE, DEFAULT_GREY, scratch)),
                    finite(colour(material, AI_MATKEY_COLOR_EMISSIVE, 0, scratch)
                            .mul(strength[0])));
        }
    }

    private static Vector3d colour(AIMaterial material, String key, float fallback, AIColor4D scratch) {
        return aiGetMaterialColor(material, key, aiTextureType_NONE, 0, scratch) == aiReturn_SUCCESS
                ? new Vector3d(scratch.r(), scratch.g(), scratch.b())
                : new Vector3d(fallback);
    }

    /** The vector is zero where the mesh lacks the attribute. */
    private static Vector3d vector(AIVector3D.@Nullable Buffer attribute, int index) {
        if (attribute == null) {
            return new Vector3d();
        }
        AIVector3D vector = attribute.get(index);
        return new Vector3d(vector.x(), vector.y(), vector.z());
    }

    private Vector3fc finite(Vector3d value) throws ModelException {
        Vector3f narrowed = new Vector3f().set(value);
        if (!narrowed.isFinite()) {
            throw new ModelException(path, "it has a number that is infinite or NaN", "Repair it and export it again");
        }
        return narrowed;
    }
}
