package darkstar.client.replay;

import darkstar.client.scene.camera.CameraDirector;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.VectorConversions;
import darkstar.core.highlight.Moment;
import darkstar.core.match.Match;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Films one highlight. A showy flight is seen whole from above and a plain one is chased, and then it cuts in close for the peak. */
final class MomentCamera {
    private static final List<Integer> SIDE_ANGLES = List.of(60, -60, 100, -100);
    /** In ticks. A shorter shot before the cut would only flicker, so the whole moment is seen close. */
    private static final int SHORTEST_SHOT = 20;

    private final CameraDirector director;
    private final Moment moment;
    private final Vec3 pathCentre;
    private final float pathRadius;
    private final Vec3 peakCentre;
    private final float peakDistance;
    private @Nullable Vec3 peakView;
    private float secondsClose;
    private boolean wasUnderFire;

    MomentCamera(CameraDirector director, Moment moment) {
        this.director = director;
        this.moment = moment;
        List<Vec3> points =
                Stream.concat(moment.path().stream(), Stream.of(moment.place())).toList();
        Vector3f least = new Vector3f(Float.MAX_VALUE);
        Vector3f most = new Vector3f(-Float.MAX_VALUE);
        points.stream().map(VectorConversions::of).forEach(point -> {
            least.min(point);
            most.max(point);
        });
        pathCentre = VectorConversions.of(least.lerp(most, 0.5f));
        pathRadius = points.stream().map(pathCentre::distance).reduce(30f, Math::max);
        Vec3 end = points.get(Math.max(0, points.size() - 2));
        peakCentre = moment.place().plus(end.minus(moment.place()), 0.5f);
        peakDistance = 1.2f * end.distance(moment.place())
                + (moment.figures().blasts() > 0 ? 95 : moment.kind() == Moment.Kind.KILL ? 58 : 42);
        director.cut();
    }

    boolean showsTheWholePath(int tick) {
        boolean showy = !moment.figures().tricks().isEmpty()
                || moment.figures().ownDamage() > 0
                || MomentPacing.speed(moment, moment.tick()) > 1.3f;
        return showy && !moment.path().isEmpty() && !isClose(tick);
    }

    void follow(DisplayedMatch displayed, int tick, float seconds) {
        Match match = displayed.match();
        boolean underFire = displayed.barrageAxis().isPresent();
        wasUnderFire |= underFire;
        if (wasUnderFire
                && !underFire
                && moment.path().isEmpty()
                && moment.kind() != Moment.Kind.KILL
                && tick >= moment.peakTick()) {
            // The barrage has passed. The camera holds still, since it would swing round to the gun just before the
            // cut.
            return;
        }
        if (moment.path().isEmpty() && (moment.kind() != Moment.Kind.KILL || tick < moment.peakTick())) {
            director.behindShip(
                    displayed, moment.side(), match.pilot(moment.side()).aim(), seconds);
        } else if (isClose(tick)) {
            peakView = peakView != null ? peakView : clearestView(displayed);
            secondsClose += displayed.allowsCameraMotion() ? seconds : 0;
            director.fixed(
                    displayed,
                    peakCentre,
                    peakDistance * (1 + 0.06f * secondsClose),
                    peakView.turned(5 * secondsClose),
                    seconds);
        } else if (showsTheWholePath(tick)) {
            // The gun is on the left and the target on the right.
            float across =
                    moment.place().minus(moment.path().get(0)).right().times(-1).bearing();
            director.fixed(
                    displayed,
                    pathCentre,
                    (director.isShifted() ? 2.6f : 2.1f) * pathRadius,
                    Vec3.towards(across, isUpright(moment.path()) ? -18 : -58),
                    seconds);
        } else {
            director.shell(displayed, moment.side(), seconds * MomentPacing.speed(moment, tick));
        }
    }

    /** Whether a path goes over or under the star more than round it, so that from above it would look straight. */
    private static boolean isUpright(List<Vec3> path) {
        Vec3 axis = Vec3.ZERO;
        for (int i = 1; i < path.size(); i++) {
            axis = axis.plus(path.get(i - 1).cross(path.get(i)));
        }
        return Math.abs(axis.y()) < 0.6f * axis.length();
    }

    private boolean isClose(int tick) {
        int closeFrom = moment.peakTick() - MomentPacing.SLOW_TICKS_BEFORE;
        return tick >= closeFrom || closeFrom - moment.tick() < SHORTEST_SHOT;
    }

    /** A view from beside the shell's last heading, with nothing in the way and if possible the star behind the target. */
    private Vec3 clearestView(DisplayedMatch displayed) {
        List<Vec3> path = moment.path();
        Vec3 heading = path.size() < 2
                ? moment.place().times(-1)
                : path.get(path.size() - 1).minus(path.get(path.size() - 2));
        Vec3 inwards = peakCentre.times(-1).unitOr(Vec3.UP);
        return SIDE_ANGLES.stream()
                .map(angle -> Vec3.towards(heading.bearing() + angle, -20))
                .max(Comparator.comparingDouble(view -> view.dot(inwards) - (isBlocked(displayed, view) ? 10 : 0)))
                .orElseThrow();
    }

    private boolean isBlocked(DisplayedMatch displayed, Vec3 view) {
        Vec3 back = view.times(-1.3f * peakDistance);
        return meets(peakCentre, back, displayed.starRadius())
                || displayed.planets().stream()
                        .anyMatch(body -> meets(peakCentre.minus(body.position()), back, body.radius()));
    }

    private static boolean meets(Vec3 from, Vec3 move, float radius) {
        return Sweep.impact(from.x(), from.y(), from.z(), move.x(), move.y(), move.z(), radius + 4) != Sweep.MISS;
    }
}
