package darkstar.danmaku;

import java.util.ArrayDeque;
import java.util.Deque;

/** Finished tasks, kept for reuse. A task keeps the stack that it grew, so the pool drops tasks once their stacks total too much. */
final class TaskPool {
    private final Deque<Task> spare = new ArrayDeque<>();
    private final long capacity;

    /** The sum of {@link Task#pooledSize} over the spare tasks and those in use. */
    private long retained;

    TaskPool(long capacity) {
        this.capacity = capacity;
    }

    Task take() {
        Task task = spare.isEmpty() ? new Task() : spare.pop();
        task.reset();
        return task;
    }

    void giveBack(Task task) {
        retained -= task.pooledSize;
        task.pooledSize = task.allocatedSize();
        if (retained + task.pooledSize <= capacity) {
            retained += task.pooledSize;
            spare.push(task);
        }
    }
}
