package darkstar.benchmarks;

import darkstar.core.components.Attractor;
import darkstar.core.content.BodyKind;
import darkstar.core.match.Match;
import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.core.state.CelestialBody;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Rock;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** A shell's flight as one loop over bare arrays. It knows only the star, planets, orbiting rocks and ships, and copies them from a match. */
final class PlainFlight {
    /** Balls as columns. */
    private static final class Balls {
        final float[] x;
        final float[] y;
        final float[] z;
        final float[] radius;

        <T> Balls(List<T> all, Function<T, Vec3> place, ToDoubleFunction<T> size) {
            x = column(all, each -> place.apply(each).x());
            y = column(all, each -> place.apply(each).y());
            z = column(all, each -> place.apply(each).z());
            radius = column(all, size);
        }
    }

    /** The star comes first. */
    private final Balls bodies;

    private final float[] strength;
    private final Balls startingRocks;
    private final Balls startingOrbits;
    private final float[] gaps;
    private final Vec3 gun;
    private final Vec3 rival;
    private final float shellRadius;
    private final float shipReach;
    private final int lifetime;

    PlainFlight(Match match) {
        Rules rules = match.setup().rules();
        Keyframe start = match.keyframe();
        CelestialBody star = new CelestialBody(
                0,
                BodyKind.PLANET,
                -1,
                Vec3.ZERO,
                start.star().radius(),
                rules.shell().gravity(),
                0);
        List<CelestialBody> all =
                Stream.concat(Stream.of(star), start.bodies().stream()).toList();
        bodies = new Balls(all, CelestialBody::position, CelestialBody::radius);
        strength = column(all, body -> Attractor.strength(body.gravity()));
        startingRocks = new Balls(start.rocks(), Rock::position, Rock::radius);
        startingOrbits = new Balls(start.rocks(), Rock::orbit, Rock::radius);
        gaps = new float[start.rocks().size()];
        gun = match.pilot(match.active()).position();
        rival = match.pilot(match.active().rival()).position();
        shellRadius = match.loadout(match.active()).shellRadius();
        shipReach = rules.ship().radius() + shellRadius;
        lifetime = Body.ticks(rules.shell().seconds());
    }

    /** The shell's place at the start of each tick, and then where it ends. */
    List<Vec3> path(Aim aim) {
        float[] rx = startingRocks.x.clone();
        float[] ry = startingRocks.y.clone();
        float[] rz = startingRocks.z.clone();
        float[] ox = startingOrbits.x.clone();
        float[] oy = startingOrbits.y.clone();
        float[] oz = startingOrbits.z.clone();
        Vec3 muzzle = aim.direction().times(aim.power() * (1f / Body.TICKS_PER_SECOND));
        float x = gun.x();
        float y = gun.y();
        float z = gun.z();
        float vx = muzzle.x();
        float vy = muzzle.y();
        float vz = muzzle.z();
        boolean clearOfGun = false;
        List<Vec3> path = new ArrayList<>();
        for (int age = 1; ; age++) {
            path.add(new Vec3(x, y, z));
            for (int i = 0; i < strength.length; i++) {
                float dx = x - bodies.x[i];
                float dy = y - bodies.y[i];
                float dz = z - bodies.z[i];
                float length = Vec3.length(dx, dy, dz);
                float distance = length > 1 ? length : 1;
                float pull = (age == 1 ? 0.5f : 1) * strength[i] / (distance * distance * distance);
                vx -= dx * pull;
                vy -= dy * pull;
                vz -= dz * pull;
            }
            float toGun = Sweep.impact(x - gun.x(), y - gun.y(), z - gun.z(), vx, vy, vz, shipReach);
            clearOfGun |= toGun != 0;
            float time = Math.min(
                    clearOfGun ? toGun : Sweep.MISS,
                    Sweep.impact(x - rival.x(), y - rival.y(), z - rival.z(), vx, vy, vz, shipReach));
            for (int i = 0; i < strength.length; i++) {
                float hit = Sweep.impact(
                        x - bodies.x[i], y - bodies.y[i], z - bodies.z[i], vx, vy, vz, shellRadius + bodies.radius[i]);
                time = hit < time ? hit : time;
            }
            turnBack(rx, ry, rz, ox, oy, oz);
            for (int i = 0; i < rx.length; i++) {
                float bend = (ox[i] * ox[i] + oy[i] * oy[i] + oz[i] * oz[i]) / 2;
                float mx = oy[i] * rz[i] - oz[i] * ry[i] - bend * rx[i];
                float my = oz[i] * rx[i] - ox[i] * rz[i] - bend * ry[i];
                float mz = ox[i] * ry[i] - oy[i] * rx[i] - bend * rz[i];
                float hit = Sweep.impact(
                        x - rx[i],
                        y - ry[i],
                        z - rz[i],
                        vx - mx,
                        vy - my,
                        vz - mz,
                        shellRadius + startingRocks.radius[i]);
                time = hit < time ? hit : time;
                rx[i] += mx;
                ry[i] += my;
                rz[i] += mz;
            }
            float share = time < 1 ? time : 1;
            x += vx * share;
            y += vy * share;
            z += vz * share;
            if (time != Sweep.MISS || age >= lifetime) {
                path.add(new Vec3(x, y, z));
                return path;
            }
        }
    }

    /** Reverses the orbit of each rock that has drifted up to a planet. Like ours, it measures in a loop that the JIT can vectorise. */
    private void turnBack(float[] x, float[] y, float[] z, float[] ox, float[] oy, float[] oz) {
        for (int planet = 1; planet < strength.length; planet++) {
            Vec3 at = new Vec3(bodies.x[planet], bodies.y[planet], bodies.z[planet]);
            measureGaps(x, y, z, startingRocks.radius, at.x(), at.y(), at.z(), bodies.radius[planet], gaps);
            for (int i = nextTouching(0); i < x.length; i = nextTouching(i + 1)) {
                Vec3 place = new Vec3(x[i], y[i], z[i]);
                if (new Vec3(ox[i], oy[i], oz[i]).cross(place).dot(place.minus(at)) < 0) {
                    ox[i] = -ox[i];
                    oy[i] = -oy[i];
                    oz[i] = -oz[i];
                }
            }
        }
    }

    private static void measureGaps(
            float[] x,
            float[] y,
            float[] z,
            float[] radius,
            float atX,
            float atY,
            float atZ,
            float size,
            float[] gaps) {
        for (int i = 0; i < gaps.length; i++) {
            float dx = x[i] - atX;
            float dy = y[i] - atY;
            float dz = z[i] - atZ;
            gaps[i] = dx * dx + dy * dy + dz * dz - (radius[i] + size) * (radius[i] + size);
        }
    }

    private int nextTouching(int from) {
        for (int i = from; i < gaps.length; i++) {
            if (gaps[i] < 0) {
                return i;
            }
        }
        return gaps.length;
    }

    private static <T> float[] column(List<T> all, ToDoubleFunction<T> value) {
        float[] column = new float[all.size()];
        for (int i = 0; i < column.length; i++) {
            column[i] = (float) value.applyAsDouble(all.get(i));
        }
        return column;
    }
}
