package darkstar.danmaku.lua;

import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;
import org.luaj.vm2.lib.VarArgFunction;

/** A Lua function written as a Java lambda. */
final class JavaFunction extends VarArgFunction {
    private final UnaryOperator<Varargs> body;

    private JavaFunction(UnaryOperator<Varargs> body) {
        this.body = body;
    }

    static LuaValue of(UnaryOperator<Varargs> body) {
        return new JavaFunction(body);
    }

    /** Makes a function that returns nothing. */
    static LuaValue command(Consumer<Varargs> body) {
        return new JavaFunction(arguments -> {
            body.accept(arguments);
            return NONE;
        });
    }

    @Override
    public Varargs invoke(Varargs arguments) {
        return body.apply(arguments);
    }
}
