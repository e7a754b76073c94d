package darkstar.danmaku.lua;

import darkstar.danmaku.pattern.Expression;
import darkstar.danmaku.pattern.Operator;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaNumber;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;

/**
 * A number that is only known in play. It keeps bounds on its value, so that the clock can tell how long a wait is at
 * least. Its variables are numbered across the whole script, and {@link StepRecorder} turns them into slots.
 */
final class SymbolicNumber extends LuaValue {
    private static final int MOST_OPERATIONS = 200;
    private static final LuaTable OPERATIONS = operations();

    final Expression expression;
    final double least;
    final double most;
    private final int operations;

    SymbolicNumber(Expression expression, double least, double most) {
        this(expression, least, most, 0);
    }

    SymbolicNumber(Expression expression) {
        this(expression, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    private SymbolicNumber(Expression expression, double least, double most, int operations) {
        this.expression = expression;
        this.least = least;
        this.most = most;
        this.operations = operations;
    }

    static SymbolicNumber constant(double value) {
        return new SymbolicNumber(Expression.of(value), value, value);
    }

    /** Converts a Lua number or symbol. {@code what} names it in a refusal. */
    static SymbolicNumber of(LuaValue value, String what) {
        if (value instanceof SymbolicNumber symbol) {
            return symbol;
        } else if (value.type() != TNUMBER) {
            throw new LuaError(what + " must be a number, not " + (value.isnil() ? "nil" : "a " + value.typename()));
        } else if (Double.isNaN(value.todouble())) {
            throw new LuaError(what + " is not a number; look for a division of 0 by 0");
        }
        return constant(value.todouble());
    }

    /** The result is a plain number where both operands are, so that scripts can branch on it. */
    static LuaValue apply(Operator operator, LuaValue left, LuaValue right) {
        SymbolicNumber result = of(left, "an operand").apply(operator, of(right, "an operand"));
        return result.expression instanceof Expression.Constant constant ? valueOf(constant.value()) : result;
    }

    SymbolicNumber apply(Operator operator, SymbolicNumber right) {
        int size = operations + right.operations + 1;
        if (size > MOST_OPERATIONS) {
            throw new LuaError("a value is built from over " + MOST_OPERATIONS
                    + " operations on aim, rank or rand(); pass it through now() part way");
        }
        Expression result = expression.apply(operator, right.expression);
        double[] corners = {
            operator.apply(least, right.least), operator.apply(least, right.most),
            operator.apply(most, right.least), operator.apply(most, right.most)
        };
        Arrays.sort(corners);
        boolean betweenCorners = switch (operator) {
            case ADD, SUBTRACT, MULTIPLY, MIN, MAX, SQRT, FLOOR, WHOLE, ABOVE -> true;
            case DIVIDE -> right.least > 0 || right.most < 0;
            default -> false;
        };
        if (result instanceof Expression.Constant constant) {
            return constant(constant.value());
        } else if (operator == Operator.SIN || operator == Operator.COS) {
            return new SymbolicNumber(result, -1, 1, size);
        }
        return betweenCorners && !Double.isNaN(corners[3])
                ? new SymbolicNumber(result, corners[0], corners[3], size)
                : new SymbolicNumber(result, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, size);
    }

    SymbolicNumber times(double factor) {
        return factor == 1 ? this : apply(Operator.MULTIPLY, constant(factor));
    }

    static LuaError unknowable() {
        return new LuaError(
                "aim, rank, rand() and the like are not known until the pattern plays, so a script cannot compare them,"
                        + " branch on them, count with them or look them up; use arithmetic, loop(), or a bullet's when");
    }

    @Override
    public int type() {
        return TUSERDATA;
    }

    @Override
    public String typename() {
        return "symbol";
    }

    @Override
    public String tojstring() {
        return "symbol";
    }

    /** Arithmetic and comparisons go through metamethods, except for those that LuaJ gives numbers a short cut to. */
    @Override
    public LuaValue getmetatable() {
        return OPERATIONS;
    }

    @Override
    public boolean lt_b(double other) {
        throw unknowable();
    }

    @Override
    public boolean lt_b(int other) {
        throw unknowable();
    }

    @Override
    public boolean lteq_b(double other) {
        throw unknowable();
    }

    @Override
    public boolean lteq_b(int other) {
        throw unknowable();
    }

    @Override
    public boolean gt_b(double other) {
        throw unknowable();
    }

    @Override
    public boolean gt_b(int other) {
        throw unknowable();
    }

    @Override
    public boolean gteq_b(double other) {
        throw unknowable();
    }

    @Override
    public boolean gteq_b(int other) {
        throw unknowable();
    }

    @Override
    public boolean eq_b(LuaValue other) {
        if (other.type() == TNUMBER || other instanceof SymbolicNumber) {
            throw unknowable();
        }
        return false;
    }

    @Override
    public boolean raweq(int other) {
        throw unknowable();
    }

    @Override
    public boolean raweq(double other) {
        throw unknowable();
    }

    @Override
    public LuaNumber checknumber(String message) {
        throw unknowable();
    }

    @Override
    protected LuaValue argerror(String expected) {
        throw unknowable();
    }

    private static LuaTable operations() {
        LuaTable table = new LuaTable();
        BiConsumer<LuaString, Operator> define =
                (name, operator) -> table.set(name, JavaFunction.of(args -> apply(operator, args.arg1(), args.arg(2))));
        define.accept(ADD, Operator.ADD);
        define.accept(SUB, Operator.SUBTRACT);
        define.accept(MUL, Operator.MULTIPLY);
        define.accept(DIV, Operator.DIVIDE);
        define.accept(MOD, Operator.MODULO);
        define.accept(POW, Operator.POWER);
        table.set(UNM, JavaFunction.of(args -> apply(Operator.SUBTRACT, ZERO, args.arg1())));
        for (LuaString name : List.of(LT, LE, CONCAT)) {
            table.set(name, JavaFunction.of(args -> {
                throw unknowable();
            }));
        }
        return table;
    }
}
