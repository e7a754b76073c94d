package darkstar.danmaku;

import darkstar.danmaku.math.Powers;
import darkstar.danmaku.math.Trig;

/** Moves an emitter by the model that {@link Forces} applies to bullets, in its pattern's own space and units. */
final class EmitterMotion {
    /** Nearer than this there is no direction to be drawn in. */
    private static final double TOO_NEAR = 1e-3;

    /** An emitter vanishes this far from its start, before its numbers can overflow. */
    private static final double FARTHEST = 1e12;

    final MutableVec3 velocity = new MutableVec3();
    final MutableVec3 acceleration = new MutableVec3();
    final MutableVec3 attractionPoint = new MutableVec3();

    /** The axis of turning, whose length is the degrees turned in a tick. */
    final MutableVec3 angularVelocity = new MutableVec3();

    double retention;
    double attraction;
    double exponent;

    /** The most degrees that it turns towards the target in a tick. */
    double homing;

    private final MutableVec3 facing = new MutableVec3();
    private final MutableVec3 scratch = new MutableVec3();

    /** Makes one tick's move, and works out the next tick's velocity. {@code toTarget} is from the place before the move. */
    void advance(ShooterState emitter, MutableVec3 toTarget) {
        if (emitter.steered) {
            emitter.steered = false;
            emitter.velocity(velocity);
        }
        emitter.place.add(velocity, 1);
        emitter.vanished |= !(emitter.place.length() < FARTHEST);
        toTarget.add(velocity, -1);
        velocity.scale(retention).add(acceleration, 1);
        if (attraction != 0) {
            double distance =
                    scratch.set(attractionPoint).add(emitter.place, -1).length();
            velocity.add(scratch, attraction * Powers.pow(Math.max(TOO_NEAR, distance), exponent - 1));
        }
        turn(velocity);
        turn(acceleration);
        home(velocity, toTarget);
        emitter.followVelocity(velocity);
        if (velocity.length() <= ShooterState.AT_REST) {
            // An emitter at rest still turns, since its shots may use its heading.
            turn(facing.point(emitter.heading, emitter.pitch));
            home(facing, toTarget);
            emitter.face(facing);
        }
    }

    /** Rodrigues' formula. */
    private void turn(MutableVec3 v) {
        double degrees = angularVelocity.length();
        if (degrees == 0) {
            return;
        }
        MutableVec3 axis = scratch.set(angularVelocity).scale(1 / degrees);
        double sin = Trig.sin(degrees);
        double cos = Trig.cos(degrees);
        double along = axis.dot(v) * (1 - cos);
        v.set(
                        v.x * cos + (axis.y * v.z - axis.z * v.y) * sin,
                        v.y * cos + (axis.z * v.x - axis.x * v.z) * sin,
                        v.z * cos + (axis.x * v.y - axis.y * v.x) * sin)
                .add(axis, along);
    }

    private void home(MutableVec3 v, MutableVec3 toTarget) {
        double speed = v.length();
        double distance = toTarget.length();
        if (homing == 0 || speed == 0 || distance < TOO_NEAR) {
            return;
        }
        double ahead = toTarget.dot(v) / speed;
        double across = scratch.set(toTarget).add(v, -ahead / speed).length();
        if (ahead >= Trig.cos(homing) * distance) {
            v.set(toTarget).scale(speed / distance);
        } else if (across > TOO_NEAR) {
            v.scale(Trig.cos(homing)).add(scratch, speed * Trig.sin(homing) / across);
        }
    }
}
