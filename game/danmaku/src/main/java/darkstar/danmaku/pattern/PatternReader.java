package darkstar.danmaku.pattern;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads what {@link PatternWriter} wrote, and checks all that the interpreter takes on trust. */
final class PatternReader {
    private static final ObjectMapper MAPPER = new ObjectMapper();
    private static final int MOST_SLOTS = 100_000;

    private final JsonNode routines;

    private PatternReader(JsonNode routines) {
        this.routines = routines;
    }

    static Pattern read(Packed packed) throws PatternException {
        try {
            JsonNode json = MAPPER.readTree(packed.json());
            JsonNode staging = json.path("staging");
            return new Pattern(
                    new PatternReader(json.path("routines")).routines(),
                    whole(json.path("ticks"), 1, Integer.MAX_VALUE),
                    new Staging(
                            constant(Lift.class, staging.path("lift").asText()),
                            whole(staging.path("copies"), 1, Staging.MOST_COPIES),
                            number(staging.path("drift"), 0, 100),
                            number(staging.path("scale"), 0.001, 1000),
                            whole(staging.path("ticks"), 1, Integer.MAX_VALUE)),
                    packed);
        } catch (IOException | IllegalArgumentException e) {
            throw new PatternException("a stored pattern is damaged");
        }
    }

    private List<Routine> routines() {
        require(routines.isArray() && !routines.isEmpty());
        List<Routine> all = new ArrayList<>();
        for (JsonNode routine : routines) {
            int slots = whole(routine.path("slots"), 0, MOST_SLOTS);
            all.add(new Routine(slots, steps(routine.path("steps"), slots)));
        }
        return all;
    }

    private List<Step> steps(JsonNode json, int slots) {
        require(json.isArray());
        return json.valueStream().map(step -> step(step, slots)).toList();
    }

    private Step step(JsonNode json, int slots) {
        JsonNode first = json.path(1);
        return switch (json.path(0).asText()) {
            case "fire" -> new Step.Fire(traits(first, slots), json.has(2) ? call(json.path(2), slots) : null);
            case "wait" -> new Step.Wait(expression(first, slots));
            case "set" -> new Step.Assign(slot(first, slots), expression(json.path(2), slots));
            case "repeat" ->
                new Step.Repeat(expression(first, slots), slot(json.path(2), slots), steps(json.path(3), slots));
            case "call" -> call(json, slots);
            case "fork" -> new Step.Fork(call(first, slots));
            case "change" -> new Step.Change(traits(first, slots));
            case "steer" -> {
                Sense what = constant(Sense.class, first.asText());
                require(Step.Steer.STEERABLE.contains(what));
                yield new Step.Steer(what, expression(json.path(2), slots), expression(json.path(3), slots));
            }
            case "vanish" -> new Step.Vanish();
            default -> throw new IllegalArgumentException();
        };
    }

    private Step.Call call(JsonNode json, int slots) {
        int routine = whole(json.path(1), 0, routines.size() - 1);
        int itsSlots = routines.path(routine).path("slots").asInt();
        return new Step.Call(
                routine,
                json.path(2)
                        .valueStream()
                        .map(set ->
                                new Step.Assign(whole(set.path(1), 0, itsSlots - 1), expression(set.path(2), slots)))
                        .toList());
    }

    private static Traits traits(JsonNode json, int slots) {
        Traits traits = Traits.NONE;
        for (Map.Entry<String, JsonNode> entry : json.properties()) {
            traits = traits.with(constant(Trait.class, entry.getKey()), expression(entry.getValue(), slots));
        }
        return traits;
    }

    private static Expression expression(JsonNode json, int slots) {
        if (json.isTextual()) {
            return constant(Sense.class, json.asText());
        } else if (!json.isArray()) {
            return Expression.of(number(json, -Double.MAX_VALUE, Double.MAX_VALUE));
        } else if (json.size() == 1) {
            return new Expression.Variable(slot(json.path(0), slots));
        }
        return new Expression.Operation(
                constant(Operator.class, json.path(0).asText()),
                expression(json.path(1), slots),
                expression(json.path(2), slots));
    }

    private static <T extends Enum<T>> T constant(Class<T> type, String name) {
        return Enum.valueOf(type, name.toUpperCase(Locale.ROOT));
    }

    private static int slot(JsonNode json, int slots) {
        return whole(json, -Expression.Variable.TASK_SLOTS, slots - 1);
    }

    private static int whole(JsonNode json, int least, int most) {
        return (int) number(json, least, most);
    }

    private static double number(JsonNode json, double least, double most) {
        require(json.isNumber() && json.doubleValue() >= least && json.doubleValue() <= most);
        return json.doubleValue();
    }

    private static void require(boolean sound) {
        if (!sound) {
            throw new IllegalArgumentException();
        }
    }
}
