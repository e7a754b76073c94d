package darkstar.danmaku.pattern;

/** A number that is worked out each time that the pattern reaches it. */
public sealed interface Expression permits Expression.Constant, Expression.Variable, Expression.Operation, Sense {
    double in(Scope scope);

    /** The value is always finite, so that it can be stored. */
    record Constant(double value) implements Expression {
        @Override
        public double in(Scope scope) {
            return value;
        }
    }

    /** Slots from 0 belong to one call of a routine, and start at 0. */
    record Variable(int slot) implements Expression {
        /** Slots -1 and -2 last through a task's calls, and start as not a number. */
        public static final int TASK_SLOTS = 2;

        @Override
        public double in(Scope scope) {
            return scope.variable(slot);
        }
    }

    record Operation(Operator operator, Expression left, Expression right) implements Expression {
        @Override
        public double in(Scope scope) {
            scope.countWork();
            return operator.apply(left.in(scope), right.in(scope));
        }
    }

    /** A constant, or a division that gives the value if that is infinite or not a number. */
    static Expression of(double value) {
        return Double.isFinite(value)
                ? new Constant(value + 0.0)
                : new Operation(Operator.DIVIDE, new Constant(value > 0 ? 1 : value < 0 ? -1 : 0), new Constant(0));
    }

    /** The result is worked out at once where both operands are constants. */
    default Expression apply(Operator operator, Expression right) {
        return this instanceof Constant a && right instanceof Constant b
                ? of(operator.apply(a.value(), b.value()))
                : new Operation(operator, this, right);
    }

    default Expression apply(Operator operator) {
        return apply(operator, of(0));
    }

    default Expression plus(Expression other) {
        return apply(Operator.ADD, other);
    }

    default Expression minus(Expression other) {
        return apply(Operator.SUBTRACT, other);
    }

    default Expression times(Expression other) {
        return apply(Operator.MULTIPLY, other);
    }
}
