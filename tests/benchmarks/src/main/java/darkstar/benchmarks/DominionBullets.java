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
        var bullet = dominion.composition().of(Parts.Position.class, Parts.Velocity.class, Parts.Motion.class);
        start.forEach((x, y, z, vx, vy, vz, radius, look, side, life) -> {
            Parts.Position position = new Parts.Position();
            Parts.Velocity velocity = new Parts.Velocity();
            Parts.Motion motion = new Parts.Motion();
            position.set(x, y, z);
            velocity.set(vx, vy, vz);
            Cloud.setMotion(motion, life);
            dominion.createPreparedEntity(bullet.withValue(position, velocity, motion));
        });
    }

    @Override
    public void tick() {
        for (var found : dominion.findEntitiesWith(Parts.Position.class, Parts.Velocity.class, Parts.Motion.class)) {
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
        LongSummaryStatistics terms = dominion.findEntitiesWith(Parts.Position.class).stream()
                .mapToLong(found -> found.comp().term())
                .summaryStatistics();
        return List.of(terms.getCount(), terms.getSum());
    }
}
