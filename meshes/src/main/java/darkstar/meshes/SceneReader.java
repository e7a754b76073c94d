package darkstar.meshes;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIVector3D;

/** Copies a validated, triangulated Assimp scene to the heap, as one part for each material. */
final class SceneReader {
    /** What a vertex takes from its mesh besides its place and its normal. */
    interface Colouring {
        Colouring PLAIN = new Colouring() {};

        default UvMapping mapping(AIMesh mesh) {
            return UvMapping.FIRST_SET;
        }

        /** The colour of each vertex, by its number. */
        default IntUnaryOperator colours(AIMesh mesh) {
            return vertex -> Vertex.WHITE;
        }
    }

    private final String path;
    private final AIScene scene;

    SceneReader(String path, AIScene scene) {
        this.path = path;
        this.scene = scene;
    }

    Model read() throws ModelException {
        List<Model.Part> parts = new ArrayList<>();
        for (Map.Entry<Integer, Mesh> entry : meshesByMaterial(Colouring.PLAIN).entrySet()) {
            parts.add(new Model.Part(entry.getValue(), surface(entry.getKey())));
        }
        return new Model(parts);
    }

    /** The triangles of each material that has any, by its number, in the order of first use. */
    Map<Integer, Mesh> meshesByMaterial(Colouring colouring) throws ModelException {
        Map<Integer, MeshBuilder> builders = new LinkedHashMap<>();
        for (PlacedMesh placement : PlacedMesh.allIn(scene)) {
            copy(
                    placement,
                    colouring,
                    builders.computeIfAbsent(placement.mesh().mMaterialIndex(), index -> new MeshBuilder()));
        }
        Map<Integer, Mesh> meshes = new LinkedHashMap<>();
        builders.forEach((material, builder) -> meshes.put(material, builder.build()));
        meshes.values().removeIf(mesh -> mesh.triangleCount() == 0);
        if (meshes.isEmpty()) {
            throw new ModelException(path, "none of its faces has any area", "Check that its scale is not zero");
        }
        return meshes;
    }

    private void copy(PlacedMesh placement, Colouring colouring, MeshBuilder builder) throws ModelException {
        AIMesh mesh = placement.mesh();
        UvMapping mapping = colouring.mapping(mesh);
        IntUnaryOperator colours = colouring.colours(mesh);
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
                Vector3fc given = finite(vector(mesh.mTextureCoords(mapping.set()), index));
                Vector2f uv = mapping.transform().transformPosition(new Vector2f(given.x(), given.y()));
                corners[i] = new Vertex(points[i], normal, uv.x(), uv.y(), colours.applyAsInt(index));
            }
            builder.triangle(corners[0], corners[1], corners[2]);
        }
    }

    Surface surface(int index) throws ModelException {
        AssimpMaterial material = AssimpMaterial.of(scene, index);
        return new Surface(material.name(), finite(material.colour()), finite(material.glow()));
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
