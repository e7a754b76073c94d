package darkstar.danmaku;

import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.Pattern;
import darkstar.danmaku.pattern.PatternException;
import darkstar.danmaku.pattern.Staging;
import java.util.OptionalDouble;
import java.util.function.Consumer;

/**
 * Statistics of a pattern played in empty space, as written: before any lift, and in its own units.
 *
 * @param x the mean place of what is alive, on a map with the emitter at the origin and the target at negative y
 * @param reach their mean distance from the origin
 */
public record Figures(long fired, int alive, double x, double y, double reach) {
    static final int MOST_FIRED = 200_000;

    /** World units to the target. For BulletML that is 200 of its own. */
    private static final float RANGE = 40;

    /** Runs a pattern for some ticks. If {@code rand} is given, every random draw returns it. */
    public static Figures of(Pattern pattern, int ticks, float rank, OptionalDouble rand) throws PatternException {
        Rehearsal rehearsal = new Rehearsal(
                pattern.staged(Staging.AS_WRITTEN),
                new Rehearsal.Conditions(
                        (float) (RANGE / pattern.staging().scale()),
                        0,
                        0,
                        0,
                        Integer.MAX_VALUE,
                        MOST_FIRED + 1,
                        rank,
                        0),
                () -> rand.isPresent() ? rand::getAsDouble : new Dice(0, "pattern", 0)::next);
        BulletField field = rehearsal.field();
        while (rehearsal.ticks() < ticks && field.isLive()) {
            rehearsal.tick(Vec3.ZERO);
            if (field.fired() > MOST_FIRED) {
                throw new PatternException("it fires over " + MOST_FIRED + " bullets by tick " + rehearsal.ticks()
                        + "; fire fewer, or wait longer between them");
            }
            if (field.fault().isPresent()) {
                throw new PatternException(
                        "at tick " + rehearsal.ticks() + ", " + field.fault().get());
            }
        }
        double[] sums = new double[3];
        Consumer<Vec3> count = place -> {
            sums[0] += place.x();
            sums[1] -= place.z();
            sums[2] += place.length();
        };
        field.forEach((x, y, z, vx, vy, vz, radius, look, side, life) -> count.accept(new Vec3(x, y, z)));
        field.lasers().forEach(laser -> count.accept(laser.origin()));
        int shares = Math.max(1, field.count());
        return new Figures(field.fired(), field.count(), sums[0] / shares, sums[1] / shares, sums[2] / shares);
    }
}
