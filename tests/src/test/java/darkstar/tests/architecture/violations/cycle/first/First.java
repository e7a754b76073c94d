package darkstar.tests.architecture.violations.cycle.first;

import darkstar.tests.architecture.violations.cycle.second.Second;
import java.util.function.Supplier;

/** Half of a cycle that only references make. */
public final class First {
    public static Supplier<Object> other() {
        return Second::new;
    }
}
