package darkstar.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorldTest {
    private static final FloatField X = new FloatField("x");
    private static final Component PLACE = new Component("place", X);
    private static final Component TAG = new Component("tag");

    private final World world = new World();
    private final Table places = world.table(PLACE);

    @Test
    void aStaleHandleDoesNotReachTheEntityThatTookItsSlot() {
        long stale = world.spawn(places);
        world.destroy(stale);
        long heir = world.spawn(places);

        world.destroy(stale);

        assertThat(world.isAlive(heir)).isTrue();
        assertThatThrownBy(() -> world.get(stale, X)).hasMessageContaining("not alive");
    }

    @Test
    void writesToAHeldArraySurviveSpawningPastItsCapacity() {
        long first = world.spawn(places);
        Runnable system = () -> {
            float[] x = places.floats(X);
            for (int i = 0; i < 1000; i++) {
                world.spawn(places);
            }
            x[0] = 7;
        };

        new Schedule(world, system).run();

        assertThat(places.size()).isEqualTo(1001);
        assertThat(world.get(first, X)).isEqualTo(7);
    }

    @Test
    void aCopyOfATableChangesApartFromIt() {
        world.set(world.spawn(places), X, 3);
        World other = new World();
        Table copy = other.copy(places, row -> true);
        copy.floats(X)[0]++;
        assertThat(other.get(copy.entity(0), X)).isEqualTo(4);
        assertThat(places.floats(X)[0]).isEqualTo(3);
    }

    @Test
    void aSystemSeesTheChangesOfThoseBeforeIt() {
        List<Integer> seen = new ArrayList<>();
        Runnable spawnAndCount = () -> {
            world.spawn(places);
            seen.add(places.size());
        };

        new Schedule(world, spawnAndCount, spawnAndCount).run();

        assertThat(seen).containsExactly(0, 1);
    }

    @Test
    void mistakesAreNamed() {
        long tagged = world.spawn(world.table(TAG));

        assertThatThrownBy(() -> world.get(tagged, X)).hasMessage("No field x among the components [tag]");
        assertThatThrownBy(() -> new World().spawn(places)).hasMessageContaining("another world");
        assertThatThrownBy(() -> world.table(PLACE, new Component("twin", X))).hasMessageContaining("twice");
    }

    @Test
    void steadyChurnAllocatesNothing() {
        Table tagged = world.table(PLACE, TAG);
        Schedule churn = new Schedule(world, () -> {
            for (int row = 0; row < tagged.size(); row++) {
                world.destroy(tagged.entity(row));
            }
            for (int i = 0; i < 100; i++) {
                world.add(world.spawn(places), TAG);
            }
        });
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long quietest = Long.MAX_VALUE;
        for (int tick = 0; tick < 20; tick++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            churn.run();
            quietest = Math.min(quietest, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(tagged.size()).isEqualTo(100);
        assertThat(quietest).isZero();
    }
}
