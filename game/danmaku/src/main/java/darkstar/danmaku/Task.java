package darkstar.danmaku;

import darkstar.danmaku.pattern.Expression;
import darkstar.danmaku.pattern.Routine;
import darkstar.danmaku.pattern.Scope;
import darkstar.danmaku.pattern.Sense;
import darkstar.danmaku.pattern.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thread of a shooter's program. It keeps its own stack, so that it can stop at a wait and go on. It is pooled. */
final class Task {
    private static final int DEEPEST = 1000;

    /** The size of a {@link Block}, in units of 8 bytes. */
    private static final int BLOCK_SIZE = 6;

    /** A list of steps that is part way through, and the range of variables that it sees. */
    private static final class Block {
        List<Step> steps = List.of();
        int next;
        int round;
        int rounds;
        int counter;
        int base;
        int top;

        boolean isOnLastStep() {
            return next == steps.size() && round + 1 >= rounds;
        }
    }

    /** A steer in progress, which moves one quantity evenly to a goal. */
    private static final class Interpolation {
        Sense what = Sense.SPEED;
        double start;
        double goal;
        int ticks;
        int done;
    }

    int ticksToWait;

    /** The memory that this task's pattern has been charged for it, in units of 8 bytes. */
    int chargedMemory;

    /** The {@link #allocatedSize} when the task was last pooled. */
    int pooledSize;

    private final List<Block> blocks = new ArrayList<>(2);
    private final List<Interpolation> interpolations = new ArrayList<>(0);
    private double[] variables = new double[Expression.Variable.TASK_SLOTS];
    private int open;

    /** The variables and blocks that a new task would have allocated by now. A reused one may hold more. */
    private int variablesNeeded;

    private int blocksNeeded;

    void reset() {
        ticksToWait = 0;
        open = 0;
        chargedMemory = 0;
        variablesNeeded = Expression.Variable.TASK_SLOTS;
        blocksNeeded = 0;
        Arrays.fill(variables, 0, Expression.Variable.TASK_SLOTS, Double.NaN);
        for (int i = 0; i < interpolations.size(); i++) {
            interpolations.get(i).ticks = 0;
        }
    }

    /** The next step, or null at the program's end. */
    @Nullable
    Step next(Scope scope) {
        while (open > 0) {
            scope.countWork();
            Block block = blocks.get(open - 1);
            if (block.next < block.steps.size()) {
                return block.steps.get(block.next++);
            } else if (block.round + 1 < block.rounds && !block.steps.isEmpty()) {
                block.next = 0;
                set(block.counter, ++block.round);
            } else {
                open--;
            }
        }
        return null;
    }

    void repeat(Step.Repeat repeat, int rounds) {
        Block outer = blocks.get(open - 1);
        push(repeat.body(), rounds, outer.base, outer.top).counter = repeat.counter();
        set(repeat.counter(), 0);
    }

    /** Enters a routine, with its variables at 0. Blocks with nothing left close first, so a routine may recur for ever. */
    void call(Routine routine) {
        while (open > 0 && blocks.get(open - 1).isOnLastStep()) {
            open--;
        }
        int base = open == 0 ? Expression.Variable.TASK_SLOTS : blocks.get(open - 1).top;
        int top = base + routine.slots();
        if (top > variablesNeeded) {
            variablesNeeded = top + top / 2;
        }
        if (top > variables.length) {
            variables = Arrays.copyOf(variables, top + top / 2);
        }
        Arrays.fill(variables, base, top, 0);
        push(routine.steps(), 1, base, top);
    }

    double get(int slot) {
        return variables[index(slot)];
    }

    void set(int slot, double value) {
        variables[index(slot)] = value;
    }

    /** Replaces any unfinished interpolation of the same quantity. */
    void startInterpolation(Sense what, double start, double goal, int ticks) {
        int at = 0;
        while (at < interpolations.size() && interpolations.get(at).what != what) {
            at++;
        }
        if (at == interpolations.size()) {
            interpolations.add(new Interpolation());
        }
        Interpolation interpolation = interpolations.get(at);
        interpolation.what = what;
        interpolation.start = start;
        interpolation.goal = goal;
        interpolation.ticks = Math.max(1, ticks);
        interpolation.done = 0;
    }

    void interpolate(ShooterState shooter) {
        for (int i = 0; i < interpolations.size(); i++) {
            Interpolation interpolation = interpolations.get(i);
            if (interpolation.done < interpolation.ticks) {
                shooter.steer(
                        interpolation.what,
                        interpolation.start
                                + (interpolation.goal - interpolation.start)
                                        * ++interpolation.done
                                        / interpolation.ticks);
            }
        }
    }

    boolean isDone() {
        for (int i = 0; i < interpolations.size(); i++) {
            if (interpolations.get(i).done < interpolations.get(i).ticks) {
                return false;
            }
        }
        return open == 0;
    }

    boolean isTooDeep() {
        return open > DEEPEST;
    }

    /** Roughly the memory that its program has needed, in units of 8 bytes. It does not depend on the task's earlier uses. */
    int neededSize() {
        return variablesNeeded + BLOCK_SIZE * blocksNeeded;
    }

    /** Roughly the memory that the task holds, in units of 8 bytes. {@link FieldWideLimits} needs it exactly as it is. */
    int allocatedSize() {
        return variables.length + BLOCK_SIZE * blocks.size();
    }

    private int index(int slot) {
        return slot < 0 ? -1 - slot : blocks.get(open - 1).base + slot;
    }

    private Block push(List<Step> steps, int rounds, int base, int top) {
        if (open == blocks.size()) {
            blocks.add(new Block());
        }
        Block block = blocks.get(open++);
        blocksNeeded = Math.max(blocksNeeded, open);
        block.steps = steps;
        block.next = 0;
        block.round = 0;
        block.rounds = rounds;
        block.base = base;
        block.top = top;
        return block;
    }
}
