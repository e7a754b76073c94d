package darkstar.benchmarks;

import darkstar.danmaku.Swarm;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;

final class DominionBullets implements Bullets {
    private final Dominion dominion = DominionMovers.create();
    private final List<Entity> spent = new ArrayList<>();

    DominionBullets(Swarm start) {
        var bullet = dominion.composition()
                .of(PeerComponents.Position.class, PeerComponents.Velocity.class, PeerComponents.Motion.class);
        start.forEach((x, y, z, vx, vy, vz, radius, look, side, life) -> {
            PeerComponents.Position position = new PeerComponents.Position();
            PeerComponents.Velocity velocity = new PeerComponents.Velocity();
            PeerComponents.Motion motion = new PeerComponents.Motion();
            position.set(x, y, z);
            velocity.set(vx, vy, vz);
            FreeBullets.setMotion(motion, life);
            dominion.createPreparedEntity(bullet.withValue(position, velocity, motion));
        });
    }

    @Override
    public void tick() {
        for (var found : dominion.findEntitiesWith(
                PeerComponents.Position.class, PeerComponents.Velocity.class, PeerComponents.Motion.class)) {
            if (!found.comp3().step(found.comp1(), found.comp2())) {
                spent.add(found.entity());
            }
        }
        // Afterwards, since deleting during an iteration corrupts it.
        spent.forEach(dominion::deleteEntity);
        spent.clear();
    }

    @Override
    public List<Long> outcome() {
        LongSummaryStatistics terms = dominion.findEntitiesWith(PeerComponents.Position.class).stream()
                .mapToLong(found -> found.comp().term())
                .summaryStatistics();
        return List.of(terms.getCount(), terms.getSum());
    }
}
