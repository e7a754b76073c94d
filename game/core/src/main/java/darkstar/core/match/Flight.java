package darkstar.core.match;

import darkstar.danmaku.Body;
import darkstar.danmaku.math.Spheres;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;

/** The active ship's movement, and what ships run into. */
final class Flight {
    /** Less fuel than this is rounding, and would show as an empty tank that still flies. */
    private static final float DREGS = 1e-3f;

    private final Arena arena;
    private final Spheres rocks = new Spheres();
    private Vec3 thrust = Vec3.ZERO;
    private boolean touchedStar;

    Flight(Arena arena) {
        this.arena = arena;
    }

    void setThrust(Vec3 next) {
        thrust = next;
    }

    /** Whether the ship is told to fly but has no fuel. */
    boolean isStranded() {
        return thrust.length() > 0 && arena.active().get(Ship.FUEL) <= 0;
    }

    void steerAndBurnFuel() {
        Ship ship = arena.active();
        Ship rival = arena.waiting();
        float x = ship.get(Body.X);
        float y = ship.get(Body.Y);
        float z = ship.get(Body.Z);
        float range = ship.get(Ship.FUEL) * ship.loadout().rangePerFuel();
        float stride = ship.loadout().speed() / Body.TICKS_PER_SECOND;
        if (stride * thrust.length() > range) {
            stride = range / thrust.length();
        }
        float dx = thrust.x() * stride;
        float dy = thrust.y() * stride;
        float dz = thrust.z() * stride;

        // The ship slides along the arena's wall.
        float reach = Vec3.length(x + dx, y + dy, z + dz);
        if (reach > arena.radius && thrust.length() > 0) {
            float back = arena.radius / reach;
            dx = (x + dx) * back - x;
            dy = (y + dy) * back - y;
            dz = (z + dz) * back - z;
        }

        float radius = ship.get(Body.RADIUS);
        float rx = x - rival.get(Body.X);
        float ry = y - rival.get(Body.Y);
        float rz = z - rival.get(Body.Z);
        boolean blocked =
                rx * dx + ry * dy + rz * dz < 0 && Sweep.impact(rx, ry, rz, dx, dy, dz, 2 * radius) != Sweep.MISS;
        float share = blocked ? 0 : 1;
        float toStar = Sweep.impact(x, y, z, dx * share, dy * share, dz * share, arena.starRadius() + radius);
        touchedStar = toStar != Sweep.MISS;
        share = Math.min(share, toStar);

        Body.setVelocity(arena.world, ship.entity, dx * share, dy * share, dz * share);
        float fuel = ship.get(Ship.FUEL)
                - Vec3.length(dx, dy, dz) * share / ship.loadout().rangePerFuel();
        ship.setFuel(fuel < DREGS ? 0 : fuel);
    }

    /** In an upright window round the z axis, with no fuel. */
    void steerWithin(float halfWidth, float halfHeight) {
        Ship ship = arena.active();
        float stride = ship.loadout().speed() / Body.TICKS_PER_SECOND;
        float x = ship.get(Body.X);
        float y = ship.get(Body.Y);
        Body.setVelocity(
                arena.world,
                ship.entity,
                Math.max(-halfWidth, Math.min(halfWidth, x + thrust.x() * stride)) - x,
                Math.max(-halfHeight, Math.min(halfHeight, y + thrust.y() * stride)) - y,
                0);
    }

    void bounceOffStar() {
        if (!touchedStar) {
            return;
        }
        Ship ship = arena.active();
        Vec3 outwards = ship.position().unitOr(Vec3.UP);
        ship.suffer(arena.rules.star().touchDamage(), Event.Harm.STAR, outwards.times(arena.starRadius()));
        float clear = Swirl.nearestOrbit(arena.rules, arena.starRadius()) * 0.9999f;
        // Straight out, unless the rival is there. Then it cannot also be on the far side.
        for (int degrees = 0; degrees <= 180; degrees += 15) {
            Vec3 place = outwards.times(Trig.cos(degrees) * clear).plus(outwards.right(), Trig.sin(degrees) * clear);
            if (arena.hasRoomFor(ship, place)) {
                ship.throwTo(place);
                return;
            }
        }
    }

    /** The first rock only. Another that it touches in the same tick goes in the next, and does no harm. */
    void breakRockOn(Ship ship) {
        rocks.clear();
        arena.rocks.addTo(rocks);
        float time = rocks.firstHit(
                ship.get(Body.X),
                ship.get(Body.Y),
                ship.get(Body.Z),
                ship.get(Body.VX),
                ship.get(Body.VY),
                ship.get(Body.VZ),
                ship.get(Body.RADIUS));
        if (time == Sweep.MISS) {
            return;
        }
        long rock = arena.rocks.find(rocks.hitId());
        Vec3 towards = Body.position(arena.world, rock).minus(ship.position()).unitOr(Vec3.UP);
        float shipClosing = Body.velocity(arena.world, ship.entity).dot(towards);
        float rockClosing = -Body.velocity(arena.world, rock).dot(towards);
        if (time > 0 && shipClosing > Math.max(0, rockClosing)) {
            ship.suffer(
                    arena.rules.rocks().ramDamage(),
                    Event.Harm.ROCK,
                    ship.position().plus(towards, ship.get(Body.RADIUS)));
        }
        arena.rocks.shatter(rock);
    }
}
