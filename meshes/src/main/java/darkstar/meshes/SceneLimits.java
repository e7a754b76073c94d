package darkstar.meshes;

import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AIScene;

/** Refuses a scene with no faces or too many. A mesh counts once for each node that uses it. */
final class SceneLimits {
    private static final int MAX_TRIANGLES = 250_000;
    private static final int MAX_CORNERS = 1024;

    private SceneLimits() {}

    static void check(String path, AIScene scene) throws ModelException {
        long triangles = 0;
        boolean anyPolygon = false;
        for (PlacedMesh placement : PlacedMesh.allIn(scene)) {
            for (AIFace face : placement.mesh().mFaces()) {
                int corners = face.mNumIndices();
                if (corners > MAX_CORNERS) {
                    throw new ModelException(
                            path, "a face has more than " + MAX_CORNERS + " corners", "Triangulate it on export");
                }
                anyPolygon |= corners >= 3;
                // Points and lines are dropped later, but count so that they too take a bounded time.
                triangles += Math.max(1, corners - 2);
                if (triangles > MAX_TRIANGLES) {
                    throw new ModelException(path, "it has more than " + MAX_TRIANGLES + " triangles", "Simplify it");
                }
            }
        }
        if (!anyPolygon) {
            throw new ModelException(path, "it has no faces", "Export a mesh, not only points, lines or curves");
        }
    }
}
