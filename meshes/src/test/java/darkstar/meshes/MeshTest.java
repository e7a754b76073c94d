package darkstar.meshes;

import static darkstar.meshes.Geometry.assertFlat;
import static darkstar.meshes.Geometry.assertSoundNormals;
import static darkstar.meshes.Geometry.assertWatertight;
import static darkstar.meshes.Geometry.triangles;
import static darkstar.meshes.Geometry.vectors;
import static darkstar.meshes.Geometry.volume;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.Buffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.FloatRange;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class MeshTest {
    @Test
    void callersCannotChangeAMesh() {
        Mesh mesh = Primitives.plane(1);
        assertThat(List.<Buffer>of(mesh.positions(), mesh.normals(), mesh.uvs(), mesh.indices()))
                .allMatch(Buffer::isReadOnly);
        mesh.uvs().position(3);
        assertThat(mesh.uvs().remaining()).isEqualTo(2 * mesh.vertexCount());
        assertThat(mesh.warped(p -> p.mul(2)).radius()).isEqualTo(2 * mesh.radius());
        assertThat(mesh.positions()).isEqualTo(Primitives.plane(1).positions());
    }

    @Property(seed = "1", tries = 15)
    void aStretchedSphereHasTheNormalsOfAnEllipsoidAndNoSeam(
            @ForAll @FloatRange(min = 0.5f, max = 2) float x, @ForAll @FloatRange(min = 0.5f, max = 2) float y) {
        Mesh mesh = Primitives.sphere(40).warped(p -> p.mul(x, y, 1));
        assertSoundNormals(mesh);
        List<Vector3d> positions = vectors(mesh.positions());
        List<Vector3d> normals = vectors(mesh.normals());
        Map<Vector3d, Vector3d> seen = new HashMap<>();
        for (int i = 0; i < positions.size(); i++) {
            Vector3d exact = new Vector3d(positions.get(i)).div(x * x, y * y, 1).normalize();
            assertThat(normals.get(i).dot(exact)).isGreaterThan(0.995);
            assertThat(seen.putIfAbsent(positions.get(i), normals.get(i))).isIn(null, normals.get(i));
        }
    }

    @Test
    void aWarpKeepsHardEdges() {
        Mesh sheared = Primitives.cube(3).warped(p -> p.add(p.y, 0, 0).mul(1e-15f));
        assertFlat(sheared);
        assertThat(volume(sheared)).isCloseTo(8e-45, withinPercentage(0.01));
    }

    @Property(seed = "2", tries = 10)
    void aRandomWarpDoesNotTearAFacetedMesh(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Mesh mesh = Primitives.cube(3).faceted().warped(p -> p.mul(random.nextFloat(0.9f, 1.1f)));
        assertWatertight(mesh);
        assertFlat(mesh);
    }

    @Test
    void aCollapsedMeshKeepsItsNormals() {
        Mesh sphere = Primitives.sphere(10);
        assertThat(sphere.warped(Vector3f::zero).normals()).isEqualTo(sphere.normals());
    }

    @Test
    void aWarpToNowhereIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Primitives.plane(2).warped(Vector3f::normalize))
                .withMessageContaining("not finite");
    }

    @Test
    void facetingChangesOnlyTheShading() {
        Mesh torus = Primitives.torus(0.3f, 12);
        assertFlat(torus.faceted());
        assertThat(triangles(torus.faceted())).isEqualTo(triangles(torus));
    }
}
