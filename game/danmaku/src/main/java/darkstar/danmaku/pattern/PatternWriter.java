package darkstar.danmaku.pattern;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;

/** Writes the JSON that {@code docs/programmers/save-format.md} describes. */
final class PatternWriter {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    private PatternWriter() {}

    static String write(List<Routine> routines, int ticks, Staging staging) {
        ObjectNode json = JSON.objectNode().put("ticks", ticks);
        json.putObject("staging")
                .put("lift", name(staging.lift()))
                .put("copies", staging.copies())
                .put("drift", staging.drift())
                .put("scale", staging.scale())
                .put("ticks", staging.ticks());
        ArrayNode list = json.putArray("routines");
        routines.forEach(
                routine -> list.addObject().put("slots", routine.slots()).set("steps", steps(routine.steps())));
        return json.toString();
    }

    static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private static ArrayNode steps(List<? extends Step> steps) {
        ArrayNode json = JSON.arrayNode();
        steps.forEach(step -> json.add(step(step)));
        return json;
    }

    private static ArrayNode step(Step step) {
        ArrayNode json = JSON.arrayNode();
        if (step instanceof Step.Fire fire) {
            json.add("fire").add(traits(fire.traits()));
            return fire.program() == null ? json : json.add(step(fire.program()));
        } else if (step instanceof Step.Wait wait) {
            return json.add("wait").add(expression(wait.ticks()));
        } else if (step instanceof Step.Assign assign) {
            return json.add("set").add(assign.slot()).add(expression(assign.value()));
        } else if (step instanceof Step.Repeat repeat) {
            return json.add("repeat")
                    .add(expression(repeat.times()))
                    .add(repeat.counter())
                    .add(steps(repeat.body()));
        } else if (step instanceof Step.Call call) {
            return json.add("call").add(call.routine()).add(steps(call.arguments()));
        } else if (step instanceof Step.Fork fork) {
            return json.add("fork").add(step(fork.task()));
        } else if (step instanceof Step.Change change) {
            return json.add("change").add(traits(change.traits()));
        } else if (step instanceof Step.Steer steer) {
            return json.add("steer")
                    .add(name(steer.what()))
                    .add(expression(steer.goal()))
                    .add(expression(steer.ticks()));
        }
        return json.add("vanish");
    }

    private static ObjectNode traits(Traits traits) {
        ObjectNode json = JSON.objectNode();
        traits.entries().forEach(entry -> json.set(name(entry.trait()), expression(entry.value())));
        return json;
    }

    private static JsonNode expression(Expression expression) {
        if (expression instanceof Expression.Constant constant) {
            int whole = (int) constant.value();
            return whole == constant.value() ? JSON.numberNode(whole) : JSON.numberNode(constant.value());
        } else if (expression instanceof Expression.Variable variable) {
            return JSON.arrayNode().add(variable.slot());
        } else if (expression instanceof Expression.Operation operation) {
            return JSON.arrayNode()
                    .add(name(operation.operator()))
                    .add(expression(operation.left()))
                    .add(expression(operation.right()));
        }
        return JSON.textNode(name((Sense) expression));
    }
}
