package darkstar.danmaku;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a field's programs from hanging the game. The patterns now playing share the limits. When a limit is passed, the
 * pattern that uses the most is stopped, and its share is given back to the others.
 */
final class ProgramLimits {
    /** The memory of tasks' stacks, in units of 8 bytes. */
    static final int MOST_MEMORY = 8_000_000;

    /** Steps and operations in one tick. */
    private static final int MOST_WORK = 4_000_000;

    private static final int MOST_TASKS = 250_000;

    /** A runaway pattern may cost a whole tick's work before it is stopped, so this many in one tick stop every pattern. */
    private static final int MOST_STOPS_IN_A_TICK = 4;

    private static final String TOO_MUCH_WORK =
            "too much happens in one tick; make each round of a loop or a recursion wait, and shapes smaller";
    private static final String TOO_MANY_TASKS = "too many tasks and programs run at once; let some end sooner";

    /** What one playing of a pattern, with all its copies, is using now. A stopped pattern uses nothing. */
    static final class Usage {
        private int work;
        private int tasks;
        private int memory;
        private boolean stopped;

        boolean isStopped() {
            return stopped;
        }
    }

    private final List<Usage> playing = new ArrayList<>();
    private int work;
    private int tasks;
    private int memory;
    private int stopsThisTick;
    private @Nullable String fault;

    /** Opens a new pattern's account, and forgets any earlier pattern's fault. */
    Usage addPattern() {
        fault = null;
        Usage usage = new Usage();
        playing.add(usage);
        return usage;
    }

    void beginTick() {
        work = 0;
        stopsThisTick = 0;
        for (int i = playing.size() - 1; i >= 0; i--) {
            playing.get(i).work = 0;
            if (playing.get(i).tasks == 0) {
                playing.remove(i);
            }
        }
    }

    void addWork(Usage usage, int amount) {
        if (!usage.stopped) {
            usage.work += amount;
            work += amount;
        }
    }

    /** Negative amounts give tasks and memory back. */
    void addHeld(Usage usage, int moreTasks, int moreMemory) {
        if (!usage.stopped) {
            usage.tasks += moreTasks;
            usage.memory += moreMemory;
            tasks += moreTasks;
            memory += moreMemory;
        }
    }

    /** Stops a pattern if a limit has been passed. Call it after each step of the {@code running} pattern. */
    void enforce(Usage running, boolean callsTooDeep) {
        if (callsTooDeep) {
            stop(running, TOO_MUCH_WORK);
        } else if (work > MOST_WORK) {
            stop(heaviest(usage -> usage.work), TOO_MUCH_WORK);
        } else if (tasks > MOST_TASKS) {
            stop(heaviest(usage -> usage.tasks), TOO_MANY_TASKS);
        } else if (memory > MOST_MEMORY) {
            stop(heaviest(usage -> usage.memory), TOO_MANY_TASKS);
        }
    }

    int stopsThisTick() {
        return stopsThisTick;
    }

    @Nullable
    String fault() {
        return fault;
    }

    /** The oldest pattern wins a tie. */
    private Usage heaviest(ToIntFunction<Usage> amount) {
        Usage heaviest = playing.get(0);
        for (Usage usage : playing) {
            heaviest = amount.applyAsInt(usage) > amount.applyAsInt(heaviest) ? usage : heaviest;
        }
        return heaviest;
    }

    private void stop(Usage usage, String reason) {
        fault = reason;
        close(usage);
        if (++stopsThisTick == MOST_STOPS_IN_A_TICK) {
            playing.forEach(this::close);
        }
    }

    private void close(Usage usage) {
        addWork(usage, -usage.work);
        addHeld(usage, -usage.tasks, -usage.memory);
        usage.stopped = true;
    }
}
