package darkstar.benchmarks;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.IntBag;
import darkstar.danmaku.Swarm;
import java.util.List;
import java.util.stream.IntStream;

final class ArtemisBullets implements Bullets {
    private final Flier flier = new Flier();
    private final World store =
            new World(new WorldConfigurationBuilder().with(flier).build());
    private final ComponentMapper<Parts.Position> positions = store.getMapper(Parts.Position.class);
    private final ComponentMapper<Parts.Velocity> velocities = store.getMapper(Parts.Velocity.class);
    private final ComponentMapper<Parts.Motion> motions = store.getMapper(Parts.Motion.class);

    private final class Flier extends IteratingSystem {
        Flier() {
            super(Aspect.all(Parts.Position.class, Parts.Velocity.class, Parts.Motion.class));
        }

        @Override
        protected void process(int entity) {
            if (!motions.get(entity).step(positions.get(entity), velocities.get(entity))) {
                store.delete(entity);
            }
        }
    }

    ArtemisBullets(Swarm start) {
        Archetype bullet = new ArchetypeBuilder()
                .add(Parts.Position.class)
                .add(Parts.Velocity.class)
                .add(Parts.Motion.class)
                .build(store);
        start.forEach((x, y, z, vx, vy, vz, radius, look, side, life) -> {
            int entity = store.create(bullet);
            positions.get(entity).set(x, y, z);
            velocities.get(entity).set(vx, vy, vz);
            Cloud.setMotion(motions.get(entity), life);
        });
    }

    @Override
    public void tick() {
        store.process();
    }

    @Override
    public List<Long> outcome() {
        IntBag alive = flier.getEntityIds();
        return List.of(
                (long) alive.size(),
                IntStream.range(0, alive.size())
                        .mapToLong(i -> positions.get(alive.get(i)).term())
                        .sum());
    }
}
