package darkstar.benchmarks;

import java.util.Map;

/** Contestants that compute different things cannot be compared. */
final class Agreement {
    private Agreement() {}

    static void require(String work, Map<String, ?> results) {
        if (results.values().stream().distinct().count() != 1) {
            throw new IllegalStateException("The contestants disagree on " + work + ": " + results);
        }
    }

    /** Any two floats that differ give different terms, and a sum of terms does not depend on their order. */
    static long term(float x, float y, float z) {
        return (Float.floatToIntBits(x) * 31L + Float.floatToIntBits(y)) * 1_000_003L + Float.floatToIntBits(z);
    }
}
