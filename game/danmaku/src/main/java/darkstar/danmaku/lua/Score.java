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
final class Score {
    private static final int MOST_STEPS = 60_000;

    /** A bullet's program is cut this many ticks after the emitter is. */
    private static final int AFTERMATH = 600;

    /** Unwinds a task that has waited past its end. It is an error, so that LuaJ lets it through. */
    private static final class Cut extends Error {
        private static final long serialVersionUID = 1;

        Cut() {
            super(null, null, false, false);
        }
    }

    /** A routine being written: the script itself, a task, or a bullet's program. */
    private static final class Part {
        final @Nullable Part parent;
        final boolean ofBullet;

        /** From the script's variables to this routine's slots. Slot 0 is for counters that nothing reads. */
        final Map<Integer, Integer> slots = new TreeMap<>();

        final List<Step.Assign> borrowed = new ArrayList<>();
        List<Step> steps = new ArrayList<>();

        /** The earliest that the next step can run, in ticks from the pattern's start. */
        double clock;

        Part(@Nullable Part parent, boolean ofBullet) {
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

    private Part part = new Part(null, false);
    private int variables;
    private int stepCount;

    /** Records a whole script. */
    List<Routine> record(Runnable script) {
        runUntilCut(script);
        return Stream.concat(Stream.of(part.routine()), routines.keySet().stream())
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
        part.steps.add(step);
    }

    /** A symbol's expression, in the slots of the routine being written. */
    Expression local(Expression expression) {
        if (expression instanceof Expression.Variable variable) {
            return new Expression.Variable(part.slotOf(variable.slot()));
        } else if (expression instanceof Expression.Operation operation) {
            return new Expression.Operation(operation.operator(), local(operation.left()), local(operation.right()));
        }
        return expression;
    }

    /** The value as it is at this point of the pattern, however late it is used. */
    Symbol now(Symbol value) {
        Expression source = local(value.expression);
        int variable = declare();
        add(new Step.Assign(part.slotOf(variable), source));
        return new Symbol(new Expression.Variable(variable), value.least, value.most);
    }

    void pause(Symbol ticks) {
        part.clock += Math.max(1, ticks.least);
        cutIfLate();
        add(new Step.Wait(local(ticks.expression)));
    }

    /** Records a body once, to be repeated in play. It is given the round's number, from 0. */
    void repeat(Symbol times, Consumer<Symbol> body) {
        Expression count = local(times.expression);
        int variable = declare();
        double start = part.clock;
        List<Step> steps = nested(
                () -> body.accept(new Symbol(new Expression.Variable(variable), 0, Math.max(0, times.most - 1))));
        add(new Step.Repeat(count, part.slotOf(variable), steps));
        // One round counts even where there may be none, or an endless loop round this one would never be cut.
        part.clock = start + (part.clock - start) * Math.max(times.most >= 1 ? 1 : 0, Math.floor(times.least));
        cutIfLate();
    }

    /** Records steps that run only if a value is above 0. */
    void when(Symbol condition, Runnable body) {
        Expression once = local(condition.expression).apply(Operator.ABOVE, Expression.of(0));
        add(new Step.Repeat(once, 0, nested(body)));
    }

    /** Records a task or a bullet's program. It starts at the present time, and leaves the clock as it was. */
    Step.Call routine(boolean ofBullet, Runnable body) {
        Part outer = part;
        Part inner = new Part(outer, ofBullet || outer.ofBullet);
        int stepsBefore = stepCount;
        part = inner;
        runUntilCut(body);
        part = outer;
        if (routines.containsKey(inner.routine())) {
            stepCount = stepsBefore;
        }
        return new Step.Call(
                routines.computeIfAbsent(inner.routine(), fresh -> routines.size() + 1), List.copyOf(inner.borrowed));
    }

    private void cutIfLate() {
        if (part.clock >= duration + (part.ofBullet ? AFTERMATH : 0)) {
            throw new Cut();
        }
    }

    private int declare() {
        part.slots.put(variables, part.slots.size() + 1);
        return variables++;
    }

    private List<Step> nested(Runnable body) {
        List<Step> outer = part.steps;
        part.steps = new ArrayList<>();
        if (!runUntilCut(body)) {
            // What follows the cut must not run either.
            add(new Step.Wait(Expression.of(Integer.MAX_VALUE)));
        }
        List<Step> inner = List.copyOf(part.steps);
        part.steps = outer;
        return inner;
    }

    private static boolean runUntilCut(Runnable body) {
        try {
            body.run();
            return true;
        } catch (Cut cut) {
            return false;
        }
    }
}
