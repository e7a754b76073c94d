package darkstar.client.storage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Carries a change of a value over to its file, so that what was skipped, or a later version added, stays there. */
final class JsonEdit {
    private JsonEdit() {}

    /** {@code before} is what the game made of the stored part, and {@code after} what it is to be now. */
    static JsonNode apply(JsonPart stored, JsonNode before, JsonNode after) {
        if (before.equals(after)) {
            return stored.json;
        }
        if (stored.skipped || stored.json.getNodeType() != after.getNodeType() || !after.isContainerNode()) {
            return after;
        }
        return after.isArray() ? applyToList(stored, before, after) : applyToObject(stored, before, after);
    }

    private static JsonNode applyToObject(JsonPart stored, JsonNode before, JsonNode after) {
        ObjectNode edited = after.deepCopy();
        for (JsonPart child : stored.children) {
            String key = before.has(child.key) || after.has(child.key)
                    ? child.key
                    : Stream.concat(before.propertyStream(), after.propertyStream())
                            .map(Map.Entry::getKey)
                            .filter(child.key::equalsIgnoreCase)
                            .findFirst()
                            .orElse(child.key);
            JsonNode next = apply(child, before.path(key), after.path(key));
            if (!next.isMissingNode()) {
                edited.set(key, next);
            }
            // A skipped list or object may hold much, so a new value moves it aside.
            if (child.skipped && child.json.isContainerNode() && !next.equals(child.json)) {
                edited.set(key + "_skipped", child.json);
            }
        }
        return edited;
    }

    /** An item that has changed is known by its first field, such as a pilot's name. Skipped items go last. */
    private static JsonNode applyToList(JsonPart stored, JsonNode before, JsonNode after) {
        List<JsonPart> items = stored.childrenInUse();
        Set<JsonNode> remaining = new HashSet<>(after.valueStream().toList());
        Map<JsonNode, Integer> placesByValue = new HashMap<>();
        Map<JsonNode, Integer> changedByFirstField = new HashMap<>();
        for (int i = 0; i < Math.min(items.size(), before.size()); i++) {
            placesByValue.put(before.get(i), i);
            if (!remaining.contains(before.get(i))) {
                changedByFirstField.put(firstField(before.get(i)), i);
            }
        }
        ArrayNode edited = JsonNodeFactory.instance.arrayNode();
        for (JsonNode item : after) {
            Integer place = placesByValue.getOrDefault(item, changedByFirstField.get(firstField(item)));
            edited.add(place == null ? item : apply(items.get(place), before.get(place), item));
        }
        stored.children.stream().filter(item -> item.skipped).forEach(item -> edited.add(item.json));
        return edited;
    }

    private static JsonNode firstField(JsonNode item) {
        return item.valueStream().findFirst().orElse(item);
    }
}
