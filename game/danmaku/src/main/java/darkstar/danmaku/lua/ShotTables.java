package darkstar.danmaku.lua;

import darkstar.danmaku.pattern.Expression;
import darkstar.danmaku.pattern.Look;
import darkstar.danmaku.pattern.Operator;
import darkstar.danmaku.pattern.Trait;
import darkstar.danmaku.pattern.Traits;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;

/** Reads the table that describes a bullet or a laser, and puts its seconds into ticks. */
final class ShotTables {
    static final double TICK = 1.0 / 60;

    /** A key that is one trait, and what to multiply it by. */
    private record Key(String name, Trait trait, double factor) {}

    private static final List<Key> NUMBERS = List.of(
            new Key("x", Trait.X, 1),
            new Key("y", Trait.Y, 1),
            new Key("z", Trait.Z, 1),
            new Key("angle", Trait.YAW, 1),
            new Key("pitch", Trait.PITCH, 1),
            new Key("roll", Trait.ROLL, 1),
            new Key("speed", Trait.SPEED, TICK),
            new Key("turn", Trait.TURN, TICK),
            new Key("spin", Trait.SPIN, TICK),
            new Key("homing", Trait.HOMING, TICK),
            new Key("radius", Trait.RADIUS, 1),
            new Key("damage", Trait.DAMAGE, 1));

    static final List<String> OF_A_CHANGE =
            keys(NUMBERS.stream().map(Key::name).toList(), "aimed", "move", "push", "life", "shape", "colour");
    static final List<String> OF_A_BULLET = keys(OF_A_CHANGE, "run", "when");
    static final List<String> OF_A_LASER = keys(OF_A_CHANGE, "length", "warning", "when");

    private final StepRecorder recorder;
    private final Warnings warnings;

    ShotTables(StepRecorder recorder, Warnings warnings) {
        this.warnings = warnings;
        this.recorder = recorder;
    }

    /** Reads the keys that a change may have. The caller reads the rest of the allowed {@code keys}. */
    Traits read(LuaTable table, Traits defaults, List<String> keys) {
        allowOnly(table, keys);
        Traits traits = defaults;
        LuaValue move = table.get("move");
        if (move.touserdata() instanceof Traits movement) {
            for (Traits.Entry entry : movement.entries()) {
                traits = traits.with(entry.trait(), recorder.local(entry.value()));
            }
            warnIfClamped(traits, Trait.EXPONENT, "the exponent is out of range, so the nearest from -4 to 4 is used");
            warnIfClamped(traits, Trait.RETENTION, "the half-life is out of range; use one above 0");
            if (!table.get("speed").isnil()) {
                warnings.add("speed replaces the speed that move gives; remove speed, and give it to move");
            }
        } else if (!move.isnil()) {
            throw new LuaError("move must come from linear(), accelerated(), asymptotic(), dampened() or towards()");
        }
        for (Key key : NUMBERS) {
            traits = number(traits, key.trait(), table.get(key.name()), key.name(), key.factor());
        }
        if (!table.get("push").isnil()) {
            LuaTable push = table(table.get("push"), "push");
            allowOnly(push, List.of("x", "y", "z"));
            traits = number(traits, Trait.PUSH_X, push.get("x"), "push.x", TICK * TICK);
            traits = number(traits, Trait.PUSH_Y, push.get("y"), "push.y", TICK * TICK);
            traits = number(traits, Trait.PUSH_Z, push.get("z"), "push.z", TICK * TICK);
        }
        if (table.get("aimed") instanceof SymbolicNumber) {
            throw SymbolicNumber.unknowable();
        }
        traits = table.get("aimed").toboolean() ? traits.with(Trait.AIMED, 1) : traits;
        traits = time(traits, Trait.LIFE, table.get("life"), "life");
        traits = choice(traits, Trait.SHAPE, table.get("shape"), "shape", Look.Shape.values());
        return choice(traits, Trait.COLOUR, table.get("colour"), "colour", Look.Colour.values());
    }

    Traits number(Traits traits, Trait trait, LuaValue value, String name, double factor) {
        if (value.isnil()) {
            return traits;
        }
        SymbolicNumber number = SymbolicNumber.of(value, name).times(factor);
        if (number.least == number.most && trait.admit(number.least) != number.least) {
            throw new LuaError(name + " is out of range; use "
                    + (trait.admit(number.least) > number.least ? "at least " : "at most ")
                    + LuaValue.valueOf(trait.admit(number.least) / factor));
        }
        return traits.with(trait, recorder.local(number.expression));
    }

    /** Warns if a trait is a constant that play would bring into the trait's range. */
    void warnIfClamped(Traits traits, Trait trait, String warning) {
        for (Traits.Entry entry : traits.entries()) {
            if (entry.trait() == trait
                    && entry.value() instanceof Expression.Constant constant
                    && trait.admit(constant.value()) != constant.value()) {
                warnings.add(warning);
            }
        }
    }

    Traits time(Traits traits, Trait trait, LuaValue seconds, String name) {
        return seconds.isnil() ? traits : traits.with(trait, recorder.local(ticks(seconds, name).expression));
    }

    /** Converts seconds to the nearest whole number of ticks, and at least one. */
    static SymbolicNumber ticks(LuaValue seconds, String name) {
        return SymbolicNumber.of(seconds, name)
                .times(60)
                .apply(Operator.ADD, SymbolicNumber.constant(0.5))
                .apply(Operator.FLOOR, SymbolicNumber.constant(0))
                .apply(Operator.MAX, SymbolicNumber.constant(1));
    }

    static LuaTable table(LuaValue value, String what) {
        if (!value.istable()) {
            throw new LuaError(
                    what + " must be a table, in { }, not " + (value.isnil() ? "nil" : "a " + value.typename()));
        }
        return value.checktable();
    }

    static void allowOnly(LuaTable table, List<String> keys) {
        for (LuaValue key : table.keys()) {
            if (!keys.contains(key.tojstring())) {
                throw new LuaError("unknown key \"" + (key.isstring() ? key : key.typename()) + "\"; use "
                        + String.join(", ", keys));
            }
        }
    }

    /** The place of a name among an enum's constants. */
    static int indexOf(LuaValue name, String what, Enum<?>[] choices) {
        List<String> names = Stream.of(choices)
                .map(choice -> choice.name().toLowerCase(Locale.ROOT))
                .toList();
        if (!names.contains(name.tojstring())) {
            throw new LuaError(what + " must be one of \"" + String.join("\", \"", names) + "\"");
        }
        return names.indexOf(name.tojstring());
    }

    private static List<String> keys(List<String> some, String... more) {
        return Stream.concat(some.stream(), Stream.of(more)).toList();
    }

    private static Traits choice(Traits traits, Trait trait, LuaValue name, String what, Enum<?>[] choices) {
        return name.isnil() ? traits : traits.with(trait, indexOf(name, what, choices));
    }
}
