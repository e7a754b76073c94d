package darkstar.client.cli;

import darkstar.core.content.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import me.tongfei.progressbar.ProgressBar;

/** A run of seeds, to be played on every core. */
final class SeedRangeOptions {
    private static final int MOST_MATCHES = 100_000;

    /** Results are reported after this many matches, so that a long run can be read and stopped as it goes. */
    private static final int BATCH = 50 * Runtime.getRuntime().availableProcessors();

    private static final int FEWEST_FOR_A_BAR = 50;

    private final long first;
    private final int matches;

    SeedRangeOptions(long first, int matches) throws BadInputException {
        requireFewEnough(matches);
        this.first = first;
        this.matches = matches;
    }

    static void requireFewEnough(int matches) throws BadInputException {
        if (matches < 1 || matches > MOST_MATCHES) {
            throw new BadInputException("--matches is " + matches + "; use 1 to " + MOST_MATCHES);
        }
    }

    /** Returns the results in the order of their seeds. It stops early once {@code goOn} refuses the latest batch. */
    <T> List<T> play(String title, LongFunction<T> match, Predicate<List<T>> goOn) {
        List<T> results = new ArrayList<>();
        try (ProgressBar bar = ProgressBars.bar(title, matches, matches >= FEWEST_FOR_A_BAR)) {
            for (boolean wanted = true; wanted && results.size() < matches; ) {
                List<T> batch = IntStream.range(results.size(), Math.min(matches, results.size() + BATCH))
                        .parallel()
                        .mapToObj(index -> {
                            T result = match.apply(first + index);
                            bar.step();
                            return result;
                        })
                        .toList();
                results.addAll(batch);
                wanted = goOn.test(batch);
            }
        }
        return results;
    }
}
