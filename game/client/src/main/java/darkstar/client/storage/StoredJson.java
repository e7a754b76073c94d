package darkstar.client.storage;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import darkstar.core.content.Json;
import darkstar.core.content.TextSanitiser;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a JSON file holds. Names ignore case, and each value that the record refuses is skipped until the rest fits. */
final class StoredJson<T extends Record> {
    /** With more wrong values than this, the whole file counts as damaged. */
    private static final int MOST_SKIPPED = 30;

    /** How many values are tried in search of the one that a record's own check refuses. */
    private static final int MOST_TRIED = 300;

    private static final int LONGEST_QUOTE = 40;

    /** By itself Jackson would read both 0.5 and "" as the whole number 0. */
    private static final ObjectMapper MAPPER = new JsonMapper.Builder((JsonMapper) Json.MAPPER.copy())
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_PROPERTIES, MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .withCoercionConfigDefaults(
                    coercions -> coercions.setCoercion(CoercionInputShape.EmptyString, CoercionAction.Fail))
            .build();

    private final JsonPart whole;
    private final JsonNode defaults;
    private final ObjectReader reader;
    private final List<String> reasons = new ArrayList<>();
    private final MisspeltNames misspeltNames = new MisspeltNames();
    private final T value;

    /** With no {@code missingFields} the file must have every field, and nothing is skipped. */
    StoredJson(byte[] bytes, Class<T> type, @Nullable T missingFields) throws IOException {
        whole = new JsonPart(MAPPER.readValue(bytes, JsonNode.class));
        defaults = missingFields == null ? MissingNode.getInstance() : MAPPER.valueToTree(missingFields);
        reader = missingFields == null
                ? MAPPER.readerFor(type)
                        .withFeatures(
                                DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                                DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
                : MAPPER.readerFor(type).withHandler(misspeltNames);
        value = type.cast(bindSkippingFaults());
    }

    T value() {
        return value;
    }

    /** For each value that was skipped, its name, itself and the cause. */
    List<String> reasonsForSkipping() {
        return Stream.concat(reasons.stream(), misspeltNames.found().stream()).toList();
    }

    /** The file with a new value in it, and all that was not understood still there. */
    JsonNode changedTo(T next) {
        return JsonEdit.apply(whole, MAPPER.valueToTree(value), MAPPER.valueToTree(next));
    }

    private Object bindSkippingFaults() throws IOException {
        while (true) {
            try {
                return bind(part -> true);
            } catch (JsonMappingException fault) {
                JsonPart wrong = blame(fault);
                if (defaults.isMissingNode() || wrong.equals(whole) || reasons.size() == MOST_SKIPPED) {
                    throw fault;
                }
                wrong.skipped = true;
                reasons.add(shortened(wrong.name()) + " = " + shortened(wrong.json.toString()) + " ("
                        + JsonFaultText.cause(fault) + ")");
            }
        }
    }

    private Object bind(Predicate<JsonPart> wanted) throws IOException {
        Object bound = reader.readValue(overlay(whole, defaults, wanted));
        if (bound == null) {
            throw new JsonParseException("It is null");
        }
        return bound;
    }

    /** A part's wanted values, laid over the defaults for it. A null leaves a default as it is. */
    private static JsonNode overlay(JsonPart part, JsonNode usual, Predicate<JsonPart> wanted) {
        List<JsonPart> children = part.childrenInUse().stream().filter(wanted).toList();
        if (part.json.isArray()) {
            ArrayNode list = MAPPER.createArrayNode();
            children.forEach(item -> list.add(overlay(item, MissingNode.getInstance(), any -> true)));
            return list;
        }
        if (part.json.isObject()) {
            ObjectNode object = usual instanceof ObjectNode fields ? fields.deepCopy() : MAPPER.createObjectNode();
            for (JsonPart child : children) {
                String key = usual.propertyStream()
                        .map(Map.Entry::getKey)
                        .filter(child.key::equalsIgnoreCase)
                        .findFirst()
                        .orElse(child.key);
                if (!child.json.isNull() || !usual.has(key)) {
                    object.set(key, overlay(child, usual.path(key), wanted));
                }
            }
            return object;
        }
        boolean isWhole = part.json.canConvertToExactIntegral() && part.json.canConvertToLong();
        return isWhole ? LongNode.valueOf(part.json.longValue()) : part.json;
    }

    /** The smallest part that a fault can be put down to. */
    private JsonPart blame(JsonMappingException fault) throws IOException {
        JsonPart at = whole;
        boolean inAList = false;
        for (JsonMappingException.Reference step : fault.getPath()) {
            inAList |= step.getIndex() >= 0;
            List<JsonPart> children = at.childrenInUse();
            for (int i = 0; i < children.size(); i++) {
                if (i == step.getIndex() || children.get(i).key.equalsIgnoreCase(step.getFieldName())) {
                    at = children.get(i);
                }
            }
        }
        // A record's own check names no field, so each is tried alone among the defaults. A list's items have none.
        if (fault instanceof ValueInstantiationException && !inAList && !defaults.isMissingNode()) {
            for (JsonPart leaf : at.leaves().limit(MOST_TRIED).toList()) {
                if (failsAlone(leaf, fault)) {
                    return leaf;
                }
            }
        }
        return at;
    }

    private boolean failsAlone(JsonPart leaf, JsonProcessingException fault) throws IOException {
        try {
            bind(leaf.ancestry().toList()::contains);
            return false;
        } catch (JsonMappingException alone) {
            return JsonFaultText.cause(alone).equals(JsonFaultText.cause(fault));
        }
    }

    private static String shortened(String text) {
        String start = TextSanitiser.shorten(text, LONGEST_QUOTE);
        return start.equals(text) ? text : start + "…";
    }
}
