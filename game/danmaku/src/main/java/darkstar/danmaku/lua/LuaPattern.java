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
        return explaining(watchdog, source, () -> {
            Prototype script = Sandbox.parse(SCRIPT, source);
            new LuaSlips(source).warn(watchdog.warnings);
            Sandbox sandbox = new Sandbox(watchdog);
            return record(sandbox, () -> sandbox.run(script, LuaValue.NONE));
        });
    }

    /** Gives a sandbox a pattern's verbs, and runs a script in it. */
    static Pattern record(Sandbox sandbox, Runnable script) throws PatternException {
        StepRecorder recorder = new StepRecorder();
        PatternFunctions functions = new PatternFunctions(recorder, sandbox.watchdog);
        functions.define(sandbox.globals);
        sandbox.run(SHAPES, functions.forShapes());
        sandbox.watchdog.extraArguments.declareClosures(sandbox.globals);
        List<Routine> routines = recorder.record(script);
        return new Pattern(routines, recorder.duration, functions.staging)
                .withSource(sandbox.watchdog.warnings.all(), functions.lines);
    }

    /** Turns any failure of Lua's into a fault at the script's line. */
    static <T> T explaining(Watchdog watchdog, String source, Run<T> run) throws PatternException {
        try {
            return run.result();
        } catch (SyntaxError e) {
            throw new LuaSlips(source).ofSyntax(e, cause(e));
        } catch (LuaError e) {
            throw new LuaSlips(source)
                    .ofRunning(watchdog.line(), cause(e))
                    .orElseGet(() -> new PatternException(watchdog.line(), cause(e)));
        } catch (StackOverflowError e) {
            throw new PatternException(watchdog.line(), "something is nested too deeply; flatten it");
        }
    }

    /** LuaJ's message, without its place and in plainer words. */
    private static String cause(LuaError error) {
        String cause = PLACE.matcher(String.valueOf(error.getMessage()).strip())
                .replaceFirst("")
                .replaceFirst("^vm error: [\\w.]+:?", "a library function cannot take these values:")
                // LuaJ names a token by its number, and 286 is the file's end.
                .replaceFirst("unexpected symbol 286 .*", "the file ends too soon; close each bracket and block")
                .replaceFirst(
                        "^syntax error$",
                        "this is not a whole statement; a call needs its brackets, as in wait(1), and a comment starts with --")
                .replace("'<eos>' expected", "there is one 'end' too many");
        return cause.substring(0, Math.min(cause.length(), LONGEST_MESSAGE));
    }

    private static Prototype shapes() {
        try (InputStream file = requireNonNull(LuaPattern.class.getResourceAsStream("shapes.lua"))) {
            return Sandbox.parse("@shapes", new String(file.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
