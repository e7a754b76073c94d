package darkstar.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DeferredChangeTest {
    private static final FloatField HEAT = new FloatField("heat");
    private static final EntityField CAUSE = new EntityField("cause");
    private static final Component BURNING = new Component("burning", HEAT, CAUSE);
    private static final Component WOODEN = new Component("wooden");

    @Property(seed = "22", tries = 200)
    void addingRemovingAndSettingInASystemEndAsTheyDoOutsideOne(@ForAll long seed) {
        assertThat(valuesSeen(seed, true)).isEqualTo(valuesSeen(seed, false));
    }

    @Test
    void aFieldThatNothingHasAddedIsStillRefused() {
        World world = new World();
        long lit = world.spawn(world.table(WOODEN));
        long other = world.spawn(world.table(WOODEN));

        assertThatThrownBy(new Schedule(world, () -> {
                    world.add(lit, BURNING);
                    world.set(other, HEAT, 1);
                })::run)
                .hasMessageContaining("No field heat");
    }

    @Test
    void aVisitSeesEachEntityOnceWhateverItSpawnsAndDestroys() {
        World world = new World();
        List<Long> logs = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            logs.add(world.spawn(world.table(WOODEN)));
        }
        List<Long> visited = new ArrayList<>();

        world.query(WOODEN).forEachEntity(log -> {
            visited.add(log);
            world.set(world.spawn(world.table(WOODEN, BURNING)), CAUSE, log);
            world.destroy(log);
        });

        assertThat(visited).isEqualTo(logs);
        assertThat(world.entityCount()).isEqualTo(40);
        assertThat(world.table(WOODEN, BURNING).entity(39, CAUSE)).isEqualTo(logs.get(39));
    }

    /** Every value read during some random changes, and then each entity's final state. */
    private static List<String> valuesSeen(long seed, boolean inASystem) {
        SplittableRandom random = new SplittableRandom(seed);
        World world = new World();
        long[] entities = new long[4];
        boolean[] burning = new boolean[entities.length];
        for (int i = 0; i < entities.length; i++) {
            entities[i] = world.spawn(world.table(WOODEN));
        }
        List<String> seen = new ArrayList<>();
        Runnable changes = () -> {
            for (int step = 0; step < 25; step++) {
                int i = random.nextInt(entities.length);
                int change = random.nextInt(4);
                if (change == 0) {
                    world.remove(entities[i], BURNING);
                } else {
                    world.add(entities[i], BURNING);
                    seen.add(world.get(entities[i], HEAT) + " " + world.get(entities[i], CAUSE));
                }
                burning[i] = change != 0;
                if (change == 1) {
                    world.set(entities[i], HEAT, random.nextFloat());
                    world.set(entities[i], CAUSE, random.nextLong());
                }
            }
        };
        for (int round = 0; round < 3; round++) {
            (inASystem ? (Runnable) new Schedule(world, changes)::run : changes).run();
            for (int i = 0; i < entities.length; i++) {
                assertThat(world.has(entities[i], BURNING)).isEqualTo(burning[i]);
                seen.add(burning[i] ? world.get(entities[i], HEAT) + " " + world.get(entities[i], CAUSE) : "cold");
            }
        }
        return seen;
    }
}
