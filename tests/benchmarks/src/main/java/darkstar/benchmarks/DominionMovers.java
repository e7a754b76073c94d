package darkstar.benchmarks;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import java.util.stream.Stream;

/** With a prepared composition, and a search that leaves the entity out. */
final class DominionMovers extends Movers {
    private final Dominion dominion = create();
    private final Composition.Of2<Parts.Position, Parts.Velocity> composition =
            dominion.composition().of(Parts.Position.class, Parts.Velocity.class);
    private final Entity[] seats;

    DominionMovers(int count) {
        super(count);
        seats = new Entity[count];
    }

    static Dominion create() {
        System.setProperty("dominion.show-banner", "false");
        System.setProperty("dominion.logging-level", "OFF");
        return Dominion.create();
    }

    @Override
    void create(int seat, float x, float y, float z, float vx, float vy, float vz) {
        Parts.Position position = new Parts.Position();
        Parts.Velocity velocity = new Parts.Velocity();
        position.set(x, y, z);
        velocity.set(vx, vy, vz);
        seats[seat] = dominion.createPreparedEntity(composition.withValue(position, velocity));
    }

    @Override
    void destroy(int seat) {
        dominion.deleteEntity(seats[seat]);
    }

    @Override
    void move() {
        for (var found : dominion.findCompositionsWith(Parts.Position.class, Parts.Velocity.class)) {
            found.comp1().add(found.comp2());
        }
    }

    @Override
    long checksum() {
        return Stream.of(seats)
                .mapToLong(entity -> entity.get(Parts.Position.class).term())
                .sum();
    }
}
