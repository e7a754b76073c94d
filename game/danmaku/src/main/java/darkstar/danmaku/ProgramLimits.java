package darkstar.danmaku;

import org.jspecify.annotations.Nullable;

/** Keeps a field's programs from hanging the game. Recorded matches depend on these numbers. */
interface ProgramLimits {
    /** The memory of tasks' stacks, in units of 8 bytes. */
    int MOST_MEMORY = 8_000_000;

    /** Steps and operations in one tick. */
    int MOST_WORK = 4_000_000;

    int MOST_TASKS = 250_000;

    String TOO_MUCH_WORK =
            "too much happens in one tick; make each round of a loop or a recursion wait, and shapes smaller";
    String TOO_MANY_TASKS = "too many tasks and programs run at once; let some end sooner";

    /** The account of programs that are charged and stopped together. Only the limits that opened it write to it. */
    final class Usage {
        int work;
        int tasks;
        int memory;
        boolean stopped;

        boolean isStopped() {
            return stopped;
        }
    }

    /** Returns the account for a new pattern and all its copies, and forgets any earlier pattern's fault. */
    Usage addPattern();

    void beginTick();

    void addWork(Usage usage, int amount);

    /** The amounts are negative when a task ends. */
    void addHeld(Usage usage, int moreTasks, int moreMemory);

    /** Stops programs if a limit has been passed. Call it after each step of the {@code running} pattern. */
    void enforce(Usage running, boolean callsTooDeep);

    int stopsThisTick();

    @Nullable
    String fault();

    /** The measure of a task whose growth is charged as memory, in units of 8 bytes. */
    int sizeOf(Task task);

    /** The most memory that reused tasks may keep, in units of 8 bytes. */
    long poolCapacity();

    /** Whether the programs of dead bullets are removed before a new pattern's first tick. */
    boolean sweepsBeforeNewPattern();
}
