package darkstar.core.match;

import darkstar.core.state.Aim;
import darkstar.core.state.Rock;
import darkstar.core.state.Scrap;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.danmaku.Body;
import darkstar.danmaku.Outlook;
import darkstar.danmaku.Swarm;
import darkstar.danmaku.Threat;
import darkstar.danmaku.math.Spheres;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Table;
import java.util.List;
import java.util.Optional;

/** The field as of the current tick, read straight from its columns. Nothing here changes the match. */
public final class FieldView {
    private final Arena arena;
    private final Gun gun;
    private final Siege siege;
    private final Spheres obstacles = new Spheres();

    FieldView(Arena arena, Gun gun, Siege siege) {
        this.arena = arena;
        this.gun = gun;
        this.siege = siege;
    }

    public void forEachRock(BodyVisitor visitor) {
        visit(arena.rocks.table, visitor);
    }

    public void forEachScrap(BodyVisitor visitor) {
        visit(arena.salvage.table, visitor);
    }

    public void forEachShell(BodyVisitor visitor) {
        visit(gun.shells, visitor);
    }

    /** Of every kind, bullets included. */
    public int entityCount() {
        return arena.world.entityCount();
    }

    public Swarm swarm() {
        return siege.bullets;
    }

    public List<Rock> rocks() {
        return arena.rocks.snapshot();
    }

    public List<Scrap> scrap() {
        return arena.salvage.snapshot();
    }

    /** A ship's move in the last tick. */
    public Vec3 lastMove(Side side) {
        return Body.velocity(arena.world, arena.ship(side).entity);
    }

    public Optional<Launch> launch() {
        return gun.launch();
    }

    public boolean isShellInFlight() {
        return gun.isShellInFlight();
    }

    /** Whether a barrage or flare has bullets alive or still to fire, or waits its turn to bloom. */
    public boolean isUnderFire() {
        return siege.isOn();
    }

    /** The latest of this turn. */
    public Optional<OpenedBarrage> bloom() {
        return siege.bloom();
    }

    /** Whether the active ship is in its safe time after a bullet's hit. */
    public boolean isInGrace() {
        return !siege.isVulnerable();
    }

    /** Where the bullets and lasers in sight will go, if the active ship holds still. */
    public Outlook outlook() {
        return siege.bullets.outlook(arena.active().position());
    }

    /** Those that would hit it, soonest first. */
    public List<Threat> threats() {
        arena.gather(arena.rocks, obstacles);
        return outlook().threats(arena.active().position(), siege.coreRadius(), obstacles);
    }

    /** How a shot fired now would end. It is exact, unless a rock in its way first breaks on a ship. */
    public ShotRecord forecast(Aim aim, boolean carrier) {
        Asteroids rocks = arena.rocks.ghost();
        Shot shot = new Shot(arena, aim, carrier);
        while (true) {
            rocks.followOrbits();
            arena.gather(rocks, obstacles);
            ShotRecord trail = shot.fly(obstacles);
            if (trail != null) {
                return trail;
            }
            Body.advance(rocks.table);
        }
    }

    static void visit(Table table, BodyVisitor visitor) {
        int[] serial = table.ints(Body.SERIAL);
        float[] x = table.floats(Body.X);
        float[] y = table.floats(Body.Y);
        float[] z = table.floats(Body.Z);
        float[] vx = table.floats(Body.VX);
        float[] vy = table.floats(Body.VY);
        float[] vz = table.floats(Body.VZ);
        float[] radius = table.floats(Body.RADIUS);
        for (int i = 0; i < table.size(); i++) {
            visitor.visit(serial[i], x[i], y[i], z[i], vx[i], vy[i], vz[i], radius[i]);
        }
    }
}
