package darkstar.meshes;

import static darkstar.meshes.Geometry.area;
import static darkstar.meshes.Geometry.assertFlat;
import static darkstar.meshes.Geometry.assertSoundNormals;
import static darkstar.meshes.Geometry.assertWatertight;
import static darkstar.meshes.Geometry.triangles;
import static darkstar.meshes.Geometry.vectors;
import static darkstar.meshes.Geometry.volume;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.FloatRange;
import net.jqwik.api.constraints.IntRange;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class PrimitivesTest {
    @Property(seed = "1", tries = 15)
    void aPlaneFacesUp(@ForAll @IntRange(min = 1, max = 30) int cells) {
        Mesh plane = Primitives.plane(cells);
        assertThat(plane.triangleCount()).isEqualTo(2 * cells * cells);
        assertThat(area(plane)).isCloseTo(4, within(1e-5));
        assertThat(vectors(plane.normals())).containsOnly(new Vector3d(0, 1, 0));
        assertThat(vectors(plane.positions())).allMatch(p -> p.y == 0 && Math.abs(p.x) <= 1 && Math.abs(p.z) <= 1);
        assertFlat(plane);
    }

    @Property(seed = "2", tries = 15)
    void aCubeIsSolidWithHardEdges(@ForAll @IntRange(min = 1, max = 15) int cells) {
        Mesh cube = Primitives.cube(cells);
        assertWatertight(cube);
        assertFlat(cube);
        assertThat(volume(cube)).isCloseTo(8, within(1e-5));
        assertThat(cube.radius()).isEqualTo((float) Math.sqrt(3));
    }

    @Property(seed = "3", tries = 20)
    void aSphereIsSolidAndEven(@ForAll @IntRange(min = 3, max = 70) int segments) {
        Mesh sphere = Primitives.sphere(segments);
        assertWatertight(sphere);
        assertSoundNormals(sphere);
        assertThat(sphere.normals()).isEqualTo(sphere.positions());
        assertThat(volume(sphere) / (4 * Math.PI / 3)).isBetween(1 - 12.0 / sphere.triangleCount(), 1.0);
        DoubleSummaryStatistics areas =
                triangles(sphere).stream().mapToDouble(Geometry.Triangle::area).summaryStatistics();
        assertThat(areas.getMax() / areas.getMin()).isLessThan(2);
    }

    @Test
    void noTriangleOfASphereSweepsTheWholeTexture() {
        Mesh sphere = Primitives.sphere(20);
        for (int i = 0; i < 3 * sphere.triangleCount(); i++) {
            float u = sphere.uvs().get(2 * sphere.indices().get(i));
            assertThat(u).isCloseTo(sphere.uvs().get(2 * sphere.indices().get(i - i % 3)), within(0.25f));
        }
    }

    @Property(seed = "4", tries = 20)
    void aConeIsAPyramidOnItsPolygon(@ForAll @IntRange(min = 3, max = 70) int segments) {
        Mesh cone = Primitives.cone(segments);
        assertWatertight(cone);
        assertSoundNormals(cone);
        assertThat(volume(cone)).isCloseTo(segments * Math.sin(2 * Math.PI / segments) / 3, within(1e-5));
        assertThat(vectors(cone.positions())).contains(new Vector3d(0, 1, 0), new Vector3d(0, -1, 1));
    }

    @Property(seed = "5", tries = 25)
    void aTorusIsSolid(
            @ForAll @FloatRange(min = 0.01f, max = 0.99f) float tube,
            @ForAll @IntRange(min = 3, max = 50) int segments) {
        Mesh torus = Primitives.torus(tube, segments);
        assertWatertight(torus);
        assertSoundNormals(torus);
        assertThat(torus.radius()).isCloseTo(1 + tube, within(1e-5f));
        assertThat(volume(torus)).isPositive();
    }

    @Test
    void aFineTorusHasTheVolumeAndNormalsOfATrueOne() {
        Mesh torus = Primitives.torus(0.25f, 128);
        assertThat(volume(torus)).isCloseTo(2 * Math.PI * Math.PI * 0.25 * 0.25, withinPercentage(0.5));
        List<Vector3d> positions = vectors(torus.positions());
        List<Vector3d> normals = vectors(torus.normals());
        for (int i = 0; i < positions.size(); i++) {
            Vector3d centre = positions.get(i).fma(-0.25, normals.get(i));
            assertThat(Math.hypot(centre.y, centre.length() - 1)).isLessThan(1e-5);
        }
    }

    @Test
    void theLimitsAreReachedButNotPassed() {
        assertThat(Primitives.plane(512).triangleCount()).isEqualTo(2 * 512 * 512);
        assertThat(Primitives.cone(1024).radius()).isCloseTo((float) Math.sqrt(2), within(1e-5f));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Primitives.plane(513))
                .withMessage("cells must be from 1 to 512, but is 513");
        assertThatIllegalArgumentException().isThrownBy(() -> Primitives.cube(0));
        assertThatIllegalArgumentException().isThrownBy(() -> Primitives.sphere(Integer.MAX_VALUE));
        assertThatIllegalArgumentException().isThrownBy(() -> Primitives.cone(2));
        assertThatIllegalArgumentException().isThrownBy(() -> Primitives.torus(0.2f, 1025));
        assertThatIllegalArgumentException().isThrownBy(() -> Primitives.torus(Float.NaN, 16));
        assertThatIllegalArgumentException().isThrownBy(() -> Primitives.torus(1, 16));
    }
}
