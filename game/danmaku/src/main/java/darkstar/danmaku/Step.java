package darkstar.danmaku;

import java.util.List;

/** One instruction of a pattern. Variables are numbered slots. */
sealed interface Step {
    record Fire(
            Expression x,
            Expression y,
            Expression z,
            Expression yaw,
            Expression pitch,
            Expression speed,
            Expression seconds,
            Expression radius,
            Expression kind)
            implements Step {}

    record Wait(Expression seconds) implements Step {}

    record Assign(int slot, Expression value) implements Step {}

    /** Runs {@code body} with the slot {@code counter} at 0, 1, 2 and so on. */
    record Repeat(Expression times, int counter, List<Step> body) implements Step {}

    record When(Expression condition, List<Step> body) implements Step {}

    /** Runs a routine, after assigning its parameters. */
    record Call(List<Assign> arguments, List<Step> body) implements Step {}
}
