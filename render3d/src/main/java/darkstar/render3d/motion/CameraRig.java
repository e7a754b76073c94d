package darkstar.render3d.motion;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A camera that sticks to a goal, and eases over when the goal jumps. The eye swings round the y axis rather than cutting
 * across it, and the gaze turns rather than sliding, so neither passes through what is at the centre.
 */
public final class CameraRig {
    /** Its owner may move this every frame. */
    public final Viewpoint goal = new Viewpoint();

    private final Viewpoint from = new Viewpoint();
    private final Viewpoint now = new Viewpoint();
    private final Vector3f fromGaze = new Vector3f();
    private final Vector3f goalGaze = new Vector3f();
    private final Swing eye = new Swing();
    private final Swing gaze = new Swing();
    private float elapsed;
    private float duration;

    /** Blends two vectors by bearing, radius and height. It keeps to one way round, though the goal may move. */
    private static final class Swing {
        double turn;

        void blend(Vector3fc start, Vector3fc end, float share, Vector3f result) {
            double bearing = Math.atan2(start.x(), start.z());
            turn += Math.IEEEremainder(Math.atan2(end.x(), end.z()) - bearing - turn, 2 * Math.PI);
            double radius = Math.hypot(start.x(), start.z()) * (1 - share) + Math.hypot(end.x(), end.z()) * share;
            double angle = bearing + turn * share;
            result.set(radius * Math.sin(angle), start.y() + (end.y() - start.y()) * share, radius * Math.cos(angle));
        }
    }

    /** Call this when the goal is about to jump. 0 seconds is a cut. */
    public void easeOver(float seconds) {
        from.set(now);
        elapsed = 0;
        duration = seconds;
        eye.turn = 0;
    }

    public void advance(float seconds) {
        boolean starting = elapsed == 0;
        elapsed += seconds;
        if (elapsed >= duration) {
            now.set(goal);
            return;
        }
        float share = Ease.SMOOTH.at(elapsed / duration);
        eye.blend(from.eye, goal.eye, share, now.eye);
        if (starting) {
            // Of the two ways round, the gaze takes the one nearer to the eye's, and so keeps its angle to the centre.
            gaze.turn = eye.turn;
        }
        gaze.blend(
                from.focus.sub(from.eye, fromGaze).normalize(),
                goal.focus.sub(goal.eye, goalGaze).normalize(),
                share,
                now.focus);
        now.focus.add(now.eye);
        now.fieldOfView = from.fieldOfView + (goal.fieldOfView - from.fieldOfView) * share;
    }

    /** The view to draw from. It is overwritten by the next {@link #advance}. */
    public Viewpoint viewpoint() {
        return now;
    }
}
