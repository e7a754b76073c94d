package darkstar.benchmarks;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.systems.IteratingSystem;
import java.util.stream.IntStream;

/** With an archetype, pooled components, mappers and an iterating system. */
final class ArtemisMovers extends Movers {
    private final Mover mover = new Mover();
    private final World world =
            new World(new WorldConfigurationBuilder().with(mover).build());
    private final ComponentMapper<PeerComponents.Position> positions = world.getMapper(PeerComponents.Position.class);
    private final ComponentMapper<PeerComponents.Velocity> velocities = world.getMapper(PeerComponents.Velocity.class);
    private final Archetype archetype = new ArchetypeBuilder()
            .add(PeerComponents.Position.class)
            .add(PeerComponents.Velocity.class)
            .build(world);
    private final int[] slots;

    private final class Mover extends IteratingSystem {
        Mover() {
            super(Aspect.all(PeerComponents.Position.class, PeerComponents.Velocity.class));
        }

        @Override
        protected void process(int entity) {
            positions.get(entity).add(velocities.get(entity));
        }
    }

    ArtemisMovers(int count) {
        super(count);
        slots = new int[count];
    }

    @Override
    void create(int slot, float x, float y, float z, float vx, float vy, float vz) {
        slots[slot] = world.create(archetype);
        positions.get(slots[slot]).set(x, y, z);
        velocities.get(slots[slot]).set(vx, vy, vz);
    }

    @Override
    void destroy(int slot) {
        world.delete(slots[slot]);
    }

    @Override
    void settle() {
        mover.setEnabled(false);
        world.process();
        mover.setEnabled(true);
    }

    @Override
    void move() {
        world.process();
    }

    @Override
    long checksum() {
        return IntStream.of(slots)
                .mapToLong(entity -> positions.get(entity).term())
                .sum();
    }
}
