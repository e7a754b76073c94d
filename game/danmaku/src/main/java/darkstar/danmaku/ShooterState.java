package darkstar.danmaku;

import darkstar.danmaku.pattern.Sense;
import java.util.ArrayList;
import java.util.List;

/**
 * An emitter, or a bullet with a program. Its place, heading and speed are in its pattern's own space and units. It is
 * pooled, and lasts only while it has a task.
 */
final class ShooterState {
    /** The entity of an emitter, which is no body. */
    static final long NO_BODY = -1;

    final List<Task> tasks = new ArrayList<>(1);
    final MutableVec3 place = new MutableVec3();
    final MutableVec3 slide = new MutableVec3();

    PatternInstance instance;
    long entity;
    double heading;
    double pitch;
    double speed;
    boolean vanished;

    /** Whether its bullet's velocity has yet to follow a change of heading, speed or slide. */
    boolean steered;

    ShooterState(PatternInstance instance) {
        this.instance = instance;
    }

    void reset(PatternInstance of, long body) {
        instance = of;
        entity = body;
        place.set(0, 0, 0);
        slide.set(0, 0, 0);
        heading = 0;
        pitch = 0;
        speed = 0;
        vanished = false;
        steered = false;
    }

    boolean isBullet() {
        return entity != NO_BODY;
    }

    MutableVec3 velocity(MutableVec3 result) {
        return result.point(heading, pitch).scale(speed).add(slide, 1);
    }

    double get(Sense what) {
        return switch (what) {
            case HEADING -> heading;
            case PITCH -> pitch;
            case SPEED -> speed;
            case SLIDE_X -> slide.x;
            case SLIDE_Z -> slide.z;
            default -> throw new IllegalArgumentException("Not a shooter's own: " + what);
        };
    }

    void steer(Sense what, double value) {
        steered = true;
        switch (what) {
            case HEADING -> heading = value;
            case PITCH -> pitch = value;
            case SPEED -> speed = value;
            case SLIDE_X -> slide.x = value;
            case SLIDE_Z -> slide.z = value;
            default -> throw new IllegalArgumentException("Not steerable: " + what);
        }
    }
}
