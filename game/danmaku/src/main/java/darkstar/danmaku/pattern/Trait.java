package darkstar.danmaku.pattern;

/** One number of a shot, with the value that it has if unsaid and the range that it is held to. */
public enum Trait {
    /** Where the shot starts, from the shooter. */
    X,
    Y,
    Z,
    YAW,
    PITCH,
    /** Turns the start, the heading and the push about z. */
    ROLL,
    /** Unless 0, turns the start, the heading and the push so that their z points at the target. */
    AIMED,
    SPEED,
    /** Acceleration along the heading. */
    GAIN,
    /** Acceleration along the axes. */
    PUSH_X,
    PUSH_Y,
    PUSH_Z,
    /** The share of its velocity that a tick leaves. */
    RETENTION(1, 0, 2),
    ATTRACTION,
    EXPONENT(1, -4, 4),
    /** The attraction point, from the shooter. */
    POINT_X,
    POINT_Y,
    POINT_Z,
    /** Yaw gained in a tick. */
    TURN(0, -30, 30),
    /** Roll gained in a tick, about the shooter, so that a whole shape spins as one. */
    SPIN(0, -30, 30),
    /** The most that the shot turns towards the target in a tick. */
    HOMING(0, 0, 30),
    /** Ticks until the shot is gone. A laser's life counts from the end of its warning. */
    LIFE(1e9, 1, 1e9),
    RADIUS(1, 0.1, 20),
    /** A {@link Look.Shape}'s number. */
    SHAPE(0, 0, Look.Shape.values().length - 1),
    /** A {@link Look.Colour}'s number. */
    COLOUR(0, 0, Look.Colour.values().length - 1),
    /** Above 0, the shot is a laser of this length. */
    LENGTH(0, 0, 1000),
    /** Ticks for which a laser is a harmless line, and holds still. */
    WARNING(60, 1, 6000),
    /**
     * Unless 0, a change gives an emitter forces and a life, and a shooter's forces go on acting while it is steered. A pattern
     * that names this trait has {@link Pattern#format} 2.
     */
    FULL_MOTION(0, 0, 1),
    /** What a hit deals, as a multiple of the emitter's damage. A pattern that names this trait has {@link Pattern#format} 2. */
    DAMAGE(1, 0.25, 4);

    /** The usual bound on a trait. It is far beyond any arena, and small enough that its square is still a float. */
    private static final double LARGEST = 1e9;

    private final double usual;
    private final double least;
    private final double most;

    Trait() {
        this(0, -LARGEST, LARGEST);
    }

    Trait(double usual, double least, double most) {
        this.usual = usual;
        this.least = least;
        this.most = most;
    }

    public double usual() {
        return usual;
    }

    /** The nearest value in range, or the usual one for the result of a meaningless sum such as 0/0. */
    public double admit(double value) {
        return Double.isNaN(value) ? usual : Math.max(least, Math.min(most, value));
    }

    /** Whether this trait changes a bullet's velocity in flight. */
    public boolean curves() {
        return compareTo(GAIN) >= 0 && compareTo(HOMING) <= 0;
    }
}
