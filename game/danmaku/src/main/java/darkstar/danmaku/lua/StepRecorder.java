package darkstar.danmaku.lua;

import static java.util.Objects.requireNonNull;

import darkstar.danmaku.pattern.Expression;
import darkstar.danmaku.pattern.Operator;
import darkstar.danmaku.pattern.Routine;
import darkstar.danmaku.pattern.Step;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaError;

/** The steps that a script has asked for so far, and the clock that its waits move. */
final class StepRecorder {
    private static final int MOST_STEPS = 60_000;

    /** A bullet's program is cut this many ticks after the emitter is. */
    private static final int BULLET_EXTRA_TICKS = 600;

    /** Unwinds a task that has waited past its end. It is an error, so that LuaJ lets it through. */
    private static final class PastDuration extends Error {
        private static final long serialVersionUID = 1;

        PastDuration() {
            super(null, null, false, false);
        }
    }

    /** A routine being written: the script itself, a task, or a bullet's program. */
    private static final class RoutineBuilder {
        final @Nullable RoutineBuilder parent;
        final boolean ofBullet;

        /** Maps the script's variables to this routine's slots. Slot 0 is for counters that nothing reads. */
        final Map<Integer, Integer> slots = new TreeMap<>();

        final List<Step.Assign> borrowed = new ArrayList<>();
        List<Step> steps = new ArrayList<>();

        /** The earliest that the next step can run, in ticks from the pattern's start. */
        double clock;

        RoutineBuilder(@Nullable RoutineBuilder parent, boolean ofBullet) {
            this.parent = parent;
            this.ofBullet = ofBullet;
            clock = parent == null ? 0 : parent.clock;
        }

        /** A variable of an enclosing routine is passed in as an argument. */
        int slotOf(int variable) {
            if (!slots.containsKey(variable)) {
                if (parent == null) {
                    throw new LuaError(
                            "a value from rand() or now() is used outside the task or bullet that made it; make it earlier, outside both");
                }
                borrowed.add(new Step.Assign(slots.size() + 1, new Expression.Variable(parent.slotOf(variable))));
                slots.put(variable, slots.size() + 1);
            }
            return requireNonNull(slots.get(variable));
        }

        Routine routine() {
            return new Routine(slots.size() + 1, List.copyOf(steps));
        }
    }

    int duration = 300;

    /** Bullets mostly run the same program, which is then stored once. */
    private final Map<Routine, Integer> routines = new LinkedHashMap<>();

    private RoutineBuilder current = new RoutineBuilder(null, false);
    private int variables;
    private int stepCount;

    /** Records a whole script. */
    List<Routine> record(Runnable script) {
        runUntilCut(script);
        return Stream.concat(Stream.of(current.routine()), routines.keySet().stream())
                .toList();
    }

    boolean isEmpty() {
        return stepCount == 0;
    }

    void add(Step step) {
        if (++stepCount > MOST_STEPS) {
            throw new LuaError("the script asks for over " + MOST_STEPS
                    + " steps; an endless loop needs a wait() in it, and shapes take fewer steps than single bullets");
        }
        current.steps.add(step);
    }

    /** A symbol's expression, in the slots of the routine being written. */
    Expression local(Expression expression) {
        if (expression instanceof Expression.Variable variable) {
            return new Expression.Variable(current.slotOf(variable.slot()));
        } else if (expression instanceof Expression.Operation operation) {
            return new Expression.Operation(operation.operator(), local(operation.left()), local(operation.right()));
        }
        return expression;
    }

    /** The value as it is at this point of the pattern, however late it is used. */
    SymbolicNumber now(SymbolicNumber value) {
        Expression source = local(value.expression);
        int variable = declare();
        add(new Step.Assign(current.slotOf(variable), source));
        return new SymbolicNumber(new Expression.Variable(variable), value.least, value.most);
    }

    void pause(SymbolicNumber ticks) {
        current.clock += Math.max(1, ticks.least);
        cutIfLate();
        add(new Step.Wait(local(ticks.expression)));
    }

    /** Records a body once, to be repeated in play. It is given the round's number, from 0. */
    void repeat(SymbolicNumber times, Consumer<SymbolicNumber> body) {
        Expression count = local(times.expression);
        int variable = declare();
        double start = current.clock;
        List<Step> steps = nested(() ->
                body.accept(new SymbolicNumber(new Expression.Variable(variable), 0, Math.max(0, times.most - 1))));
        add(new Step.Repeat(count, current.slotOf(variable), steps));
        // One round counts even where there may be none, or an endless loop round this one would never be cut.
        current.clock = start + (current.clock - start) * Math.max(times.most >= 1 ? 1 : 0, Math.floor(times.least));
        cutIfLate();
    }

    /** Records steps that run only if a value is above 0. */
    void when(SymbolicNumber condition, Runnable body) {
        Expression once = local(condition.expression).apply(Operator.ABOVE, Expression.of(0));
        add(new Step.Repeat(once, 0, nested(body)));
    }

    /** Records a task or a bullet's program. It starts at the present time, and leaves the clock as it was. */
    Step.Call routine(boolean ofBullet, Runnable body) {
        RoutineBuilder outer = current;
        RoutineBuilder inner = new RoutineBuilder(outer, ofBullet || outer.ofBullet);
        int stepsBefore = stepCount;
        current = inner;
        runUntilCut(body);
        current = outer;
        if (routines.containsKey(inner.routine())) {
            stepCount = stepsBefore;
        }
        return new Step.Call(
                routines.computeIfAbsent(inner.routine(), fresh -> routines.size() + 1), List.copyOf(inner.borrowed));
    }

    private void cutIfLate() {
        if (current.clock >= duration + (current.ofBullet ? BULLET_EXTRA_TICKS : 0)) {
            throw new PastDuration();
        }
    }

    private int declare() {
        current.slots.put(variables, current.slots.size() + 1);
        return variables++;
    }

    private List<Step> nested(Runnable body) {
        List<Step> outer = current.steps;
        current.steps = new ArrayList<>();
        if (!runUntilCut(body)) {
            // What follows the cut must not run either.
            add(new Step.Wait(Expression.of(Integer.MAX_VALUE)));
        }
        List<Step> inner = List.copyOf(current.steps);
        current.steps = outer;
        return inner;
    }

    private static boolean runUntilCut(Runnable body) {
        try {
            body.run();
            return true;
        } catch (PastDuration cut) {
            return false;
        }
    }
}
