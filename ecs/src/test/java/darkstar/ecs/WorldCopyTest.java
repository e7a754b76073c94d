package darkstar.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class WorldCopyTest {
    private static final FloatField MASS = new FloatField("mass");
    private static final EntityField PARENT = new EntityField("parent");
    private static final IntField AGE = new IntField("age");
    private static final Component HEAVY = new Component("heavy", MASS, PARENT);
    private static final Component OLD = new Component("old", AGE);

    @Property(seed = "21", tries = 60)
    void aCopyHoldsWhatTheQueryMatchedUnderTheSameHandlesAndIsItsOwnWorld(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        World world = new World();
        World copy = new World();
        // Made first and in another order, so that neither its number nor its columns match the original's.
        copy.table(OLD, HEAVY);
        Query copied = copy.query();
        List<Long> everMade = new ArrayList<>();
        for (int round = 0; round < 5; round++) {
            churn(world, random, everMade);

            copy.copyFrom(world.query(HEAVY).without(OLD), world.query(HEAVY, OLD));

            assertThat(copied.entities())
                    .containsExactlyInAnyOrder(world.query(HEAVY).entities());
            for (long entity : everMade) {
                assertThat(copy.isAlive(entity)).isEqualTo(world.isAlive(entity) && world.has(entity, HEAVY));
            }
            List<String> before = describe(world);
            assertThat(describe(copy)).isEqualTo(before);
            List<Long> madeInCopy = new ArrayList<>();
            churn(copy, random, madeInCopy);
            copy.query(HEAVY).forEachEntity(entity -> copy.set(entity, MASS, -1));
            assertThat(everMade).noneMatch(madeInCopy::contains);
            assertThat(describe(world)).isEqualTo(before);
        }
    }

    @Test
    void aWorldIsNotCopiedInTheMiddleOfASystemOrOntoItself() {
        World world = new World();

        assertThatThrownBy(new Schedule(world, () -> new World().copyFrom(world.query()))::run)
                .isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(() -> world.copyFrom(world.query())).isInstanceOf(IllegalArgumentException.class);
    }

    private static void churn(World world, SplittableRandom random, List<Long> made) {
        for (int i = random.nextInt(60); i > 0; i--) {
            long[] alive = world.query().entities();
            if (alive.length > 0 && random.nextInt(3) == 0) {
                world.destroy(alive[random.nextInt(alive.length)]);
                continue;
            }
            long entity = world.spawn(world.table());
            made.add(entity);
            if (random.nextBoolean()) {
                world.add(entity, HEAVY);
                world.set(entity, MASS, random.nextFloat());
                world.set(entity, PARENT, made.get(random.nextInt(made.size())));
            }
            if (random.nextBoolean()) {
                world.add(entity, OLD);
                world.set(entity, AGE, random.nextInt());
            }
        }
    }

    private static List<String> describe(World world) {
        List<String> lines = new ArrayList<>();
        world.query(HEAVY)
                .forEachEntity(entity -> lines.add(entity + " " + world.get(entity, MASS) + " "
                        + world.get(entity, PARENT) + (world.has(entity, OLD) ? " " + world.get(entity, AGE) : "")));
        return lines.stream().sorted().toList();
    }
}
