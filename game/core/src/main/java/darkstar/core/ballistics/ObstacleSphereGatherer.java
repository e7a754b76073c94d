package darkstar.core.ballistics;

import darkstar.core.components.Hull;
import darkstar.core.components.PerTableSystem;
import darkstar.core.components.Solid;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Spheres;
import darkstar.ecs.Query;
import darkstar.ecs.Table;
import darkstar.ecs.World;
import java.util.stream.LongStream;

/** Gathers the bodies of a query as spheres, each with its serial number and this tick's move, for sweeps. */
public final class ObstacleSphereGatherer extends PerTableSystem {
    private final World world;
    private final Query bodies;
    private final Spheres spheres = new Spheres();

    public ObstacleSphereGatherer(World world, Query bodies) {
        super(bodies);
        this.world = world;
        this.bodies = bodies;
    }

    /** Every solid but the ships, which shells and bullets meet by rules of their own. */
    public static ObstacleSphereGatherer allButShips(World world) {
        return new ObstacleSphereGatherer(
                world, world.query(Body.COMPONENT, Solid.COMPONENT).without(Hull.COMPONENT));
    }

    @Override
    public void run() {
        spheres.clear();
        super.run();
    }

    /** The spheres as of the last {@link #run}. */
    public Spheres spheres() {
        return spheres;
    }

    /** The entity that the spheres' last successful sweep touched. */
    public long lastHit() {
        return LongStream.of(bodies.entities())
                .filter(body -> world.get(body, Body.SERIAL) == spheres.hitId())
                .findFirst()
                .orElseThrow();
    }

    @Override
    protected void update(Table table) {
        float[] x = table.floats(Body.X);
        float[] y = table.floats(Body.Y);
        float[] z = table.floats(Body.Z);
        float[] vx = table.floats(Body.VX);
        float[] vy = table.floats(Body.VY);
        float[] vz = table.floats(Body.VZ);
        float[] radius = table.floats(Body.RADIUS);
        int[] serial = table.ints(Body.SERIAL);
        for (int i = 0; i < table.size(); i++) {
            spheres.add(serial[i], x[i], y[i], z[i], vx[i], vy[i], vz[i], radius[i]);
        }
    }
}
