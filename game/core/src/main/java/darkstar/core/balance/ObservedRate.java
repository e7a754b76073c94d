package darkstar.core.balance;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** How often something happened, with the 95% interval of Wilson's method. With no trials that is 0 to 1. */
public record ObservedRate(int count, int of, double rate, double low, double high) {
    private static final double Z = 1.96;

    public static ObservedRate of(long count, long trials) {
        double centre = (count + Z * Z / 2) / (trials + Z * Z);
        double spread =
                Z * Math.sqrt((double) count * (trials - count) / Math.max(1, trials) + Z * Z / 4) / (trials + Z * Z);
        return new ObservedRate(
                (int) count,
                (int) trials,
                (double) count / Math.max(1, trials),
                Math.max(0, centre - spread),
                Math.min(1, centre + spread));
    }

    static <T> ObservedRate among(List<T> trials, Predicate<T> happened) {
        return of(trials.stream().filter(happened).count(), trials.size());
    }

    @Override
    public String toString() {
        return of == 0 ? "n/a" : String.format(Locale.ROOT, "%.1f%% (%.1f–%.1f)", 100 * rate, 100 * low, 100 * high);
    }
}
