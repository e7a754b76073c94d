package darkstar.danmaku.math;

/** A point or a direction. Each operation makes a new one, so loops that run every tick use plain floats instead. */
public record Vec3(float x, float y, float z) {
    public static final Vec3 ZERO = new Vec3(0, 0, 0);
    public static final Vec3 UP = new Vec3(0, 1, 0);

    /** The unit vector at a bearing, raised above the level by {@code elevation}. */
    public static Vec3 towards(float bearing, float elevation) {
        float level = Trig.cos(elevation);
        return new Vec3(Trig.sin(bearing) * level, Trig.sin(elevation), -Trig.cos(bearing) * level);
    }

    public static float length(float x, float y, float z) {
        return (float) Math.sqrt(x * x + y * y + z * z);
    }

    public float length() {
        return length(x, y, z);
    }

    public Vec3 plus(Vec3 other) {
        return new Vec3(x + other.x, y + other.y, z + other.z);
    }

    /** This vector, moved by {@code amount} times {@code direction}. */
    public Vec3 plus(Vec3 direction, float amount) {
        return new Vec3(x + direction.x * amount, y + direction.y * amount, z + direction.z * amount);
    }

    public Vec3 minus(Vec3 other) {
        return new Vec3(x - other.x, y - other.y, z - other.z);
    }

    public Vec3 times(float factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    public float dot(Vec3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public Vec3 cross(Vec3 other) {
        return new Vec3(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    public float distance(Vec3 other) {
        return length(x - other.x, y - other.y, z - other.z);
    }

    /** This vector at length 1, or {@code fallback} if it is too short to have a direction. */
    public Vec3 unitOr(Vec3 fallback) {
        float length = length();
        return length < 1e-4f ? fallback : times(1 / length);
    }

    /** The level unit vector to the right of someone who faces this way. */
    public Vec3 right() {
        return cross(UP).unitOr(new Vec3(1, 0, 0));
    }

    /** What is left of this vector after removing its part along the unit vector {@code axis}. */
    public Vec3 across(Vec3 axis) {
        return plus(axis, -dot(axis));
    }

    /** This vector, turned about the y axis so that its bearing grows by {@code degrees}. */
    public Vec3 turned(float degrees) {
        float sin = Trig.sin(degrees);
        float cos = Trig.cos(degrees);
        return new Vec3(x * cos - z * sin, y, x * sin + z * cos);
    }

    public float bearing() {
        return Trig.atan2(x, -z);
    }

    public float elevation() {
        return Trig.atan2(y, length(x, 0, z));
    }
}
