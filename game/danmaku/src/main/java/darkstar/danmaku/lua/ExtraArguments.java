package darkstar.danmaku.lua;

import java.util.LinkedHashMap;
import java.util.Map;
import org.luaj.vm2.Lua;
import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;

/** Warns when a script's call gives more values than the function reads, which Lua allows in silence. */
final class ExtraArguments {
    private record Signature(String name, int most) {}

    private final Map<LuaValue, Signature> known = new LinkedHashMap<>();
    private final Warnings warnings;

    ExtraArguments(Warnings warnings) {
        this.warnings = warnings;
    }

    /** Declares how many values some functions of a table read. */
    void declare(LuaValue table, int most, String... names) {
        for (String name : names) {
            known.put(table.get(name), new Signature(name, most));
        }
    }

    /** Declares the globals that the game has written in Lua, each by its list of parameters. */
    void declareClosures(LuaTable globals) {
        for (LuaValue name : globals.keys()) {
            if (globals.rawget(name) instanceof LuaClosure function
                    && function.p.is_vararg == 0
                    && !function.p.source.tojstring().equals(LuaPattern.SCRIPT)) {
                known.put(function, new Signature(name.tojstring(), function.p.numparams));
            }
        }
    }

    /** Looks at the call at {@code at} in a script's code, which is written with {@code given} values. */
    void check(Prototype caller, int at, LuaValue function, int given) {
        Signature signature = known.get(function);
        if (signature != null && given > signature.most()) {
            warn(signature);
        } else if (signature == null
                && function instanceof LuaClosure own
                && own.p.is_vararg == 0
                && given > own.p.numparams
                && endsInANumber(caller, at)) {
            warn(new Signature("the function of line " + own.p.linedefined, own.p.numparams));
        }
    }

    /** A script may well pass its own callback more than it reads, but not a number that was typed in the call. */
    private static boolean endsInANumber(Prototype caller, int call) {
        int before = caller.code[call - 1];
        return Lua.GET_OPCODE(before) == Lua.OP_LOADK && caller.k[Lua.GETARG_Bx(before)].type() == LuaValue.TNUMBER;
    }

    private void warn(Signature signature) {
        warnings.add(signature.name() + " takes " + signature.most() + (signature.most() == 1 ? " value" : " values")
                + ", so the rest are ignored; remove them, and write a fraction with a point, as in 0.5");
    }
}
