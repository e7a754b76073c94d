package darkstar.danmaku.lua;

import darkstar.danmaku.paint.Stencil;
import darkstar.danmaku.pattern.Expression;
import darkstar.danmaku.pattern.Lift;
import darkstar.danmaku.pattern.Movement;
import darkstar.danmaku.pattern.Operator;
import darkstar.danmaku.pattern.PatternException;
import darkstar.danmaku.pattern.Sense;
import darkstar.danmaku.pattern.ShotLines;
import darkstar.danmaku.pattern.Staging;
import darkstar.danmaku.pattern.Step;
import darkstar.danmaku.pattern.Trait;
import darkstar.danmaku.pattern.Traits;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/**
 * The functions and values that a pattern's script is given, but for the shapes. {@code docs/modders/lua.md} lists
 * them.
 */
final class PatternFunctions {
    private static final double TICK = ShotTables.TICK;
    private static final Traits BULLET = Movement.linear(Expression.of(16 * TICK));
    private static final Traits LASER = Traits.NONE.with(Trait.LENGTH, 120).with(Trait.LIFE, 60);
    private static final int LONGEST_SECONDS = 120;

    /** What a bullet's program and its tasks have asked for so far. */
    private static final class BulletProgram {
        boolean hasForces;
        boolean steers;
    }

    Staging staging = Staging.AS_WRITTEN;
    final ShotLines lines = new ShotLines();

    private final StepRecorder recorder;
    private final ShotTables shots;
    private final Watchdog watchdog;
    private final Warnings warnings;

    /** The program being recorded, or null while the steps are the emitter's. */
    private @Nullable BulletProgram program;

    PatternFunctions(StepRecorder recorder, Watchdog watchdog) {
        this.watchdog = watchdog;
        warnings = watchdog.warnings;
        this.recorder = recorder;
        shots = new ShotTables(recorder, warnings);
    }

    void define(LuaTable globals) {
        globals.set(
                "pattern",
                JavaFunction.command(args -> declare(ShotTables.table(args.arg1(), "what follows pattern"))));
        globals.set("wait", JavaFunction.command(args -> pause(args.arg1())));
        globals.set(
                "task",
                JavaFunction.command(args ->
                        recorder.add(new Step.Fork(recorder.routine(false, function(args.arg1(), "a task")::call)))));
        globals.set(
                "loop", JavaFunction.command(args -> loop(args.arg1(), function(args.arg(2), "a loop's body")::call)));
        globals.set("spawn", JavaFunction.command(this::spawn));
        globals.set("laser", JavaFunction.command(args -> laser(ShotTables.table(args.arg1(), "a laser"))));
        globals.set("change", JavaFunction.command(args -> change(ShotTables.table(args.arg1(), "a change"))));
        globals.set("steer", JavaFunction.command(args -> steer(ShotTables.table(args.arg1(), "what follows steer"))));
        globals.set("vanish", JavaFunction.command(args -> recorder.add(new Step.Vanish())));
        defineSymbols(globals);
        defineMovements(globals);
        LuaMath.defineInDegrees(globals);
        watchdog.extraArguments.declare(globals, 0, "vanish");
        watchdog.extraArguments.declare(
                globals, 1, "pattern", "wait", "task", "laser", "change", "steer", "now", "linear", "sin", "cos");
        watchdog.extraArguments.declare(globals, 2, "loop", "spawn", "rand", "accelerated", "dampened");
        watchdog.extraArguments.declare(globals, 3, "asymptotic");
        watchdog.extraArguments.declare(globals, 4, "towards");
    }

    /** What {@code shapes.lua} alone is given: a loop that is always recorded once, a picture's cells, and a way to warn. */
    Varargs forShapes() {
        return LuaValue.varargsOf(
                JavaFunction.command(
                        args -> recorder.repeat(SymbolicNumber.of(args.arg1(), "count"), args.arg(2)::call)),
                JavaFunction.of(PatternFunctions::cells),
                JavaFunction.command(args -> warnings.add(args.checkjstring(1))));
    }

    private void defineSymbols(LuaTable globals) {
        globals.set("rank", new SymbolicNumber(Sense.RANK, 0, 1));
        globals.set("aim", new SymbolicNumber(Sense.AIM, -180, 180));
        globals.set("aim_pitch", new SymbolicNumber(Sense.AIM_PITCH, -90, 90));
        globals.set("heading", new SymbolicNumber(Sense.HEADING));
        LuaTable target = new LuaTable();
        target.set("x", new SymbolicNumber(Sense.TARGET_X));
        target.set("y", new SymbolicNumber(Sense.TARGET_Y));
        target.set("z", new SymbolicNumber(Sense.TARGET_Z));
        globals.set("target", target);
        globals.set("now", JavaFunction.of(args -> recorder.now(SymbolicNumber.of(args.arg1(), "the value"))));
        globals.set("rand", JavaFunction.of(args -> {
            LuaValue low = args.narg() > 1 ? args.arg1() : LuaValue.ZERO;
            LuaValue high = args.narg() == 0 ? LuaValue.ONE : args.arg(Math.min(2, args.narg()));
            LuaValue draw = new SymbolicNumber(Sense.RAND, 0, 1);
            return recorder.now(SymbolicNumber.of(
                    args.narg() == 0 ? draw : draw.mul(high.sub(low)).add(low), "a bound"));
        }));
    }

    private static void defineMovements(LuaTable globals) {
        globals.set("linear", movement(args -> Movement.linear(speed(args, 1))));
        globals.set(
                "accelerated",
                movement(args -> Movement.accelerated(speed(args, 1), number(args.arg(2), "the gain", TICK * TICK))));
        globals.set(
                "asymptotic",
                movement(args ->
                        Movement.asymptotic(speed(args, 1), speed(args, 2), number(args.arg(3), "the half-life", 60))));
        globals.set(
                "dampened",
                movement(args -> Movement.dampened(speed(args, 1), number(args.arg(2), "the half-life", 60))));
        globals.set("towards", movement(args -> {
            LuaTable point = ShotTables.table(args.arg(2), "the point");
            ShotTables.allowOnly(point, List.of("x", "y", "z"));
            Function<String, Expression> axis =
                    name -> point.get(name).isnil() ? Expression.of(0) : number(point.get(name), name, 1);
            return Movement.towards(
                    speed(args, 1),
                    axis.apply("x"),
                    axis.apply("y"),
                    axis.apply("z"),
                    number(args.arg(3), "the attraction", TICK * TICK),
                    number(args.optvalue(4, LuaValue.ONE), "the exponent", 1));
        }));
    }

    private void declare(LuaTable table) {
        if (!recorder.isEmpty()) {
            throw new LuaError("pattern{} must come before anything else happens; move it to the top");
        }
        ShotTables.allowOnly(table, List.of("duration", "lift", "copies", "drift"));
        recorder.duration =
                (int) Math.round(60 * setting(table, "duration", recorder.duration * TICK, 0.1, LONGEST_SECONDS));
        staging = new Staging(
                table.get("lift").isnil()
                        ? staging.lift()
                        : List.of(Lift.values()).get(ShotTables.indexOf(table.get("lift"), "lift", Lift.values())),
                (int) setting(table, "copies", staging.copies(), 1, Staging.MOST_COPIES),
                TICK * setting(table, "drift", staging.drift() / TICK, 0, 1000),
                staging.scale(),
                staging.ticks());
    }

    private void pause(LuaValue seconds) {
        if (seconds.type() != LuaValue.TNUMBER || seconds.todouble() != 0) {
            if (SymbolicNumber.of(seconds, "the time to wait").most < 0) {
                throw new LuaError("the time to wait must not be negative");
            }
            recorder.pause(ShotTables.ticks(seconds, "the time to wait"));
        }
    }

    /** Counts from 1. A plain count runs the body that often now, so that it may branch and keep its own state. */
    private void loop(LuaValue count, Consumer<LuaValue> body) {
        SymbolicNumber times = SymbolicNumber.of(count, "the count");
        if (count instanceof SymbolicNumber) {
            recorder.repeat(times, round -> body.accept(round.add(1)));
        } else {
            for (int round = 1; round <= times.most; round++) {
                body.accept(LuaValue.valueOf(round));
            }
        }
    }

    private void spawn(Varargs args) {
        if (args.narg() < 2) {
            bullet(ShotTables.table(args.arg1(), "a bullet"));
            return;
        }
        LuaValue maker = function(args.arg(2), "what follows the count");
        loop(args.arg1(), round -> {
            LuaValue made = maker.call(round);
            if (made.toboolean()) {
                bullet(ShotTables.table(made, "a bullet"));
            }
        });
    }

    private void change(LuaTable table) {
        Traits traits = shots.read(table, Traits.NONE, ShotTables.OF_A_CHANGE);
        if (Stream.of(Trait.X, Trait.Y, Trait.Z).anyMatch(traits::has) && !traits.has(Trait.SPIN)) {
            throw new LuaError("a change can't move a bullet to a place; x, y and z only give its offset for a spin");
        }
        if (program != null) {
            program.hasForces |= hasForces(traits);
        } else {
            for (String key : List.of("radius", "shape", "colour", "damage")) {
                if (!table.get(key).isnil()) {
                    warnings.add("an emitter has no " + key + ", so this change ignores it; give it to each bullet");
                }
            }
            traits = hasForces(traits) || traits.has(Trait.LIFE) ? traits.with(Trait.FULL_MOTION, 1) : traits;
        }
        recorder.add(new Step.Change(traits));
    }

    private static boolean hasForces(Traits traits) {
        return traits.entries().stream().anyMatch(entry -> entry.trait().curves());
    }

    private void bullet(LuaTable table) {
        Traits traits = shots.read(table, BULLET, ShotTables.OF_A_BULLET);
        LuaValue run = table.get("run");
        if (run.isnil()) {
            fire(table, new Step.Fire(traits, null), watchdog.line());
            return;
        }
        int line = watchdog.line();
        BulletProgram outer = program;
        BulletProgram inner = new BulletProgram();
        program = inner;
        Step.Call call = recorder.routine(true, function(run, "run")::call);
        program = outer;
        if (inner.steers && (inner.hasForces || hasForces(traits))) {
            traits = traits.with(Trait.FULL_MOTION, 1);
        }
        // The program may give the bullet any movement, so the bullet needs the columns for forces.
        fire(table, new Step.Fire(traits.has(Trait.RETENTION) ? traits : traits.with(Trait.RETENTION, 1), call), line);
    }

    private void laser(LuaTable table) {
        for (String key : List.of("speed", "move", "push", "homing", "shape")) {
            if (!table.get(key).isnil()) {
                throw new LuaError("a laser has no " + key + "; it can only turn and spin");
            }
        }
        Traits traits = shots.read(table, LASER, ShotTables.OF_A_LASER);
        traits = shots.number(traits, Trait.LENGTH, table.get("length"), "length", 1);
        traits = shots.time(traits, Trait.WARNING, table.get("warning"), "warning");
        shots.warnIfClamped(traits, Trait.WARNING, "warning is out of range, so 100 is used");
        if (table.get("length").isnumber() && table.get("length").todouble() == 0) {
            warnings.add("a laser of length 0 is a bullet that holds still; give it a length, or use when");
        }
        if (traits.has(Trait.SPIN) && (traits.has(Trait.X) || traits.has(Trait.Y))) {
            warnings.add("spin turns a laser about its own start, which stays at x and y; remove those, or the spin");
        }
        fire(table, new Step.Fire(traits, null), watchdog.line());
    }

    private void fire(LuaTable table, Step.Fire step, int line) {
        lines.add(step, line);
        LuaValue when = table.get("when");
        if (when instanceof SymbolicNumber condition) {
            recorder.when(condition, () -> recorder.add(step));
        } else if (when.isnil() || (when.isboolean() ? when.toboolean() : SymbolicNumber.of(when, "when").most > 0)) {
            recorder.add(step);
        }
    }

    private void steer(LuaTable table) {
        ShotTables.allowOnly(table, List.of("angle", "pitch", "speed", "over"));
        Expression ticks = recorder.local(ShotTables.ticks(table.get("over"), "over").expression);
        if (table.keyCount() == 1) {
            warnings.add("steer has no angle, pitch or speed, so it does nothing; give it one");
        } else if (program != null) {
            program.steers = true;
        }
        if (!table.get("angle").isnil()) {
            Expression turn =
                    recorder.local(number(table.get("angle"), "angle", 1)).minus(Sense.HEADING);
            recorder.add(new Step.Steer(Sense.HEADING, Sense.HEADING.plus(turn.apply(Operator.SHORTEST)), ticks));
        }
        if (!table.get("pitch").isnil()) {
            recorder.add(new Step.Steer(Sense.PITCH, recorder.local(number(table.get("pitch"), "pitch", 1)), ticks));
        }
        if (!table.get("speed").isnil()) {
            recorder.add(new Step.Steer(Sense.SPEED, recorder.local(number(table.get("speed"), "speed", TICK)), ticks));
        }
    }

    /** Given a picture and whether it is text to spell, returns its rows of columns, and its width. */
    private static Varargs cells(Varargs args) {
        String text = Sandbox.text(args.checkstring(1));
        try {
            Stencil picture = args.toboolean(2) ? Stencil.spelling(text) : Stencil.of(text);
            LuaValue[] rows = picture.rows().stream()
                    .map(row -> LuaValue.listOf(row.stream()
                            .map(column -> LuaValue.valueOf((int) column))
                            .toArray(LuaValue[]::new)))
                    .toArray(LuaValue[]::new);
            return LuaValue.varargsOf(LuaValue.listOf(rows), LuaValue.valueOf(picture.width()));
        } catch (PatternException e) {
            throw new LuaError(e.getMessage());
        }
    }

    private static double setting(LuaTable table, String key, double usual, double least, double most) {
        double value = table.get(key).optdouble(usual);
        if (!(value >= least && value <= most)) {
            throw new LuaError(key + " must be from " + LuaValue.valueOf(least) + " to " + LuaValue.valueOf(most));
        }
        return value;
    }

    private static LuaValue function(LuaValue value, String what) {
        if (!value.isclosure()) {
            throw new LuaError(what + " must be a function of your own, such as function() ... end");
        }
        return value;
    }

    private static LuaValue movement(Function<Varargs, Traits> constructor) {
        return JavaFunction.of(args -> LuaValue.userdataOf(constructor.apply(args)));
    }

    private static Expression speed(Varargs args, int place) {
        return number(args.arg(place), "a speed", TICK);
    }

    private static Expression number(LuaValue value, String what, double factor) {
        return SymbolicNumber.of(value, what).times(factor).expression;
    }
}
