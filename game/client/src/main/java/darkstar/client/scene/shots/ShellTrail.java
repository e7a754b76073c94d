package darkstar.client.scene.shots;

import darkstar.core.ballistics.FlightPath;
import darkstar.core.content.ShellLook;
import darkstar.danmaku.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/** One shell's path so far, which stays on show for a moment after the shell has gone. */
final class ShellTrail {
    final ShellLook.Trail style;
    final int colour;

    /** The match keeps a shell's path only from its last ricochet, so what came before is kept here. */
    private FlightPath earlier = FlightPath.NONE;

    private FlightPath path = FlightPath.NONE;
    private float secondsSinceEnd;

    ShellTrail(ShellLook.Trail style, int colour) {
        this.style = style;
        this.colour = colour;
    }

    /** A point for each tick, and last the shell's own place. */
    FlightPath path() {
        return path;
    }

    float secondsSinceEnd() {
        return secondsSinceEnd;
    }

    /** The degrees that the shell has gone round the star. */
    float swept() {
        double radians = 0;
        List<Vec3> points = path.points();
        for (int i = 1; i < points.size(); i++) {
            Vec3 before = points.get(i - 1);
            radians += path.fliesFrom(i - 1)
                    ? Math.atan2(before.cross(points.get(i)).length(), before.dot(points.get(i)))
                    : 0;
        }
        return (float) Math.toDegrees(radians);
    }

    /** {@code leg} is the path since the last ricochet. */
    void follow(FlightPath leg, Vec3 shell) {
        int start = earlier.points().size();
        List<Vec3> points = new ArrayList<>(earlier.points());
        points.addAll(leg.points());
        points.add(shell);
        List<Integer> jumps = new ArrayList<>(earlier.jumps());
        leg.jumps().forEach(jump -> jumps.add(start + jump));
        path = new FlightPath(points, jumps);
    }

    void ricochet(Vec3 contact) {
        earlier = path;
        follow(FlightPath.NONE, contact);
        earlier = path;
    }

    void fade(float seconds) {
        secondsSinceEnd += seconds;
    }
}
