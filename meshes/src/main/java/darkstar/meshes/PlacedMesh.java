package darkstar.meshes;

import static java.util.Objects.requireNonNull;

import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.lwjgl.PointerBuffer;
import org.lwjgl.assimp.AIMatrix4x4;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AINode;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.system.MemoryUtil;

/** One use of a mesh by a node, with the transform from there to the model's space. It lasts as long as its scene. */
record PlacedMesh(AIMesh mesh, Matrix4dc transform) {
    static List<PlacedMesh> allIn(AIScene scene) {
        record Visit(AINode node, Matrix4dc parent) {}
        List<PlacedMesh> placements = new ArrayList<>();
        Deque<Visit> pending = new ArrayDeque<>();
        pending.add(new Visit(requireNonNull(scene.mRootNode()), new Matrix4d()));
        while (!pending.isEmpty()) {
            Visit visit = pending.remove();
            Matrix4dc transform = visit.parent().mul(matrix(visit.node().mTransformation()), new Matrix4d());
            IntBuffer meshes = visit.node().mMeshes();
            while (meshes != null && meshes.hasRemaining()) {
                AIMesh mesh = AIMesh.create(requireNonNull(scene.mMeshes()).get(meshes.get()));
                placements.add(new PlacedMesh(mesh, transform));
            }
            PointerBuffer children = visit.node().mChildren();
            while (children != null && children.hasRemaining()) {
                pending.add(new Visit(AINode.create(children.get()), transform));
            }
        }
        return placements;
    }

    /** Assimp stores rows, and JOML columns. */
    private static Matrix4dc matrix(AIMatrix4x4 rows) {
        float[] values = new float[16];
        MemoryUtil.memFloatBuffer(rows.address(), values.length).get(values);
        return new Matrix4d().set(values).transpose();
    }
}
