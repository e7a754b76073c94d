package darkstar.danmaku.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SlabsTest {
    @Property(seed = "5", tries = 60)
    void theyAgreeWithSweepingEverySphere(@ForAll long seed, @ForAll @IntRange(min = 1, max = 200) int count) {
        Dice dice = new Dice(seed, "slabs", 0);
        float scale = dice.between(5, 400);
        Spheres spheres = new Spheres();
        List<Vec3> skins = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Vec3 at = dice.direction().times(scale * dice.next());
            float radius = dice.between(0.1f, 9);
            spheres.add(i, at.x(), at.y(), at.z(), dice.bell(), dice.bell(), dice.bell(), radius);
            skins.add(at.plus(dice.direction(), radius));
        }
        Slabs slabs = new Slabs();
        slabs.index(spheres);
        int hits = 0;
        for (int ball = 0; ball < 500; ball++) {
            Vec3 at = skins.get(ball % count).plus(dice.direction(), dice.between(0, 6));
            Vec3 move = dice.direction().times(ball % 5 == 0 ? 30 : dice.between(0, 2));
            float radius = dice.between(0.1f, 2);
            float time = spheres.firstHit(at.x(), at.y(), at.z(), move.x(), move.y(), move.z(), radius);
            assertThat(slabs.firstHit(at.x(), at.y(), at.z(), move.x(), move.y(), move.z(), radius))
                    .isEqualTo(time);
            float[] cell = new float[1];
            slabs.findCells(new float[] {at.x()}, new float[] {at.y()}, new float[] {at.z()}, 0, 1, cell);
            Slabs.markWide(
                    new float[] {move.x()},
                    new float[] {move.y()},
                    new float[] {move.z()},
                    new float[] {radius},
                    0,
                    1,
                    cell);
            assertThat(time == Sweep.MISS || slabs.nextSuspect(cell, 0, 1) == 0).isTrue();
            hits += time == Sweep.MISS ? 0 : 1;
        }
        assertThat(hits).isPositive();
    }

    @Example
    void slowBallsFarFromEverySphereAreNoSuspects() {
        Spheres spheres = new Spheres();
        spheres.add(0, 50, 0, 0, 0, 0, 0, 5);
        Slabs slabs = new Slabs();
        slabs.index(spheres);
        float[] zeros = new float[4];
        float[] cells = new float[4];
        slabs.findCells(new float[] {-50, 30, 900, 52}, zeros, zeros, 0, 4, cells);
        Slabs.markWide(zeros, zeros, zeros, zeros, 0, 4, cells);
        assertThat(slabs.nextSuspect(cells, 0, 4)).isEqualTo(3);
    }
}
