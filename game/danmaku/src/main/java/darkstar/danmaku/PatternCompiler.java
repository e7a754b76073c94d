package darkstar.danmaku;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Checks a pattern's JSON and turns it into steps. A routine may call only those above it, so nothing recurs and every
 * variable can have one fixed slot.
 */
final class PatternCompiler {
    private static final int MAX_STEPS = 10_000;
    private static final int MAX_NESTING = 32;
    private static final List<String> VERBS = List.of("fire", "wait", "set", "repeat", "when", "call");

    private record Routine(List<Integer> parameters, List<Step> body) {}

    private final Map<String, Routine> routines = new TreeMap<>();
    private int slotCount;
    private int stepCount;
    private int blockCount;

    Pattern compile(JsonNode json) throws PatternException {
        allowOnly(json, "pattern", "routines", "steps");
        for (Map.Entry<String, JsonNode> entry : json.path("routines").properties()) {
            routines.put(entry.getKey(), routine(entry.getValue(), "routines." + entry.getKey()));
        }
        List<Step> steps = block(json.path("steps"), new TreeMap<>(), "steps", 0);
        return new Pattern(steps, slotCount, blockCount, json);
    }

    private Routine routine(JsonNode json, String place) throws PatternException {
        allowOnly(json, place, "takes", "steps");
        Map<String, Integer> slots = new TreeMap<>();
        List<Integer> parameters = new ArrayList<>();
        for (JsonNode name : json.path("takes")) {
            parameters.add(declare(name, slots, place + ".takes"));
        }
        return new Routine(parameters, block(json.path("steps"), slots, place + ".steps", 0));
    }

    private List<Step> block(JsonNode json, Map<String, Integer> slots, String place, int nesting)
            throws PatternException {
        if (!json.isArray()) {
            throw new PatternException(place, "expected a list of steps, in [ ]");
        }
        stepCount += json.size();
        if (stepCount > MAX_STEPS || nesting > MAX_NESTING) {
            throw new PatternException(
                    place,
                    "a pattern has at most " + MAX_STEPS + " steps, nested " + MAX_NESTING + " deep; use routines");
        }
        blockCount++;
        List<Step> steps = new ArrayList<>();
        for (int i = 0; i < json.size(); i++) {
            steps.add(step(json.get(i), slots, place + "[" + i + "]", nesting + 1));
        }
        return List.copyOf(steps);
    }

    private Step step(JsonNode json, Map<String, Integer> slots, String place, int nesting) throws PatternException {
        switch (VERBS.stream().filter(json::has).findFirst().orElse("")) {
            case "fire" -> {
                allowOnly(json, place, "fire");
                return fire(json.path("fire"), slots, place + ".fire");
            }
            case "wait" -> {
                allowOnly(json, place, "wait");
                return new Step.Wait(expression(json.path("wait"), slots, place + ".wait"));
            }
            case "set" -> {
                allowOnly(json, place, "set", "to");
                Expression value = expression(json.path("to"), slots, place + ".to");
                Integer slot = slots.get(json.path("set").asText());
                return new Step.Assign(slot != null ? slot : declare(json.path("set"), slots, place + ".set"), value);
            }
            case "repeat" -> {
                allowOnly(json, place, "repeat", "as", "steps");
                Expression times = expression(json.path("repeat"), slots, place + ".repeat");
                int counter = json.has("as") ? declare(json.path("as"), slots, place + ".as") : slotCount++;
                return new Step.Repeat(times, counter, block(json.path("steps"), slots, place + ".steps", nesting));
            }
            case "when" -> {
                allowOnly(json, place, "when", "steps");
                Expression condition = expression(json.path("when"), slots, place + ".when");
                return new Step.When(condition, block(json.path("steps"), slots, place + ".steps", nesting));
            }
            case "call" -> {
                allowOnly(json, place, "call", "with");
                return call(json, slots, place);
            }
            default -> throw new PatternException(place, "a step needs one of the keys " + VERBS);
        }
    }

    private static Step fire(JsonNode json, Map<String, Integer> slots, String place) throws PatternException {
        allowOnly(json, place, "x", "y", "z", "yaw", "pitch", "speed", "seconds", "radius", "kind");
        return new Step.Fire(
                optional(json, "x", 0, slots, place),
                optional(json, "y", 0, slots, place),
                optional(json, "z", 0, slots, place),
                optional(json, "yaw", 0, slots, place),
                optional(json, "pitch", 0, slots, place),
                optional(json, "speed", 16, slots, place),
                optional(json, "seconds", 5, slots, place),
                optional(json, "radius", 1, slots, place),
                optional(json, "kind", 0, slots, place));
    }

    private Step call(JsonNode json, Map<String, Integer> slots, String place) throws PatternException {
        String name = json.path("call").asText();
        Routine routine = routines.get(name);
        if (routine == null) {
            throw new PatternException(place + ".call", "no routine \"" + name + "\"; define it above its first use");
        }
        JsonNode values = json.path("with");
        if (values.size() != routine.parameters().size()) {
            throw new PatternException(
                    place + ".with",
                    "\"" + name + "\" takes " + routine.parameters().size() + " values, not " + values.size());
        }
        List<Step.Assign> arguments = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            arguments.add(new Step.Assign(
                    routine.parameters().get(i), expression(values.path(i), slots, place + ".with[" + i + "]")));
        }
        return new Step.Call(List.copyOf(arguments), routine.body());
    }

    private int declare(JsonNode name, Map<String, Integer> slots, String place) throws PatternException {
        if (!name.isTextual() || !name.asText().matches("[A-Za-z]\\w{0,39}")) {
            throw new PatternException(place, "a name is a letter and up to 39 more letters, digits or underscores");
        }
        slots.put(name.asText(), slotCount);
        return slotCount++;
    }

    private static Expression optional(JsonNode json, String key, float usual, Map<String, Integer> slots, String place)
            throws PatternException {
        return json.has(key) ? expression(json.path(key), slots, place + "." + key) : scope -> usual;
    }

    private static Expression expression(JsonNode json, Map<String, Integer> slots, String place)
            throws PatternException {
        if (json.isNumber()) {
            float constant = json.floatValue();
            return scope -> constant;
        }
        if (!json.isTextual()) {
            throw new PatternException(place, "expected a number, or an expression in quotes");
        }
        return ExpressionParser.parse(json.asText(), slots, place);
    }

    private static void allowOnly(JsonNode json, String place, String... keys) throws PatternException {
        List<String> allowed = List.of(keys);
        if (!json.isObject()) {
            throw new PatternException(place, "expected an object, in { }, with keys from " + allowed);
        }
        for (Map.Entry<String, JsonNode> entry : json.properties()) {
            if (!allowed.contains(entry.getKey())) {
                throw new PatternException(place, "unknown key \"" + entry.getKey() + "\"; use one of " + allowed);
            }
        }
    }
}
