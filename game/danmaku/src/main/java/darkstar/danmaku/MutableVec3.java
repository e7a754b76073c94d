package darkstar.danmaku;

import darkstar.danmaku.math.Trig;
import darkstar.ecs.World;

/** A vector that is changed in place, for arithmetic that runs every tick. Angles are as in a pattern's own space. */
final class MutableVec3 {
    double x;
    double y;
    double z;

    MutableVec3 set(double toX, double toY, double toZ) {
        x = toX;
        y = toY;
        z = toZ;
        return this;
    }

    MutableVec3 set(MutableVec3 other) {
        return set(other.x, other.y, other.z);
    }

    MutableVec3 add(MutableVec3 other, double times) {
        return set(x + other.x * times, y + other.y * times, z + other.z * times);
    }

    MutableVec3 scale(double factor) {
        return set(x * factor, y * factor, z * factor);
    }

    double dot(MutableVec3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    double length() {
        return Math.sqrt(x * x + y * y + z * z);
    }

    /** Becomes the unit vector of these angles. */
    MutableVec3 point(double yaw, double pitch) {
        return set(0, 0, 1).pitchBy(pitch).yawBy(yaw);
    }

    MutableVec3 yawBy(double degrees) {
        if (degrees == 0) {
            return this;
        }
        double sin = Trig.sin(degrees);
        double cos = Trig.cos(degrees);
        return set(x * cos + z * sin, y, z * cos - x * sin);
    }

    MutableVec3 pitchBy(double degrees) {
        if (degrees == 0) {
            return this;
        }
        double sin = Trig.sin(degrees);
        double cos = Trig.cos(degrees);
        return set(x, y * cos + z * sin, z * cos - y * sin);
    }

    MutableVec3 rollBy(double degrees) {
        if (degrees == 0) {
            return this;
        }
        double sin = Trig.sin(degrees);
        double cos = Trig.cos(degrees);
        return set(x * cos - y * sin, y * cos + x * sin, z);
    }

    double yaw() {
        return Trig.atan2((float) x, (float) z);
    }

    double pitch() {
        return Trig.atan2((float) y, (float) Math.sqrt(x * x + z * z));
    }

    MutableVec3 load(World world, long entity, VectorField fields) {
        return set(world.get(entity, fields.x()), world.get(entity, fields.y()), world.get(entity, fields.z()));
    }

    void store(World world, long entity, VectorField fields) {
        world.set(entity, fields.x(), (float) x);
        world.set(entity, fields.y(), (float) y);
        world.set(entity, fields.z(), (float) z);
    }
}
