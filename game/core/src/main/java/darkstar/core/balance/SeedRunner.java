package darkstar.core.balance;

import java.util.List;
import java.util.function.LongFunction;

/** Runs a trial on each seed of a range, perhaps in parallel. */
public interface SeedRunner {
    /** The results, in the order of their seeds. {@code name} is for a progress bar. */
    <T> List<T> run(String name, LongFunction<T> trial);
}
