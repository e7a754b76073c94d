package darkstar.benchmarks;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import java.util.stream.Stream;

/** With a prepared composition, and a search that leaves the entity out. */
final class DominionMovers extends Movers {
    private final Dominion dominion = create();
    private final Composition.Of2<PeerComponents.Position, PeerComponents.Velocity> composition =
            dominion.composition().of(PeerComponents.Position.class, PeerComponents.Velocity.class);
    private final Entity[] slots;

    DominionMovers(int count) {
        super(count);
        slots = new Entity[count];
    }

    static Dominion create() {
        System.setProperty("dominion.show-banner", "false");
        System.setProperty("dominion.logging-level", "OFF");
        return Dominion.create();
    }

    @Override
    void create(int slot, float x, float y, float z, float vx, float vy, float vz) {
        PeerComponents.Position position = new PeerComponents.Position();
        PeerComponents.Velocity velocity = new PeerComponents.Velocity();
        position.set(x, y, z);
        velocity.set(vx, vy, vz);
        slots[slot] = dominion.createPreparedEntity(composition.withValue(position, velocity));
    }

    @Override
    void destroy(int slot) {
        dominion.deleteEntity(slots[slot]);
    }

    @Override
    void move() {
        for (var found : dominion.findCompositionsWith(PeerComponents.Position.class, PeerComponents.Velocity.class)) {
            found.comp1().add(found.comp2());
        }
    }

    @Override
    long checksum() {
        return Stream.of(slots)
                .mapToLong(entity -> entity.get(PeerComponents.Position.class).term())
                .sum();
    }
}
