package darkstar.benchmarks;

import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.concurrent.Callable;
import java.util.stream.LongStream;

/** Measures memory, in bytes. */
final class Heap {
    private static final int SAMPLES = 9;

    private Heap() {}

    /** What stays on the heap because of what is made. */
    static double heldBy(Callable<?> maker) throws Exception {
        long before = inUse();
        Object made = maker.call();
        try {
            return (double) inUse() - before;
        } finally {
            Reference.reachabilityFence(made);
        }
    }

    /** The bytes that all threads allocate in one step: the median of several samples. */
    static double allocatedBy(int steps, Runnable step) {
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long[] others = LongStream.of(threads.getAllThreadIds())
                .filter(id -> id != Thread.currentThread().getId())
                .toArray();
        double[] samples = new double[SAMPLES];
        for (int sample = 0; sample < SAMPLES; sample++) {
            long elsewhere =
                    LongStream.of(threads.getThreadAllocatedBytes(others)).sum();
            long here = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < steps; i++) {
                step.run();
            }
            here = threads.getCurrentThreadAllocatedBytes() - here;
            elsewhere = LongStream.of(threads.getThreadAllocatedBytes(others)).sum() - elsewhere;
            samples[sample] = (double) (here + elsewhere) / steps;
        }
        return Timer.median(samples);
    }

    private static long inUse() {
        System.gc();
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
