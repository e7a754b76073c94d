package darkstar.core.ballistics;

import darkstar.core.components.Breakable;
import darkstar.core.components.Falling;
import darkstar.core.components.GunAim;
import darkstar.core.components.Hull;
import darkstar.core.components.Owner;
import darkstar.core.components.Payload;
import darkstar.core.components.PerEntitySystem;
import darkstar.core.components.PilotTriggered;
import darkstar.core.components.PlacedDevice;
import darkstar.core.components.Pulsing;
import darkstar.core.components.ShellFuse;
import darkstar.core.components.Solid;
import darkstar.core.state.Aim;
import darkstar.core.state.NearestApproach;
import darkstar.core.state.ShotRecord;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Query;
import darkstar.ecs.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongConsumer;

/** Sweeps each shell's move against ships, rocks and fixed bodies. A shell then moves, is deflected or lands. */
final class ShellFlightSystem extends PerEntitySystem {
    private static final long NOBODY = 0;

    private final Query shells;
    private final ObstacleSphereGatherer rocks;
    private final Query ships;
    private final FlightListener listener;
    private final List<FlightEnd> landings = new ArrayList<>();
    private final LongConsumer sweepShip = this::sweepShip;
    private final LongConsumer noteApproach = this::noteApproach;

    // The shell in hand, and the first ship that its move reaches.
    private final Arc arc;
    private long shell;
    private long firstShip;
    private float time;

    // The ship beside which it bursts, if any, and when.
    private long burstBeside;
    private float burstTime;

    ShellFlightSystem(World world, PackedFixedBodies bodies, FlightListener listener) {
        super(world, shells(world));
        this.listener = listener;
        shells = shells(world);
        arc = new Arc(bodies);
        rocks = new ObstacleSphereGatherer(world, world.query(Body.COMPONENT, Solid.COMPONENT, Breakable.COMPONENT));
        ships = world.query(Body.COMPONENT, Solid.COMPONENT, Hull.COMPONENT);
    }

    static Query shells(World world) {
        return world.query(Body.COMPONENT, Falling.COMPONENT, ShellFuse.COMPONENT, Payload.COMPONENT, Owner.COMPONENT);
    }

    /** All shells fly before any lands, and they land by serial number, so that the order of rows decides nothing. */
    @Override
    public void run() {
        if (shells.count() > 0) {
            rocks.run();
            super.run();
        }
        if (!landings.isEmpty()) {
            landings.sort(Comparator.comparingInt(landing -> world.get(landing.shell(), Body.SERIAL)));
            for (FlightEnd landing : landings) {
                listener.landed(landing);
                world.destroy(landing.shell());
            }
            landings.clear();
        }
    }

    @Override
    protected void update(long next) {
        shell = next;
        arc.load(world, shell);
        int age = world.get(shell, Falling.AGE) + 1;
        world.set(shell, Falling.AGE, age);
        if (age == world.get(shell, Falling.LEG_START) + 1) {
            Falling.START.set(world, shell, arc.x, arc.y, arc.z);
            Falling.FIRST_MOVE.set(world, shell, arc.vx, arc.vy, arc.vz);
        }
        if (age == 1) {
            world.set(shell, ShellFuse.NEAREST, Float.MAX_VALUE);
        }
        boolean pressed = world.has(shell, PilotTriggered.COMPONENT) && world.get(shell, PilotTriggered.PRESSED) == 1;
        time = Sweep.MISS;
        firstShip = NOBODY;
        ships.forEachEntity(sweepShip);
        float toShip = time;
        float toBody = arc.timeToBody();
        float toRock = rocks.spheres().firstHit(arc.x, arc.y, arc.z, arc.vx, arc.vy, arc.vz, arc.radius);
        time = pressed ? 0 : Math.min(toShip, Math.min(toBody, toRock));
        burstBeside = NOBODY;
        ships.forEachEntity(noteApproach);

        // Ties go to a fixed body, then to a ship, then to a rock.
        if (pressed) {
            land(NOBODY, 0, ShotRecord.Ending.PRESSED);
        } else if (burstBeside != NOBODY) {
            land(burstBeside, burstTime, ShotRecord.Ending.BURST);
        } else if (time != Sweep.MISS && time == toBody && arc.isStopped()) {
            strikeSolid(arc.met().entity, age);
        } else if (time != toBody && time == toShip) {
            land(firstShip, time);
        } else if (time != toBody) {
            strikeSolid(rocks.lastHit(), age);
        } else if (age >= world.get(shell, ShellFuse.LIFETIME)) {
            land(NOBODY, Math.min(1, time));
        } else if (time == Sweep.MISS) {
            arc.move(time);
            arc.store(world, shell);
        } else {
            deflect();
        }
    }

    private void strikeSolid(long solid, int age) {
        if (age >= world.get(shell, ShellFuse.LIFETIME)
                || !PierceAndBounce.goOn(world, shell, arc, time, solid, listener)) {
            land(solid, time);
        }
    }

    private void deflect() {
        Vec3 contact = arc.position().plus(arc.velocity(), time);
        int jumps = arc.jumps;
        arc.move(time);
        arc.store(world, shell);
        listener.deflected(shell, contact, arc.position(), arc.jumps > jumps);
    }

    /** Ships hold still while shells fly. Of a rival and the owner reached at once, the rival counts. */
    private void sweepShip(long ship) {
        float toShip =
                arc.timeTo(world.get(ship, Body.X), world.get(ship, Body.Y), world.get(ship, Body.Z), reach(ship));
        if (isOwner(ship) && world.get(shell, Owner.CLEARED) == 0) {
            if (toShip == 0) {
                return;
            }
            world.set(shell, Owner.CLEARED, 1);
        }
        if (toShip < time || (toShip == time && toShip != Sweep.MISS && !isOwner(ship))) {
            time = toShip;
            firstShip = ship;
        }
    }

    private void noteApproach(long ship) {
        if (isOwner(ship)) {
            return;
        }
        float shipX = world.get(ship, Body.X);
        float shipY = world.get(ship, Body.Y);
        float shipZ = world.get(ship, Body.Z);
        float x = arc.x - shipX;
        float y = arc.y - shipY;
        float z = arc.z - shipZ;
        float share = Math.min(time, Sweep.nearest(x, y, z, arc.vx, arc.vy, arc.vz));
        x += arc.vx * share;
        y += arc.vy * share;
        z += arc.vz * share;
        float burst = world.get(shell, ShellFuse.BURST);
        // It bursts once it has stopped closing, so that it never spoils its own direct hit.
        if (burst > 0
                && share < Math.min(1, time)
                && Vec3.length(x, y, z) - reach(ship) < burst
                && (share > 0 || world.get(shell, Falling.AGE) > 1)) {
            burstBeside = ship;
            burstTime = share;
        }
        if (Vec3.length(x, y, z) < world.get(shell, ShellFuse.NEAREST)) {
            world.set(shell, ShellFuse.NEAREST_REACH, reach(ship));
            world.set(shell, ShellFuse.NEAREST, Vec3.length(x, y, z));
            ShellFuse.NEAREST_SHIP.set(world, shell, shipX, shipY, shipZ);
            ShellFuse.NEAREST_OFFSET.set(world, shell, x, y, z);
            ShellFuse.NEAREST_MOVE.set(world, shell, arc.vx, arc.vy, arc.vz);
        }
    }

    /** The distance between centres at which a ship sets the shell off. */
    private float reach(long ship) {
        float touching = world.get(ship, Body.RADIUS) + world.get(shell, Body.RADIUS);
        return isOwner(ship) ? touching : Math.max(world.get(shell, ShellFuse.RANGE), touching);
    }

    private boolean isOwner(long ship) {
        return world.get(shell, Owner.SHIP) == ship;
    }

    private void land(long struck, float share) {
        land(struck, share, ending(struck));
    }

    private void land(long struck, float share, ShotRecord.Ending ending) {
        Aim aim = launchAim();
        ShotRecord shot = new ShotRecord(
                Falling.START.get(world, shell),
                aim,
                world.get(shell, Falling.AGE),
                ending,
                arc.position().plus(arc.velocity(), share),
                nearestApproach(aim));
        landings.add(new FlightEnd(shell, struck, arc.velocity().unitOr(aim.direction()), shot));
    }

    /** A shell that no gun aimed is described by its first move. */
    private Aim launchAim() {
        if (world.has(shell, GunAim.COMPONENT)) {
            return GunAim.get(world, shell);
        }
        Vec3 move = Falling.FIRST_MOVE.get(world, shell);
        return new Aim(move.bearing(), move.elevation(), move.length() * Body.TICKS_PER_SECOND);
    }

    private ShotRecord.Ending ending(long struck) {
        if (struck == NOBODY) {
            return ShotRecord.Ending.SPENT;
        } else if (isOwner(struck)) {
            return ShotRecord.Ending.OWN_SHIP;
        } else if (world.has(struck, Hull.COMPONENT)) {
            return Payload.isCarrier(world, shell) ? ShotRecord.Ending.ARMED : ShotRecord.Ending.HIT;
        } else if (world.has(struck, Pulsing.COMPONENT)) {
            return ShotRecord.Ending.STAR;
        } else if (world.has(struck, PlacedDevice.COMPONENT)) {
            return ShotRecord.Ending.DEVICE;
        }
        return world.has(struck, Breakable.COMPONENT) ? ShotRecord.Ending.ROCK : ShotRecord.Ending.BODY;
    }

    private NearestApproach nearestApproach(Aim aim) {
        Vec3 offset = ShellFuse.NEAREST_OFFSET.get(world, shell);
        Vec3 ahead = ShellFuse.NEAREST_MOVE.get(world, shell).unitOr(aim.direction());
        Vec3 right = ahead.right();
        return new NearestApproach(
                ShellFuse.NEAREST_SHIP.get(world, shell).plus(offset),
                Math.max(0, world.get(shell, ShellFuse.NEAREST) - world.get(shell, ShellFuse.NEAREST_REACH)),
                offset.dot(right),
                offset.dot(right.cross(ahead)),
                offset.dot(ahead));
    }
}
