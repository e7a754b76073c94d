package darkstar.render3d.motion;

import org.joml.Vector3fc;

/**
 * A camera that sticks to a goal, and eases over when the goal jumps. The eye swings round the y axis rather than cutting
 * across it, so that it does not pass through what is at the centre.
 */
public final class CameraRig {
    /** The viewpoint to follow, which the rig's owner may move every frame. */
    public final Viewpoint goal = new Viewpoint();

    private final Viewpoint from = new Viewpoint();
    private final Viewpoint now = new Viewpoint();
    private float elapsed;
    private float duration;

    /** Radians from the old eye's bearing to the goal's. The swing keeps to one way round, though the goal may move. */
    private double turn;

    /** Call this when the goal is about to jump. 0 seconds is a cut. */
    public void easeOver(float seconds) {
        from.set(now);
        elapsed = 0;
        duration = seconds;
        turn = 0;
    }

    public void advance(float seconds) {

        elapsed += seconds;
        if (elapsed >= duration) {
            now.set(goal);
            return;
        }
        float share = Ease.SMOOTH.at(elapsed / duration);
        swingEye(share);
        from.focus.lerp(goal.focus, share, now.focus);
        now.fieldOfView = from.fieldOfView + (goal.fieldOfView - from.fieldOfView) * share;
    }

    /** The view to draw from. It is overwritten by the next {@link #advance}. */
    public Viewpoint viewpoint() {
        return now;
    }

    private void swingEye(float share) {
        Vector3fc start = from.eye;
        Vector3fc end = goal.eye;
        double bearing = Math.atan2(start.x(), start.z());
        turn += Math.IEEEremainder(Math.atan2(end.x(), end.z()) - bearing - turn, 2 * Math.PI);
        double radius = Math.hypot(start.x(), start.z()) * (1 - share) + Math.hypot(end.x(), end.z()) * share;
        double angle = bearing + turn * share;
        now.eye.set(radius * Math.sin(angle), start.y() + (end.y() - start.y()) * share, radius * Math.cos(angle));
    }
}
