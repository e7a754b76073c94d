package darkstar.danmaku;

import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.Lift;
import darkstar.danmaku.pattern.Pattern;
import darkstar.danmaku.pattern.Staging;
import java.util.function.DoubleSupplier;

/** One playing of one copy of a pattern, and the map between its space and the world. */
final class PatternInstance {
    final Pattern pattern;
    final Emitter emitter;
    final DoubleSupplier draws;
    final double scale;

    /** The use of the field's limits, which all copies of the pattern share. */
    final ProgramLimits.Usage usage;

    /** The field's tick at which the emitter stops, and the tick at which its bullets are gone. */
    final long emitterEnd;

    final long end;

    /** What a curtain adds to each bullet's velocity, in the pattern's space. */
    final MutableVec3 drift = new MutableVec3();

    final boolean curtain;

    private final Vec3 x;
    private final Vec3 y;
    private final Vec3 z;

    PatternInstance(
            Pattern pattern, Emitter emitter, DoubleSupplier draws, ProgramLimits.Usage usage, float roll, long now) {
        this.usage = usage;
        this.pattern = pattern;
        this.emitter = emitter;
        this.draws = draws;
        Staging staging = pattern.staging();
        scale = staging.scale();
        end = now + emitter.ticks();
        emitterEnd = Math.min(end, now + Math.min(pattern.ticks(), staging.ticks()));
        curtain = staging.lift() == Lift.CURTAIN;

        Vec3 ahead = emitter.facing();
        Vec3 right = ahead.times(-1).right();

        x = right.times(Trig.cos(roll)).plus(ahead.cross(right), Trig.sin(roll));
        Vec3 up = ahead.cross(x);
        y = curtain ? ahead : up;
        z = curtain ? up.times(-1) : ahead;
        drift.y = curtain ? staging.drift() / scale : 0;
    }

    MutableVec3 directionToWorld(MutableVec3 v) {
        return v.set(
                x.x() * v.x + y.x() * v.y + z.x() * v.z,
                x.y() * v.x + y.y() * v.y + z.y() * v.z,
                x.z() * v.x + y.z() * v.y + z.z() * v.z);
    }

    MutableVec3 vectorToWorld(MutableVec3 v) {
        return directionToWorld(v).scale(scale);
    }

    MutableVec3 placeToWorld(MutableVec3 v) {
        Vec3 origin = emitter.origin();
        vectorToWorld(v);
        return v.set(v.x + origin.x(), v.y + origin.y(), v.z + origin.z());
    }

    MutableVec3 vectorFromWorld(MutableVec3 v) {
        return v.set(
                        x.x() * v.x + x.y() * v.y + x.z() * v.z,
                        y.x() * v.x + y.y() * v.y + y.z() * v.z,
                        z.x() * v.x + z.y() * v.y + z.z() * v.z)
                .scale(1 / scale);
    }

    MutableVec3 placeFromWorld(MutableVec3 v) {
        Vec3 origin = emitter.origin();
        return vectorFromWorld(v.set(v.x - origin.x(), v.y - origin.y(), v.z - origin.z()));
    }
}
