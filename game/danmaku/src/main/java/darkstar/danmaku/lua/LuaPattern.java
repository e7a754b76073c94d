package darkstar.danmaku.lua;

import static java.util.Objects.requireNonNull;

import darkstar.danmaku.pattern.Pattern;
import darkstar.danmaku.pattern.PatternException;
import darkstar.danmaku.pattern.Routine;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Matcher;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;

/** Compiles a Lua script. */
public final class LuaPattern {
    static final String SCRIPT = "@script";
    private static final Prototype SHAPES = shapes();
    private static final int LONGEST_MESSAGE = 300;

    /** What LuaJ puts before a message: a chunk's name and a line. */
    private static final java.util.regex.Pattern PLACE =
            java.util.regex.Pattern.compile("^@?(?:script|shapes|prelude):(-?\\d+):? ");

    private LuaPattern() {}

    interface Run<T> {
        T result() throws PatternException;
    }

    public static Pattern compile(String source) throws PatternException {
        Watchdog watchdog = new Watchdog(SCRIPT);
        return explaining(watchdog, () -> {
            Prototype script = Sandbox.parse(SCRIPT, source);
            Sandbox sandbox = new Sandbox(watchdog);
            return record(sandbox, () -> sandbox.run(script, LuaValue.NONE));
        });
    }

    /** Gives a sandbox a pattern's verbs, and runs a script in it. */
    static Pattern record(Sandbox sandbox, Runnable script) throws PatternException {
        StepRecorder recorder = new StepRecorder();
        Warnings warnings = new Warnings(sandbox.watchdog::line);
        PatternFunctions functions = new PatternFunctions(recorder, warnings);
        functions.define(sandbox.globals);
        sandbox.run(SHAPES, functions.forShapes());
        List<Routine> routines = recorder.record(script);
        return new Pattern(routines, recorder.duration, functions.staging).withWarnings(warnings.all());
    }

    /** Turns any failure of Lua's into a fault at the script's line. */
    static <T> T explaining(Watchdog watchdog, Run<T> run) throws PatternException {
        try {
            return run.result();
        } catch (LuaError e) {
            throw explain(e, watchdog.line());
        } catch (StackOverflowError e) {
            throw new PatternException(watchdog.line(), "something is nested too deeply; flatten it");
        }
    }

    /** {@code line} is 0 if the script never ran, when the message has the line. */
    private static PatternException explain(LuaError error, int line) {
        String message = String.valueOf(error.getMessage()).strip();
        Matcher place = PLACE.matcher(message);
        boolean placed = place.find();
        String cause = message.substring(placed ? place.end() : 0)
                .replaceFirst("^vm error: [\\w.]+:?", "a library function cannot take these values:")
                // LuaJ names a token by its number. Numbers past 255 are words and signs, except 286, the file's end.
                .replaceFirst("unexpected symbol 286 .*", "the file ends too soon; close each bracket and block")
                .replaceFirst("unexpected symbol (2[6-9]\\d|25[7-9]) .*", "a word or sign is out of place here")
                .replaceFirst("unexpected symbol \\d+ \\((.)\\)", "'$1' is out of place here")
                .replace("'<eos>' expected", "there is one 'end' too many");
        return new PatternException(
                line == 0 && placed ? Integer.parseInt(place.group(1)) : line,
                cause.substring(0, Math.min(cause.length(), LONGEST_MESSAGE)));
    }

    private static Prototype shapes() {
        try (InputStream file = requireNonNull(LuaPattern.class.getResourceAsStream("shapes.lua"))) {
            return Sandbox.parse("@shapes", new String(file.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
