package darkstar.danmaku.lua;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.luaj.vm2.Globals;
import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;
import org.luaj.vm2.Varargs;
import org.luaj.vm2.compiler.LuaC;
import org.luaj.vm2.lib.BaseLib;
import org.luaj.vm2.lib.MathLib;
import org.luaj.vm2.lib.StringLib;
import org.luaj.vm2.lib.TableLib;

/**
 * A Lua state with only the functions that compute. Nothing in it reaches files, the system or Java, catches an error, or matches
 * text, which LuaJ does out of the watchdog's sight.
 */
final class Sandbox {
    private static final int LONGEST_SORT = 10_000;
    private static final Globals STOCK = stock();

    final Globals globals = new Globals();
    final Watchdog watchdog;

    Sandbox(Watchdog watchdog) {
        this.watchdog = watchdog;
        globals.debuglib = watchdog;
        copy(STOCK, globals, "assert", "error", "ipairs", "select", "setmetatable", "tonumber", "type");
        LuaValue next = JavaFunction.of(arguments -> {
            Varargs entry = arguments.checktable(1).next(arguments.arg(2));
            if (!entry.isnil(1) && !entry.isstring(1) && entry.type(1) != LuaValue.TBOOLEAN) {
                throw new LuaError("a table whose keys are tables or functions has no fixed order; use a list");
            }
            return entry;
        });
        globals.set("next", next);
        globals.set(
                "pairs", JavaFunction.of(arguments -> LuaValue.varargsOf(next, arguments.checktable(1), LuaValue.NIL)));
        // This tostring gives no addresses, which differ from run to run.
        globals.set(
                "tostring",
                JavaFunction.of(arguments -> LuaValue.valueOf(
                        arguments.istable(1) || arguments.isfunction(1)
                                ? arguments.arg1().typename()
                                : arguments.arg1().tojstring())));
        globals.set("string", strings(STOCK));
        globals.set("table", tables());
        globals.set("math", LuaMath.library());
        declareArguments(watchdog.extraArguments);
    }

    private void declareArguments(ExtraArguments extra) {
        extra.declare(globals, 1, "ipairs", "pairs", "tostring", "type");
        extra.declare(globals, 2, "error", "next", "setmetatable", "tonumber");
        LuaValue math = globals.get("math");
        extra.declare(math, 1, "abs", "sqrt", "floor", "ceil", "deg", "rad", "exp", "log", "randomseed");
        extra.declare(math, 1, "sin", "cos", "tan", "asin", "acos");
        extra.declare(math, 2, "atan2", "atan", "random");
        for (LuaValue strings : List.of(globals.get("string"), LuaString.s_metatable.get(LuaValue.INDEX))) {
            extra.declare(strings, 1, "len", "lower", "reverse", "upper");
            extra.declare(strings, 2, "rep");
            extra.declare(strings, 3, "byte", "sub");
        }
        extra.declare(globals.get("table"), 2, "remove", "sort");
        extra.declare(globals.get("table"), 3, "insert", "unpack");
        extra.declare(globals.get("table"), 4, "concat");
    }

    static Prototype parse(String chunkName, String source) {
        // LuaJ reads one byte past a token, so it reaches the second of these only in looking for another token.
        byte[] bytes = (source + "\n\n").getBytes(StandardCharsets.UTF_8);
        ByteArrayInputStream unread = new ByteArrayInputStream(bytes);
        IntSupplier read =
                () -> new String(bytes, 0, bytes.length - unread.available() - 1, StandardCharsets.UTF_8).length();
        try {
            return LuaC.instance.compile(unread, chunkName);
        } catch (LuaError e) {
            throw new SyntaxError(String.valueOf(e.getMessage()), read.getAsInt());
        } catch (NumberFormatException | IndexOutOfBoundsException e) {
            // LuaJ's scanner lets these out as they are.
            throw new SyntaxError("a malformed number, or too much in one statement", read.getAsInt());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    LuaValue run(Prototype chunk, Varargs arguments) {
        return new LuaClosure(chunk, globals).invoke(arguments).arg1();
    }

    /** LuaJ's own decoding spoils characters of four bytes. */
    static String text(LuaString bytes) {
        return new String(bytes.m_bytes, bytes.m_offset, bytes.m_length, StandardCharsets.UTF_8);
    }

    private static Globals stock() {
        Globals stock = new Globals();
        stock.set("package", LuaValue.tableOf(new LuaValue[] {LuaValue.valueOf("loaded"), new LuaTable()}));
        stock.load(new BaseLib());
        stock.load(new TableLib());
        stock.load(new StringLib());
        // LuaJ keeps two things for all its states: the methods of strings, and what works out the ^ operator.
        LuaString.s_metatable = LuaValue.tableOf(new LuaValue[] {LuaValue.INDEX, strings(stock)});
        MathLib.MATHLIB = new MathLib() {
            @Override
            public double dpow_lib(double base, double exponent) {
                return StrictMath.pow(base, exponent);
            }
        };
        return stock;
    }

    private static LuaTable strings(Globals stock) {
        LuaValue all = stock.get("string");
        LuaTable safe = copy(all, new LuaTable(), "byte", "char", "len", "lower", "reverse", "sub", "upper");
        safe.set(
                "rep",
                guarded(
                        all.get("rep"),
                        arguments -> Watchdog.requireShort(
                                (long) Math.max(1, arguments.checkstring(1).length()) * arguments.checkint(2))));
        safe.set("format", guarded(all.get("format"), arguments -> Watchdog.requireShort(textLength(arguments))));
        return safe;
    }

    private static LuaTable tables() {
        LuaValue all = STOCK.get("table");
        LuaTable safe = new LuaTable();
        for (String name : List.of("insert", "remove")) {
            safe.set(
                    name,
                    guarded(
                            all.get(name),
                            arguments -> Watchdog.requireShort(
                                    arguments.checktable(1).length())));
        }
        safe.set(
                "unpack",
                guarded(
                        all.get("unpack"),
                        arguments -> Watchdog.requireShort((long) arguments.optint(
                                        3, arguments.checktable(1).length())
                                - arguments.optint(2, 1))));
        safe.set("concat", guarded(all.get("concat"), arguments -> {
            LuaTable list = arguments.checktable(1);
            long separator = arguments.optjstring(2, "").length() + 1L;
            long length = 0;
            for (long i = arguments.optint(3, 1), last = arguments.optint(4, list.length()); i <= last; i++) {
                length += separator + textLength(list.get((int) i));
                Watchdog.requireShort(length);
            }
        }));
        safe.set("sort", guarded(all.get("sort"), arguments -> {
            if (arguments.checktable(1).length() > LONGEST_SORT) {
                throw new LuaError("a list to sort has at most " + LONGEST_SORT + " items");
            }
        }));
        return safe;
    }

    private static long textLength(Varargs values) {
        return IntStream.rangeClosed(1, values.narg())
                .mapToLong(i -> values.arg(i) instanceof LuaString text ? text.length() : 0)
                .sum();
    }

    private static LuaValue guarded(LuaValue function, Consumer<Varargs> check) {
        return JavaFunction.of(arguments -> {
            check.accept(arguments);
            return function.invoke(arguments);
        });
    }

    private static LuaTable copy(LuaValue from, LuaTable to, String... names) {
        for (String name : names) {
            to.set(name, from.get(name));
        }
        return to;
    }
}
