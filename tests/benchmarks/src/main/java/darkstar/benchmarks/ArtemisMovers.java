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
    private final ComponentMapper<Parts.Position> positions = world.getMapper(Parts.Position.class);
    private final ComponentMapper<Parts.Velocity> velocities = world.getMapper(Parts.Velocity.class);
    private final Archetype archetype = new ArchetypeBuilder()
            .add(Parts.Position.class)
            .add(Parts.Velocity.class)
            .build(world);
    private final int[] seats;

    private final class Mover extends IteratingSystem {
        Mover() {
            super(Aspect.all(Parts.Position.class, Parts.Velocity.class));
        }

        @Override
        protected void process(int entity) {
            positions.get(entity).add(velocities.get(entity));
        }
    }

    ArtemisMovers(int count) {
        super(count);
        seats = new int[count];
    }

    @Override
    void create(int seat, float x, float y, float z, float vx, float vy, float vz) {
        seats[seat] = world.create(archetype);
        positions.get(seats[seat]).set(x, y, z);
        velocities.get(seats[seat]).set(vx, vy, vz);
    }

    @Override
    void destroy(int seat) {
        world.delete(seats[seat]);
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
        return IntStream.of(seats)
                .mapToLong(entity -> positions.get(entity).term())
                .sum();
    }
}
