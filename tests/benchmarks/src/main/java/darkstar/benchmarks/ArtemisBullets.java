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
    private final BulletSystem flier = new BulletSystem();
    private final World store =
            new World(new WorldConfigurationBuilder().with(flier).build());
    private final ComponentMapper<PeerComponents.Position> positions = store.getMapper(PeerComponents.Position.class);
    private final ComponentMapper<PeerComponents.Velocity> velocities = store.getMapper(PeerComponents.Velocity.class);
    private final ComponentMapper<PeerComponents.Motion> motions = store.getMapper(PeerComponents.Motion.class);

    private final class BulletSystem extends IteratingSystem {
        BulletSystem() {
            super(Aspect.all(
                    PeerComponents.Position.class, PeerComponents.Velocity.class, PeerComponents.Motion.class));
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
                .add(PeerComponents.Position.class)
                .add(PeerComponents.Velocity.class)
                .add(PeerComponents.Motion.class)
                .build(store);
        start.forEach((x, y, z, vx, vy, vz, radius, look, side, life) -> {
            int entity = store.create(bullet);
            positions.get(entity).set(x, y, z);
            velocities.get(entity).set(vx, vy, vz);
            FreeBullets.setMotion(motions.get(entity), life);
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
