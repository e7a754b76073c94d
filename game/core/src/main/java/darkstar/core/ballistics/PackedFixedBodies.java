package darkstar.core.ballistics;

import darkstar.core.components.Attractor;
import darkstar.core.components.Breakable;
import darkstar.core.components.Drag;
import darkstar.core.components.Hull;
import darkstar.core.components.PerTableSystem;
import darkstar.core.components.PlacedDevice;
import darkstar.core.components.Portal;
import darkstar.core.components.ShellReflector;
import darkstar.core.components.Solid;
import darkstar.core.components.Wind;
import darkstar.danmaku.Body;
import darkstar.ecs.Query;
import darkstar.ecs.Table;
import darkstar.ecs.World;
import java.util.Arrays;
import java.util.function.LongConsumer;
import java.util.stream.Stream;

/**
 * The bodies that hold still while shells fly, and the wind, packed into arrays for the inner loop of an {@link Arc}. Running
 * it gathers them from the world.
 */
final class PackedFixedBodies extends PerTableSystem {
    /** What a body does to a shell that reaches it. */
    enum Surface {
        NONE,
        STOP,
        BOUNCE,
        PORTAL
    }

    /** One body. Instances are reused, so that gathering allocates nothing. */
    static final class Entry {
        long entity;
        int serial;
        float x;
        float y;
        float z;
        float radius;
        float strength;
        /** The pull is that at this distance for anything nearer, scaled down towards the centre. */
        float softening;

        float drag;
        Surface surface = Surface.NONE;
        float exitX;
        float exitY;
        float exitZ;
    }

    Entry[] entries = new Entry[0];
    int size;
    boolean windy;
    float windX;
    float windY;
    float windZ;

    private final World world;
    private final Query winds;
    private final LongConsumer addWind = this::addWind;

    PackedFixedBodies(World world) {
        super(world.query(Body.COMPONENT));
        this.world = world;
        winds = world.query(Wind.COMPONENT);
    }

    /** All that can change a flight. */
    static Query[] scenery(World world) {
        return Stream.of(Solid.COMPONENT, Attractor.COMPONENT, Portal.COMPONENT, Drag.COMPONENT, Wind.COMPONENT)
                .map(world::query)
                .toArray(Query[]::new);
    }

    @Override
    public void run() {
        size = 0;
        windy = winds.count() > 0;
        windX = 0;
        windY = 0;
        windZ = 0;
        winds.forEachEntity(addWind);
        super.run();
    }

    @Override
    protected void update(Table table) {
        Surface surface = surfaceOf(table);
        boolean pulls = table.has(Attractor.COMPONENT);
        boolean drags = table.has(Drag.COMPONENT);
        for (int row = 0; (pulls || drags || surface != Surface.NONE) && row < table.size(); row++) {
            Entry entry = nextEntry();
            entry.entity = table.entity(row);
            entry.serial = table.ints(Body.SERIAL)[row];
            entry.x = table.floats(Body.X)[row];
            entry.y = table.floats(Body.Y)[row];
            entry.z = table.floats(Body.Z)[row];
            entry.radius = table.floats(Body.RADIUS)[row];
            entry.strength = pulls ? table.floats(Attractor.STRENGTH)[row] : 0;
            entry.softening = drags || table.has(PlacedDevice.COMPONENT) ? Math.max(1, entry.radius) : 1;
            entry.drag = drags ? table.floats(Drag.LOSS)[row] : 0;
            entry.surface = surface;
            if (surface == Surface.PORTAL) {
                long exit = table.entity(row, Portal.EXIT);
                entry.exitX = world.get(exit, Body.X);
                entry.exitY = world.get(exit, Body.Y);
                entry.exitZ = world.get(exit, Body.Z);
            }
        }
    }

    /** Ships and rocks move, so they are swept apart from these. */
    private static Surface surfaceOf(Table table) {
        if (table.has(Portal.COMPONENT)) {
            return Surface.PORTAL;
        }
        if (!table.has(Solid.COMPONENT)
                || table.has(Drag.COMPONENT)
                || table.has(Breakable.COMPONENT)
                || table.has(Hull.COMPONENT)) {
            return Surface.NONE;
        }
        return table.has(ShellReflector.COMPONENT) ? Surface.BOUNCE : Surface.STOP;
    }

    private Entry nextEntry() {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, size + 1);
            entries[size] = new Entry();
        }
        return entries[size++];
    }

    private void addWind(long wind) {
        windX += world.get(wind, Wind.PUSH.x());
        windY += world.get(wind, Wind.PUSH.y());
        windZ += world.get(wind, Wind.PUSH.z());
    }
}
