package darkstar.tests.architecture.violations.cycle.second;

import darkstar.tests.architecture.violations.cycle.first.First;
import java.util.function.Supplier;

/** The other half of the cycle. */
public final class Second {
    public static Supplier<Object> other() {
        return First::other;
    }
}
