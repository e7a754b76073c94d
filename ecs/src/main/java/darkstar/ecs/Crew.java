package darkstar.ecs;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Shares a loop's blocks between the calling thread and a pool's, allocating nothing. The caller works too, and never waits for
 * a helper to wake: one that comes late finds nothing left. One thread at a time may use a crew.
 */
public final class Crew {
    /** A block must write only what is its own. Which thread runs it, and when, is left to chance. */
    @FunctionalInterface
    public interface Job {
        void run(int block);
    }

    private final ForkJoinPool pool;
    private final ForkJoinTask<?>[] helpers;

    /** Setting this publishes the job. Counting it down claims a block. */
    private final AtomicInteger unclaimed = new AtomicInteger();

    private final AtomicInteger unfinished = new AtomicInteger();
    private Job job = block -> {};
    private volatile @Nullable Throwable failure;

    /** With one helper for each of the pool's threads. The pool is borrowed. */
    public Crew(ForkJoinPool pool) {
        this(pool, pool.getParallelism());
    }

    private Crew(ForkJoinPool pool, int helperCount) {
        this.pool = pool;
        helpers = new ForkJoinTask<?>[helperCount];
        for (int i = 0; i < helperCount; i++) {
            helpers[i] = ForkJoinTask.adapt(this::work);
            helpers[i].quietlyComplete();
        }
    }

    /** It borrows the common pool, so there is nothing to close. */
    public static Crew ofEveryCore() {
        return new Crew(ForkJoinPool.commonPool());
    }

    public static Crew alone() {
        return new Crew(ForkJoinPool.commonPool(), 0);
    }

    /** Returns once blocks 0 to {@code blocks - 1} have each been run once. */
    public void share(int blocks, Job next) {
        job = next;
        unfinished.set(blocks);
        unclaimed.set(blocks);
        for (int i = 0; i < Math.min(helpers.length, blocks - 1); i++) {
            if (helpers[i].isDone()) {
                helpers[i].reinitialize();
                pool.execute(helpers[i]);
            }
        }
        work();
        while (unfinished.get() > 0) {
            Thread.onSpinWait();
        }
        Throwable thrown = failure;
        if (thrown != null) {
            failure = null;
            throw new IllegalStateException("A block of a shared loop failed", thrown);
        }
    }

    private void work() {
        for (int left = unclaimed.get(); left > 0; left = unclaimed.get()) {
            if (unclaimed.compareAndSet(left, left - 1)) {
                try {
                    job.run(left - 1);
                } catch (RuntimeException | Error e) {
                    failure = e;
                } finally {
                    unfinished.decrementAndGet();
                }
            }
        }
    }
}
