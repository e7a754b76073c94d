package darkstar.core.match;

import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.core.state.NearestApproach;
import darkstar.core.state.ShotRecord;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Spheres;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Vec3;
import org.jspecify.annotations.Nullable;

/** A shell from launch to landing. It finds what it hits and changes nothing, so a forecast can fly one too. */
final class Shot {
    final Arc arc;

    private final boolean carrier;
    private final Vec3 origin;
    private final Aim aim;
    private final Vec3 rival;
    private final float radius;
    private final int lifetime;

    /** Between centres, when it touches a ship. */
    private final float shipReach;

    /** The same for the rival, where a carrier only has to come within range. */
    private final float rivalReach;

    private int ticks;
    private boolean clearOfOwner;
    private int rockSerial;

    private float nearest = Float.MAX_VALUE;
    private float nearX;
    private float nearY;
    private float nearZ;
    private float nearDx;
    private float nearDy;
    private float nearDz;

    /** Both ships hold still while a shell flies, so their places are taken once. */
    Shot(Arena arena, Aim aim, boolean carrier) {
        this.aim = aim;
        this.carrier = carrier;
        Rules rules = arena.rules;
        origin = arena.active().position();
        rival = arena.waiting().position();
        arc = new Arc(rules.shell(), origin, aim);
        radius = arena.active().loadout().shellRadius();
        lifetime = Body.ticks(rules.shell().seconds());
        shipReach = rules.ship().radius() + radius;
        rivalReach = carrier ? Math.max(rules.barrage().range(), shipReach) : shipReach;
    }

    /** Flies one tick, and returns the trail if that ends it. */
    @Nullable
    ShotRecord fly(Spheres obstacles) {
        ticks++;
        float toRival = timeTo(rival, rivalReach);
        float toOwner = timeTo(origin, shipReach);
        clearOfOwner |= toOwner > 0;
        float toObstacle = obstacles.firstHit(arc.x(), arc.y(), arc.z(), arc.dx(), arc.dy(), arc.dz(), radius);
        float time = Math.min(Math.min(toRival, toObstacle), clearOfOwner ? toOwner : Sweep.MISS);
        noteApproach(Math.min(time, 1));
        if (time == Sweep.MISS) {
            if (ticks >= lifetime) {
                return trail(ShotRecord.Ending.SPENT, 1);
            }
            arc.step();
            return null;
        }
        // Ties go in the order of spawning: the star, the ships, the rocks.
        if (time == toObstacle && obstacles.hitId() == Arena.STAR_SERIAL) {
            return trail(ShotRecord.Ending.STAR, time);
        }
        if (time == toRival) {
            return trail(carrier ? ShotRecord.Ending.ARMED : ShotRecord.Ending.HIT, time);
        }
        if (time == toOwner && clearOfOwner) {
            return trail(ShotRecord.Ending.OWN_SHIP, time);
        }
        rockSerial = obstacles.hitId();
        return trail(ShotRecord.Ending.ROCK, time);
    }

    Launch launch() {
        return new Launch(origin, aim, carrier, ticks);
    }

    /** The rock that ended it. */
    int rockSerial() {
        return rockSerial;
    }

    Vec3 heading() {
        return new Vec3(arc.dx(), arc.dy(), arc.dz()).unitOr(aim.direction());
    }

    private float timeTo(Vec3 centre, float reach) {
        return Sweep.impact(
                arc.x() - centre.x(), arc.y() - centre.y(), arc.z() - centre.z(), arc.dx(), arc.dy(), arc.dz(), reach);
    }

    private void noteApproach(float until) {
        float x = arc.x() - rival.x();
        float y = arc.y() - rival.y();
        float z = arc.z() - rival.z();
        float time = Math.min(until, Sweep.nearest(x, y, z, arc.dx(), arc.dy(), arc.dz()));
        x += arc.dx() * time;
        y += arc.dy() * time;
        z += arc.dz() * time;
        if (Vec3.length(x, y, z) < nearest) {
            nearest = Vec3.length(x, y, z);
            nearX = x;
            nearY = y;
            nearZ = z;
            nearDx = arc.dx();
            nearDy = arc.dy();
            nearDz = arc.dz();
        }
    }

    private ShotRecord trail(ShotRecord.Ending ending, float time) {
        Vec3 end = new Vec3(arc.x() + arc.dx() * time, arc.y() + arc.dy() * time, arc.z() + arc.dz() * time);
        Vec3 offset = new Vec3(nearX, nearY, nearZ);
        Vec3 ahead = new Vec3(nearDx, nearDy, nearDz).unitOr(aim.direction());
        Vec3 right = ahead.right();
        NearestApproach miss = new NearestApproach(
                rival.plus(offset),
                Math.max(0, nearest - rivalReach),
                offset.dot(right),
                offset.dot(right.cross(ahead)),
                offset.dot(ahead));
        return new ShotRecord(origin, aim, ticks, ending, end, miss);
    }
}
