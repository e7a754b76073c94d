package darkstar.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Plays random operations on a world and on plain maps, which must always agree. */
class WorldModelTest {
    private static final FloatField X = new FloatField("x");
    private static final FloatField SPEED = new FloatField("speed");
    private static final IntField HULL = new IntField("hull");
    private static final Component PLACE = new Component("place", X);
    private static final Component CRAFT = new Component("craft", SPEED, HULL);
    private static final Component TAG = new Component("tag");
    private static final List<Component> COMPONENTS = List.of(PLACE, CRAFT, TAG);

    private static final class Plain {
        final Set<Component> components = new HashSet<>();
        float x;
        int hull;
        boolean gaining;
    }

    private static final class Twins {
        final World world = new World();
        final Query placedUntagged = world.query(PLACE).without(TAG);
        final Map<Long, Plain> model = new LinkedHashMap<>();
        final List<Long> everSpawned = new ArrayList<>();
        final Random random;

        Twins(long seed) {
            random = new Random(seed);
        }

        void playRound() {
            int operations = random.nextInt(60);
            if (random.nextBoolean()) {
                for (int i = 0; i < operations; i++) {
                    operate(Runnable::run);
                }
                return;
            }
            List<Runnable> later = new ArrayList<>();
            List<Long> before = visitOrder();
            Runnable system = () -> {
                for (int i = 0; i < operations; i++) {
                    operate(later::add);
                }
                assertThat(visitOrder()).as("rows hold still within a system").isEqualTo(before);
            };
            new Schedule(world, system).run();
            later.forEach(Runnable::run);
        }

        void operate(Consumer<Runnable> structural) {
            int choice = random.nextInt(7);
            if (choice < 2 || model.isEmpty()) {
                spawn();
                return;
            }
            long entity = List.copyOf(model.keySet()).get(random.nextInt(model.size()));
            Plain plain = model.get(entity);
            Component component = COMPONENTS.get(random.nextInt(COMPONENTS.size()));
            switch (choice) {
                case 2 -> {
                    world.destroy(entity);
                    structural.accept(() -> model.remove(entity));
                }
                case 3 -> {
                    world.add(entity, component);
                    plain.gaining = true;
                    structural.accept(() -> {
                        plain.components.add(component);
                        plain.gaining = false;
                    });
                }
                case 4 -> {
                    world.remove(entity, component);
                    structural.accept(() -> {
                        plain.components.remove(component);
                        plain.x = component == PLACE ? 0 : plain.x;
                        plain.hull = component == CRAFT ? 0 : plain.hull;
                    });
                }
                default -> write(entity, plain);
            }
        }

        void spawn() {
            Plain plain = new Plain();
            Component[] chosen =
                    COMPONENTS.stream().filter(any -> random.nextBoolean()).toArray(Component[]::new);
            plain.components.addAll(List.of(chosen));
            long entity = world.spawn(world.table(chosen));
            assertThat(everSpawned).as("handles are never reused").doesNotContain(entity);
            everSpawned.add(entity);
            model.put(entity, plain);
            if (random.nextBoolean()) {
                write(entity, plain);
            }
        }

        /** Writing to an entity that is about to gain a component is left to {@link DeferredChangeTest}. */
        void write(long entity, Plain plain) {
            if (plain.gaining) {
                return;
            }
            if (plain.components.contains(PLACE)) {
                plain.x = random.nextFloat();
                world.set(entity, X, plain.x);
            }
            if (plain.components.contains(CRAFT)) {
                plain.hull = random.nextInt();
                world.set(entity, HULL, plain.hull);
            }
        }

        List<Long> visitOrder() {
            List<Long> order = new ArrayList<>();
            world.query()
                    .forEachTable(
                            table -> IntStream.range(0, table.size()).forEach(row -> order.add(table.entity(row))));
            return order;
        }

        void checkAgreement() {
            assertThat(everSpawned.stream().filter(world::isAlive)).containsExactlyElementsOf(model.keySet());
            assertThat(visitOrder().stream().sorted().toList())
                    .isEqualTo(model.keySet().stream().sorted().toList());
            Map<Long, Float> expected = new HashMap<>();
            model.forEach((entity, plain) -> {
                for (Component component : COMPONENTS) {
                    assertThat(world.has(entity, component)).isEqualTo(plain.components.contains(component));
                }
                if (plain.components.contains(CRAFT)) {
                    assertThat(world.get(entity, HULL)).isEqualTo(plain.hull);
                }
                if (plain.components.contains(PLACE)) {
                    assertThat(world.get(entity, X)).isEqualTo(plain.x);
                    if (!plain.components.contains(TAG)) {
                        expected.put(entity, plain.x);
                    }
                }
            });
            Map<Long, Float> found = new HashMap<>();
            placedUntagged.forEachTable(table -> {
                for (int row = 0; row < table.size(); row++) {
                    found.put(table.entity(row), table.floats(X)[row]);
                }
            });
            assertThat(found).isEqualTo(expected);
            assertThat(placedUntagged.count()).isEqualTo(expected.size());
        }
    }

    @Property(tries = 100, seed = "52")
    void agreesWithPlainMaps(@ForAll long seed) {
        Twins twins = new Twins(seed);
        for (int round = 0; round < 25; round++) {
            twins.playRound();
            twins.checkAgreement();
        }
    }

    @Property(tries = 20, seed = "52")
    void theSameCallsGiveTheSameOrder(@ForAll long seed) {
        Twins first = new Twins(seed);
        Twins second = new Twins(seed);
        for (int round = 0; round < 15; round++) {
            first.playRound();
            second.playRound();
        }
        assertThat(first.visitOrder()).isNotEmpty().isEqualTo(second.visitOrder());
    }
}
