package darkstar.meshes;

import static darkstar.meshes.Geometry.assertFlat;
import static darkstar.meshes.Geometry.assertWatertight;
import static darkstar.meshes.Geometry.triangles;
import static darkstar.meshes.Geometry.vectors;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.joml.Vector3d;

class RocksTest {
    @Property(seed = "1", tries = 60)
    void aRockIsARoughSolidAboutOneUnitInRadius(@ForAll long seed, @ForAll @IntRange(min = 8, max = 32) int segments) {
        Mesh rock = Rocks.rock(seed, segments);
        assertWatertight(rock);
        assertFlat(rock);
        assertThat(triangles(rock)).allMatch(t -> t.facing().dot(t.a()) > 0);
        DoubleSummaryStatistics radii =
                vectors(rock.positions()).stream().mapToDouble(Vector3d::length).summaryStatistics();
        assertThat(radii.getMin()).isBetween(0.7999, 0.92);
        assertThat(radii.getMax()).isBetween(1.05, 1.1201);
        assertThat(radii.getAverage()).isBetween(0.93, 1.03);
    }

    @Property(seed = "2", tries = 10)
    void theSeedDecidesTheRock(@ForAll long seed) {
        assertThat(Rocks.rock(seed, 12).positions())
                .isEqualTo(Rocks.rock(seed, 12).positions())
                .isNotEqualTo(Rocks.rock(seed + 1, 12).positions());
    }

    @Property(seed = "3", tries = 10)
    void aCoarseRockLiesOnTheFineOneOfItsSeed(@ForAll long seed) {
        Mesh coarse = Rocks.rock(seed, 8);
        assertThat(meanGap(coarse, Rocks.rock(seed, 64))).isLessThan(0.025);
        assertThat(meanGap(coarse, Rocks.rock(seed + 1, 64))).isGreaterThan(0.05);
    }

    /** How far the radii of two rocks differ, in the directions of the coarse one's vertices. */
    private static double meanGap(Mesh coarse, Mesh fine) {
        List<Vector3d> samples = vectors(fine.positions()).stream().distinct().toList();
        return vectors(coarse.positions()).stream()
                .distinct()
                .mapToDouble(p -> Math.abs(p.length()
                        - Collections.max(samples, Comparator.comparingDouble(p::angleCos))
                                .length()))
                .average()
                .orElseThrow();
    }
}
