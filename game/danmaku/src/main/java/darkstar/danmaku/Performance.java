package darkstar.danmaku;

import java.util.List;
import java.util.stream.Stream;

/** One playing of a pattern: an interpreter that keeps its own stack, so that it can stop at a wait and go on. */
final class Performance {
    /** A pattern that runs this many steps with no wait is ended, so that none can hang a tick. */
    private static final int MAX_STEPS_A_TICK = 1_000_000;

    private static final int NO_COUNTER = -1;

    /** A list of steps that is part way through. */
    private static final class Block {
        List<Step> steps = List.of();
        int next;
        int round;
        int rounds;
        int counter;
    }

    private final Emitter emitter;
    private final BulletField field;
    private final Muzzle muzzle;
    private final Scope scope;
    private final Block[] stack;
    private int open;
    private int ticksToWait;

    Performance(Pattern pattern, Emitter emitter, BulletField field) {
        this.emitter = emitter;
        this.field = field;
        muzzle = new Muzzle(emitter);
        scope = new Scope(pattern, emitter);
        stack = Stream.generate(Block::new).limit(pattern.depth).toArray(Block[]::new);
        enter(pattern.steps, 1, NO_COUNTER);
    }

    /** Plays one tick, and says whether there is more to come. */
    boolean tick() {
        for (int budget = MAX_STEPS_A_TICK; open > 0 && ticksToWait == 0; budget--) {
            if (budget == 0) {
                return false;
            }
            Block block = stack[open - 1];
            if (block.next < block.steps.size()) {
                run(block.steps.get(block.next++));
            } else if (block.round + 1 < block.rounds) {
                startRound(block, block.round + 1);
            } else {
                open--;
            }
        }
        ticksToWait--;
        return open > 0;
    }

    private void run(Step step) {
        if (step instanceof Step.Fire fire) {
            fire(fire);
        } else if (step instanceof Step.Assign assign) {
            scope.variables[assign.slot()] = assign.value().finite(scope);
        } else if (step instanceof Step.Wait wait) {
            ticksToWait = Body.ticks(wait.seconds().within(scope, 0, Expression.LARGEST));
        } else if (step instanceof Step.Repeat repeat) {
            enter(repeat.body(), (int) repeat.times().finite(scope), repeat.counter());
        } else if (step instanceof Step.When when) {
            enter(when.body(), when.condition().finite(scope) == 0 ? 0 : 1, NO_COUNTER);
        } else if (step instanceof Step.Call call) {
            for (int i = 0; i < call.arguments().size(); i++) {
                run(call.arguments().get(i));
            }
            enter(call.body(), 1, NO_COUNTER);
        }
    }

    private void fire(Step.Fire fire) {
        muzzle.place(fire.x().finite(scope), fire.y().finite(scope), fire.z().finite(scope));
        muzzle.point(
                fire.yaw().finite(scope),
                fire.pitch().finite(scope),
                fire.speed().finite(scope) / Body.TICKS_PER_SECOND);
        field.spawn(
                emitter,
                muzzle,
                fire.radius().within(scope, 0.1f, 20),
                (int) fire.kind().within(scope, 0, 255),
                Math.max(1, Body.ticks(fire.seconds().finite(scope))));
    }

    private void enter(List<Step> steps, int rounds, int counter) {
        if (rounds > 0) {
            Block block = stack[open++];
            block.steps = steps;
            block.rounds = rounds;
            block.counter = counter;
            startRound(block, 0);
        }
    }

    private void startRound(Block block, int round) {
        block.round = round;
        block.next = 0;
        if (block.counter != NO_COUNTER) {
            scope.variables[block.counter] = round;
        }
    }
}
