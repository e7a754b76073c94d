package darkstar.danmaku.lua;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import darkstar.danmaku.pattern.Pattern;
import darkstar.danmaku.pattern.PatternException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;

/**
 * Runs a script that describes something larger than a pattern, such as a stage, in the same sandbox and under the same
 * limits.
 */
public final class LuaData {
    private final Watchdog watchdog = new Watchdog(LuaPattern.SCRIPT);
    private final Sandbox sandbox = new Sandbox(watchdog);

    private final List<Pattern> patterns = new ArrayList<>();

    /**
     * What a script gave.
     *
     * @param patterns those that the data holds, in the order of their making, and still with the lines of their shots
     * @param warnings what the script asked for that has no effect, within its patterns too
     */
    public record Result(JsonNode data, List<Pattern> patterns, List<PatternException> warnings) {}

    private LuaData() {}

    /**
     * Returns a script's result, with each pattern in its packed form.
     *
     * @param prelude the host's own Lua, which defines the script's verbs. It is given a function that compiles a function
     *     into a pattern, and then the {@code arguments}. It returns a function, which is called once the script has run and
     *     gives the result as tables, strings, numbers, booleans and patterns. An empty table is a list.
     */
    public static Result of(String prelude, String script, List<Integer> arguments) throws PatternException {
        LuaData host = new LuaData();
        return LuaPattern.explaining(host.watchdog, script, () -> host.run(prelude, script, arguments));
    }

    private Result run(String prelude, String source, List<Integer> arguments) {
        Prototype script = Sandbox.parse(LuaPattern.SCRIPT, source);
        LuaValue[] given = Stream.concat(
                        Stream.of(JavaFunction.of(args -> compile(args.checkfunction(1)))),
                        arguments.stream().map(number -> LuaValue.valueOf((int) number)))
                .toArray(LuaValue[]::new);
        LuaValue finish = sandbox.run(Sandbox.parse("@prelude", prelude), LuaValue.varargsOf(given));
        watchdog.extraArguments.declareClosures(sandbox.globals);
        new LuaSlips(source).warn(watchdog.warnings);
        sandbox.run(script, LuaValue.NONE);
        return new Result(json(finish.call()), List.copyOf(patterns), watchdog.warnings.all());
    }

    /** A pattern's verbs are globals only while its function runs, and then give way to the host's again. */
    private LuaValue compile(LuaValue body) {
        LuaTable globals = sandbox.globals;
        LuaTable before = new LuaTable();
        for (LuaValue name : globals.keys()) {
            before.set(name, globals.rawget(name));
        }
        try {
            Pattern pattern = LuaPattern.record(sandbox, body::call).withWarnings(List.of());
            patterns.add(pattern);
            return LuaValue.userdataOf(pattern);
        } catch (PatternException e) {
            throw new LuaError(e.getMessage());
        } finally {
            for (LuaValue name : globals.keys()) {
                globals.rawset(name, before.get(name));
            }
        }
    }

    private static JsonNode json(LuaValue value) {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        if (value.touserdata() instanceof Pattern pattern) {
            return nodes.objectNode()
                    .put("bytes", pattern.packed().bytes())
                    .put("zlib", pattern.packed().zlib());
        } else if (value.type() == LuaValue.TNUMBER) {
            return value.isinttype() ? nodes.numberNode(value.toint()) : nodes.numberNode(value.todouble());
        } else if (value.isboolean()) {
            return nodes.booleanNode(value.toboolean());
        } else if (!value.istable()) {
            return nodes.textNode(Sandbox.text(value.checkstring()));
        }
        LuaTable table = value.checktable();
        if (table.keyCount() == table.length()) {
            ArrayNode list = nodes.arrayNode();
            IntStream.rangeClosed(1, table.length()).forEach(index -> list.add(json(table.get(index))));
            return list;
        }
        ObjectNode object = nodes.objectNode();
        Stream.of(table.keys()).forEach(key -> object.set(key.tojstring(), json(table.get(key))));
        return object;
    }
}
