package darkstar.danmaku;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The patterns now playing share the limits. When a limit is passed, the pattern that uses the most is stopped, and its share
 * is given back to the others.
 */
final class PerPatternLimits implements ProgramLimits {
    /** A runaway pattern may cost a whole tick's work before it is stopped, so this many in one tick stop every pattern. */
    private static final int MOST_STOPS_IN_A_TICK = 4;

    private final List<Usage> playing = new ArrayList<>();
    private int work;
    private int tasks;
    private int memory;
    private int stopsThisTick;
    private @Nullable String fault;

    @Override
    public Usage addPattern() {
        fault = null;
        Usage usage = new Usage();
        playing.add(usage);
        return usage;
    }

    @Override
    public void beginTick() {
        work = 0;
        stopsThisTick = 0;
        for (int i = playing.size() - 1; i >= 0; i--) {
            playing.get(i).work = 0;
            if (playing.get(i).tasks == 0) {
                playing.remove(i);
            }
        }
    }

    @Override
    public void addWork(Usage usage, int amount) {
        if (!usage.stopped) {
            usage.work += amount;
            work += amount;
        }
    }

    @Override
    public void addHeld(Usage usage, int moreTasks, int moreMemory) {
        if (!usage.stopped) {
            usage.tasks += moreTasks;
            usage.memory += moreMemory;
            tasks += moreTasks;
            memory += moreMemory;
        }
    }

    @Override
    public void enforce(Usage running, boolean callsTooDeep) {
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

    @Override
    public int stopsThisTick() {
        return stopsThisTick;
    }

    @Override
    public @Nullable String fault() {
        return fault;
    }

    @Override
    public int sizeOf(Task task) {
        return task.neededSize();
    }

    @Override
    public long poolCapacity() {
        return MOST_MEMORY;
    }

    @Override
    public boolean sweepsBeforeNewPattern() {
        return true;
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
