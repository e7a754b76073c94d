package darkstar.core.salvage;

import darkstar.core.components.Collectable;
import darkstar.core.components.PerTableSystem;
import darkstar.core.components.PilotState;
import darkstar.core.match.Event;
import darkstar.core.ship.Ship;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Table;
import darkstar.ecs.World;
import java.util.function.Consumer;

/** Gives the active ship every bit of scrap that is within its tractor's range. */
public final class ScrapCollectionSystem extends PerTableSystem {
    private final World world;
    private final Ship ship;
    private final Consumer<Event> events;

    public ScrapCollectionSystem(World world, Ship active, Consumer<Event> events) {
        super(ScrapEntities.query(world));
        this.world = world;
        this.events = events;
        ship = active;
    }

    @Override
    protected void update(Table table) {
        float shipX = ship.get(Body.X);
        float shipY = ship.get(Body.Y);
        float shipZ = ship.get(Body.Z);
        float[] x = table.floats(Body.X);
        float[] y = table.floats(Body.Y);
        float[] z = table.floats(Body.Z);
        int[] values = table.ints(Collectable.SCRAP);
        // The loop runs backwards, since outside a tick a destroyed row is filled at once.
        for (int row = table.size() - 1; row >= 0; row--) {
            if (Vec3.length(x[row] - shipX, y[row] - shipY, z[row] - shipZ)
                    <= ship.loadout().tractorRange()) {
                int gain = Math.round(values[row] * ship.loadout().scrapYield());
                ship.add(PilotState.SCRAP, gain);
                ship.add(PilotState.SCRAP_COLLECTED, gain);
                events.accept(new Event.Collected(ship.side, new Vec3(x[row], y[row], z[row]), gain));
                world.destroy(table.entity(row));
            }
        }
    }
}
