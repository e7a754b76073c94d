package darkstar.danmaku;

import darkstar.danmaku.math.Trig;
import darkstar.danmaku.pattern.Sense;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An emitter, or a bullet with a program. Its place, heading and speed are in its pattern's own space and units. It is
 * pooled, and lasts only while it has a task.
 */
final class ShooterState {
    /** The entity of an emitter, which is no body. */
    static final long NO_BODY = -1;

    /** Below this speed, what is left of a velocity is rounding, and has no direction. */
    static final double AT_REST = 1e-5;

    final List<Task> tasks = new ArrayList<>(1);
    final MutableVec3 place = new MutableVec3();
    final MutableVec3 slide = new MutableVec3();
    private final MutableVec3 scratch = new MutableVec3();

    PatternInstance instance;
    long entity;
    double heading;
    double pitch;
    double speed;
    boolean vanished;

    /** Whether this is a bullet whose forces go on acting while it is steered. */
    boolean fullMotion;

    /** An emitter's forces, or null while it moves in a straight line. */
    @Nullable
    EmitterMotion motion;

    /** The field's tick at which an emitter stops. */
    long emitterEnd;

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
        fullMotion = false;
        motion = null;
        emitterEnd = of.emitterEnd;
    }

    boolean isBullet() {
        return entity != NO_BODY;
    }

    MutableVec3 velocity(MutableVec3 result) {
        return result.point(heading, pitch).scale(speed).add(slide, 1);
    }

    /** Takes its heading, pitch and speed from a velocity. A negative speed stays negative. */
    void followVelocity(MutableVec3 velocity) {
        double sign = speed < 0 ? -1 : 1;
        double length = scratch.set(velocity).add(slide, -1).length();
        speed = sign * length;
        if (length > AT_REST) {
            face(scratch.scale(sign));
        }
    }

    /** Takes its heading and pitch from a direction. A shooter that has been pitched past the vertical stays so. */
    void face(MutableVec3 direction) {
        boolean upsideDown = Trig.cos(pitch) < 0;
        heading = upsideDown ? direction.yaw() + 180 : direction.yaw();
        pitch = upsideDown ? 180 - direction.pitch() : direction.pitch();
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
