package darkstar.client.scene.display;

import darkstar.core.match.FieldView;
import darkstar.core.match.Match;
import darkstar.core.state.CelestialBody;
import darkstar.core.state.Device;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds what lies on the active ship's course, and under fire what lies on any sidestep as well. */
final class ObstacleAheadFinder {
    /** How far it looks along the ship's course, in seconds of flight. */
    private static final float COURSE_SECONDS = 1;

    /** How far it looks to the sides, in seconds of flight. That is as far as a barrage's opening lies. */
    private static final float SIDESTEP_SECONDS = 1.1f;

    /** Rocks drift, so one that a sidestep would miss by less than this counts. */
    private static final float DRIFT = 1.5f;

    private final Vec3 ship;
    private final float hull;
    private final float speed;
    private final Vec3 course;
    private final @Nullable Vec3 axis;
    private final List<ObstacleAhead> found = new ArrayList<>();

    private ObstacleAheadFinder(Match match, @Nullable Vec3 axis) {
        this.axis = axis;
        ship = match.pilot(match.active()).position();
        hull = match.setup().rules().ship().radius();
        speed = match.loadout(match.active()).speed();
        course = match.field().lastMove(match.active()).unitOr(Vec3.ZERO);
    }

    /** The nearest comes first. */
    static List<ObstacleAhead> find(DisplayedMatch displayed) {
        Match match = displayed.match();
        ObstacleAheadFinder finder =
                new ObstacleAheadFinder(match, displayed.barrageAxis().orElse(null));
        if (displayed.style().alwaysUnderFire() || (finder.axis == null && finder.course.length() == 0)) {
            return List.of();
        }
        FieldView field = match.field();
        Side rival = match.active().rival();
        field.forEachRock((serial, x, y, z, dx, dy, dz, radius) -> finder.consider(
                displayed.isVolatile(serial) ? ObstacleAhead.Kind.VOLATILE_ROCK : ObstacleAhead.Kind.ROCK,
                new Vec3(x, y, z),
                radius));
        for (CelestialBody body : displayed.planets()) {
            finder.consider(
                    body.isSolid() ? ObstacleAhead.Kind.BODY : ObstacleAhead.Kind.WORMHOLE,
                    body.position(),
                    body.radius());
        }
        for (Device device : field.devices()) {
            if (device.kind() == Device.Kind.MINE && device.owner() == rival) {
                finder.consider(ObstacleAhead.Kind.MINE, device.position(), device.kind().radius);
            }
        }
        finder.consider(
                ObstacleAhead.Kind.STAR, Vec3.ZERO, match.keyframe().star().radius());
        if (displayed.hasRival()) {
            finder.consider(ObstacleAhead.Kind.SHIP, match.pilot(rival).position(), finder.hull);
        }
        finder.found.sort(Comparator.comparingDouble(ObstacleAhead::distance));
        return finder.found;
    }

    private void consider(ObstacleAhead.Kind kind, Vec3 position, float radius) {
        // A ship enters a wormhole only once its centre does.
        float reach = kind == ObstacleAhead.Kind.WORMHOLE ? radius : radius + hull;
        Vec3 offset = position.minus(ship);
        float ahead = offset.dot(course) > 0 ? distanceTo(offset, reach, course, COURSE_SECONDS) : Sweep.MISS;
        if (ahead != Sweep.MISS) {
            found.add(new ObstacleAhead(kind, position, radius, course, ahead, true));
        } else if (axis != null) {
            Vec3 aside = offset.across(axis).unitOr(axis.right());
            boolean drifts = kind == ObstacleAhead.Kind.ROCK || kind == ObstacleAhead.Kind.VOLATILE_ROCK;
            float beside = distanceTo(offset, drifts ? reach + DRIFT : reach, aside, SIDESTEP_SECONDS);
            if (beside != Sweep.MISS) {
                found.add(new ObstacleAhead(kind, position, radius, aside, beside, false));
            }
        }
    }

    private float distanceTo(Vec3 offset, float reach, Vec3 heading, float seconds) {
        Vec3 flight = heading.times(speed * seconds);
        return speed
                * seconds
                * Sweep.impact(-offset.x(), -offset.y(), -offset.z(), flight.x(), flight.y(), flight.z(), reach);
    }
}
