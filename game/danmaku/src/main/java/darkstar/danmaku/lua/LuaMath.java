package darkstar.danmaku.lua;

import darkstar.danmaku.math.Dice;
import darkstar.danmaku.pattern.Operator;
import java.util.function.UnaryOperator;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;

/** Lua's {@code math}, and {@code sin} and {@code cos} in degrees. All take symbols, and give the same bits on every JVM. */
final class LuaMath {
    private static final double DEGREES = 180 / Math.PI;

    private LuaMath() {}

    static void defineInDegrees(LuaTable globals) {
        globals.set("sin", unary(x -> of(Operator.SIN, x)));
        globals.set("cos", unary(x -> of(Operator.COS, x)));
    }

    static LuaTable library() {
        LuaTable math = new LuaTable();
        math.set("pi", Math.PI);
        math.set("huge", Double.POSITIVE_INFINITY);
        math.set("abs", unary(x -> of(Operator.ABS, x)));
        math.set("sqrt", unary(x -> of(Operator.SQRT, x)));
        math.set("floor", unary(x -> of(Operator.FLOOR, x)));
        math.set("ceil", unary(x -> of(Operator.FLOOR, x.neg()).neg()));
        math.set("deg", unary(x -> x.mul(DEGREES)));
        math.set("rad", unary(x -> x.div(LuaValue.valueOf(DEGREES))));
        math.set("sin", unary(x -> of(Operator.SIN, x.mul(DEGREES))));
        math.set("cos", unary(x -> of(Operator.COS, x.mul(DEGREES))));
        math.set("tan", unary(x -> of(Operator.SIN, x.mul(DEGREES)).div(of(Operator.COS, x.mul(DEGREES)))));
        math.set("exp", unary(x -> LuaValue.valueOf(Math.E).pow(x)));
        math.set("log", unary(x -> LuaValue.valueOf(StrictMath.log(x.checkdouble()))));
        math.set("asin", unary(x -> LuaValue.valueOf(StrictMath.asin(x.checkdouble()))));
        math.set("acos", unary(x -> LuaValue.valueOf(StrictMath.acos(x.checkdouble()))));
        LuaValue atan = JavaFunction.of(
                args -> SymbolicNumber.apply(Operator.ANGLE, args.arg1(), args.optvalue(2, LuaValue.ONE))
                        .div(LuaValue.valueOf(DEGREES)));
        math.set("atan", atan);
        math.set("atan2", atan);
        math.set("pow", fold(Operator.POWER));
        math.set("min", fold(Operator.MIN));
        math.set("max", fold(Operator.MAX));
        defineRandom(math);
        return math;
    }

    private static void defineRandom(LuaTable math) {
        Dice[] dice = {new Dice(0, "script", 0)};
        math.set("randomseed", JavaFunction.command(args -> dice[0] = new Dice(args.checklong(1), "script", 0)));
        math.set("random", JavaFunction.of(args -> {
            if (args.narg() == 0) {
                return LuaValue.valueOf(dice[0].next());
            }
            int low = args.narg() > 1 ? args.checkint(1) : 1;
            int count = args.checkint(Math.min(2, args.narg())) - low + 1;
            args.argcheck(count > 0, args.narg(), "the range is empty");
            return LuaValue.valueOf(low + dice[0].below(count));
        }));
    }

    private static LuaValue of(Operator operator, LuaValue operand) {
        return SymbolicNumber.apply(operator, operand, LuaValue.ZERO);
    }

    private static LuaValue unary(UnaryOperator<LuaValue> function) {
        return JavaFunction.of(args -> function.apply(args.arg1()));
    }

    private static LuaValue fold(Operator operator) {
        return JavaFunction.of(args -> {
            LuaValue result = args.checkvalue(1);
            for (int i = 2; i <= args.narg(); i++) {
                result = SymbolicNumber.apply(operator, result, args.arg(i));
            }
            return result;
        });
    }
}
