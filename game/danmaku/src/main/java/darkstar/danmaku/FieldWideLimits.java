package darkstar.danmaku;

import org.jspecify.annotations.Nullable;

/**
 * The limits of version 1.0.0, which its saves need in order to replay. Do not correct them. A fault stops every pattern that
 * is playing. The memory total never falls, so once it is over the limit every later pattern stops after one step.
 */
final class FieldWideLimits implements ProgramLimits {
    private Usage playing = new Usage();
    private int work;
    private int tasks;
    private int memory;
    private int stopsThisTick;
    private @Nullable String fault;

    @Override
    public Usage addPattern() {
        fault = null;
        return playing;
    }

    @Override
    public void beginTick() {
        work = 0;
        stopsThisTick = 0;
    }

    @Override
    public void addWork(Usage usage, int amount) {
        work += amount;
    }

    @Override
    public void addHeld(Usage usage, int moreTasks, int moreMemory) {
        tasks += moreTasks;
        memory += Math.max(0, moreMemory);
    }

    @Override
    public void enforce(Usage running, boolean callsTooDeep) {
        if (work > MOST_WORK || callsTooDeep) {
            stopAll(TOO_MUCH_WORK);
        } else if (tasks > MOST_TASKS || memory > MOST_MEMORY) {
            stopAll(TOO_MANY_TASKS);
        }
    }

    @Override
    public int stopsThisTick() {
        return stopsThisTick;
    }

    @Override
    public @Nullable String fault() {
        return fault;
    }

    /** A reused task is charged only for growing past what it already holds, so the pool's order decides the total. */
    @Override
    public int sizeOf(Task task) {
        return task.allocatedSize();
    }

    @Override
    public long poolCapacity() {
        return Long.MAX_VALUE;
    }

    @Override
    public boolean sweepsBeforeNewPattern() {
        return false;
    }

    private void stopAll(String reason) {
        fault = reason;
        stopsThisTick++;
        playing.stopped = true;
        playing = new Usage();
    }
}
