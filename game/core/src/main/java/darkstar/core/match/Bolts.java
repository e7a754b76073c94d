package darkstar.core.match;

import darkstar.danmaku.Body;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Component;
import darkstar.ecs.Table;
import darkstar.ecs.World;

/** The ship's gun in a solo stage. It fires straight ahead for as long as its trigger is held. */
final class Bolts {
    private static final Component BOLT = new Component("bolt");
    private static final int TICKS_BETWEEN_SHOTS = 8;

    /** Units a tick. */
    private static final float SPEED = 2.2f;

    private static final float RADIUS = 0.6f;
    private static final float SPACING = 1.3f;

    final Table table;
    boolean triggerHeld;

    private final Assault assault;
    private final Drones drones;
    private final World world;
    private int reloading;

    Bolts(Assault assault, Drones drones) {
        this.assault = assault;
        this.drones = drones;
        world = assault.arena.world;
        table = world.table(Body.COMPONENT, BOLT);
    }

    void fire() {
        if (--reloading > 0 || !triggerHeld) {
            return;
        }
        reloading = TICKS_BETWEEN_SHOTS;
        int count = 2 + assault.power;
        for (int i = 0; i < count; i++) {
            Vec3 muzzle = assault.ship.position().plus(new Vec3(SPACING * (i - (count - 1) / 2f), 0, -2));
            Body.setVelocity(world, Body.spawn(world, table, assault.nextSerial(), muzzle, RADIUS), 0, 0, -SPEED);
        }
        assault.arena.events.accept(new Event.BoltsFired(assault.ship.position()));
    }

    void fly() {
        float[] x = table.floats(Body.X);
        float[] y = table.floats(Body.Y);
        float[] z = table.floats(Body.Z);
        for (int row = 0; row < table.size(); row++) {
            float toDrone = drones.targets.firstHit(x[row], y[row], z[row], 0, 0, -SPEED, RADIUS);
            float toStar = Sweep.impact(x[row], y[row], z[row], 0, 0, -SPEED, assault.arena.starRadius());
            if (toDrone != Sweep.MISS && drones.strike(drones.targets.hitId())) {
                assault.arena.events.accept(
                        new Event.BoltStruck(new Vec3(x[row], y[row], z[row] - SPEED * toDrone), true));
                world.destroy(table.entity(row));
            } else if (toStar != Sweep.MISS) {
                assault.strikeStar(new Vec3(x[row], y[row], z[row] - SPEED * toStar));
                world.destroy(table.entity(row));
            } else if (z[row] < 0) {
                world.destroy(table.entity(row));
            }
        }
        Body.advance(table);
    }
}
