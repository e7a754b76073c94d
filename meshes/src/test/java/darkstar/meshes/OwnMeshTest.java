package darkstar.meshes;

import static darkstar.meshes.Geometry.assertFlat;
import static darkstar.meshes.Geometry.assertSoundNormals;
import static darkstar.meshes.Geometry.assertWatertight;
import static darkstar.meshes.Geometry.vectors;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** Meshes made from a caller's own arrays. */
class OwnMeshTest {
    private final float[] positions = {0, 0, 0, 2, 0, 0, 0, 1, 0};
    private final float[] normals = {0, 0, 5, 0, 0, 1e-30f, 3, 0, 0};
    private final float[] uvs = {0, 0, 1, 0, 0, 1};
    private final int[] indices = {0, 1, 2};

    @Test
    void computedNormalsPointOutOfTheFront() {
        assertThat(vectors(Mesh.of(positions, indices).normals())).containsOnly(new Vector3d(0, 0, 1));

        Mesh tetrahedron = Mesh.of(
                new float[] {1, 1, 1, 1, -1, -1, -1, 1, -1, -1, -1, 1}, new int[] {0, 1, 2, 0, 3, 1, 0, 2, 3, 1, 3, 2});
        assertWatertight(tetrahedron);
        assertSoundNormals(tetrahedron);
        assertThat(vectors(tetrahedron.normals()).get(0).distance(new Vector3d(1).normalize()))
                .isLessThan(1e-6);
        assertFlat(tetrahedron.faceted());
    }

    @Test
    void aTriangleWithNoAreaStillHasUnitNormals() {
        assertThat(vectors(Mesh.of(positions, new int[] {0, 0, 1}).normals())).allMatch(normal -> normal.length() == 1);
    }

    @Test
    void givenNormalsAreScaledToUnitLengthAndTheArraysAreCopied() {
        Mesh mesh = Mesh.of(positions, normals, uvs, indices);
        assertThat(normals[2]).isEqualTo(5);
        positions[3] = 9;
        uvs[2] = 9;
        indices[1] = 9;
        assertThat(vectors(mesh.normals()))
                .containsExactly(new Vector3d(0, 0, 1), new Vector3d(0, 0, 1), new Vector3d(1, 0, 0));
        assertThat(mesh.positions().get(3)).isEqualTo(mesh.radius()).isEqualTo(2);
        assertThat(mesh.uvs().get(2)).isEqualTo(1);
        assertThat(mesh.indices().get(1)).isEqualTo(1);
    }

    @Test
    void aRefusalNamesTheArrayAndThePlace() {
        assertRefused(() -> Mesh.of(new float[0], indices), "positions needs three floats");
        assertRefused(() -> Mesh.of(new float[10], indices), "but has 10");
        assertRefused(() -> Mesh.of(positions, new int[0]), "indices needs three vertex numbers");
        assertRefused(() -> Mesh.of(positions, new int[4]), "but has 4");
        assertRefused(
                () -> Mesh.of(positions, new int[] {0, 1, 3}), "indices[2] is 3, but the vertices are numbered 0 to 2");
        assertRefused(() -> Mesh.of(positions, normals, uvs, new int[] {-1, 1, 2}), "indices[0] is -1");
        assertRefused(() -> Mesh.of(positions, new float[6], uvs, indices), "normals needs 9 floats for 3 vertices");
        assertRefused(() -> Mesh.of(positions, normals, new float[9], indices), "uvs needs 6 floats");
        assertRefused(() -> Mesh.of(positions, new float[9], uvs, indices), "normal of vertex 0 is zero");
        uvs[5] = Float.POSITIVE_INFINITY;
        assertRefused(() -> Mesh.of(positions, normals, uvs, indices), "uvs[5], of vertex 2, is Infinity");
        positions[4] = Float.NaN;
        assertRefused(() -> Mesh.of(positions, indices), "positions[4], of vertex 1, is NaN");
    }

    private static void assertRefused(ThrowingCallable making, String message) {
        assertThatIllegalArgumentException().isThrownBy(making).withMessageContaining(message);
    }
}
