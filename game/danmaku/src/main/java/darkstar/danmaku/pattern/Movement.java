package darkstar.danmaku.pattern;

/**
 * Named cases of the one movement model. Each tick, position gains velocity; velocity becomes acceleration + retention ×
 * velocity; and then it gains attraction × distance^exponent towards the attraction point.
 *
 * <p>Speeds are units a tick, along the shot's heading.
 */
public final class Movement {
    private Movement() {}

    public static Traits linear(Expression speed) {
        return Traits.NONE.with(Trait.SPEED, speed);
    }

    /** The shot gains {@code gain} of speed each tick. */
    public static Traits accelerated(Expression speed, Expression gain) {
        return linear(speed).with(Trait.GAIN, gain);
    }

    /** The shot eases from one speed to another, and closes half of what is left every {@code halfLife} ticks. */
    public static Traits asymptotic(Expression speed, Expression finalSpeed, Expression halfLife) {
        return dampened(speed, halfLife)
                .with(Trait.GAIN, finalSpeed.times(Expression.of(1).minus(retention(halfLife))));
    }

    /** The shot comes to rest, and loses half its speed every {@code halfLife} ticks. */
    public static Traits dampened(Expression speed, Expression halfLife) {
        return linear(speed).with(Trait.RETENTION, retention(halfLife));
    }

    /** The shot is drawn to a point: as by a spring with exponent 1, evenly with 0, and as by gravity with -2. */
    public static Traits towards(
            Expression speed, Expression x, Expression y, Expression z, Expression attraction, Expression exponent) {
        return linear(speed)
                .with(Trait.POINT_X, x)
                .with(Trait.POINT_Y, y)
                .with(Trait.POINT_Z, z)
                .with(Trait.ATTRACTION, attraction)
                .with(Trait.EXPONENT, exponent);
    }

    private static Expression retention(Expression halfLife) {
        return Expression.of(0.5).apply(Operator.POWER, Expression.of(1).apply(Operator.DIVIDE, halfLife));
    }
}
