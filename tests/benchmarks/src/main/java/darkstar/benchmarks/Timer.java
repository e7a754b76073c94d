package darkstar.benchmarks;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The ways of timing. All give medians in milliseconds, since a shared machine has slow periods. */
record Timer(boolean quick) {
    @FunctionalInterface
    interface Trial {
        void run() throws Exception;
    }

    /** Through JMH, in a JVM of its own. {@code parameters} are names and values by turns. */
    double jmh(Class<?> bench, String method, Object... parameters) throws RunnerException {
        return jmh(new OptionsBuilder(), bench, method, parameters);
    }

    /** The same with an empty common pool, so that a crew has no helpers. */
    double jmhOnOneThread(Class<?> bench, String method, Object... parameters) throws RunnerException {
        return jmh(
                new OptionsBuilder().jvmArgsAppend("-Djava.util.concurrent.ForkJoinPool.common.parallelism=0"),
                bench,
                method,
                parameters);
    }

    /**
     * Through JMH, in several short-lived JVMs for each contestant, taken by turns. It is for work whose speed depends on where
     * one JVM's objects happen to lie. Returns each contestant's times, sorted.
     */
    Map<String, double[]> jmhForks(Class<?> bench, String method, List<String> contestants, Object... parameters)
            throws RunnerException {
        Map<String, double[]> times = new LinkedHashMap<>();
        int forks = quick ? 3 : 9;
        for (int fork = 0; fork < forks; fork++) {
            for (String contestant : contestants) {
                times.computeIfAbsent(contestant, key -> new double[forks])[fork] = new Timer(true)
                        .jmh(new OptionsBuilder().param("contestant", contestant), bench, method, parameters);
            }
        }
        times.values().forEach(Arrays::sort);
        return times;
    }

    private double jmh(ChainedOptionsBuilder start, Class<?> bench, String method, Object... parameters)
            throws RunnerException {
        ChainedOptionsBuilder options = start.include(bench.getSimpleName() + "\\." + method + "$")
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MILLISECONDS)
                .forks(1)
                .jvmArgs("-Xms3g", "-Xmx3g", "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED")
                .warmupIterations(quick ? 3 : 4)
                .warmupTime(TimeValue.milliseconds(quick ? 600 : 1000))
                .measurementIterations(quick ? 5 : 9)
                .measurementTime(TimeValue.milliseconds(quick ? 300 : 700))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        for (int i = 0; i < parameters.length; i += 2) {
            options.param(parameters[i].toString(), parameters[i + 1].toString());
        }
        return new Runner(options.build())
                .runSingle()
                .getPrimaryResult()
                .getStatistics()
                .getPercentile(50);
    }

    /** Times the trials in rotation, so that changes in the machine's speed affect all alike. The median leaves the warm-up out. */
    double[] interleave(int rounds, Trial... trials) throws Exception {
        double[][] times = new double[trials.length][quick ? rounds : 3 * rounds];
        for (int round = 0; round < times[0].length; round++) {
            for (int i = 0; i < trials.length; i++) {
                long start = System.nanoTime();
                trials[i].run();
                times[i][round] = (System.nanoTime() - start) / 1e6;
            }
        }
        return Stream.of(times).mapToDouble(Timer::median).toArray();
    }

    static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
