package darkstar.client.storage;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A value within a JSON file, as it is written there, and whether the game skips it. */
final class JsonPart {
    final JsonNode json;

    /** Its key as the file spells it, or empty for the whole file or an item of a list. */
    final String key;

    /** An object's values or a list's items, in the file's order. */
    final List<JsonPart> children;

    private final @Nullable JsonPart parent;
    boolean skipped;

    JsonPart(JsonNode json) {
        this(json, "", null);
    }

    private JsonPart(JsonNode json, String key, @Nullable JsonPart parent) {
        this.json = json;
        this.key = key;
        this.parent = parent;
        children = List.copyOf(
                json.isArray()
                        ? json.valueStream()
                                .map(item -> new JsonPart(item, "", this))
                                .toList()
                        : json.propertyStream()
                                .map(entry -> new JsonPart(entry.getValue(), entry.getKey(), this))
                                .toList());
    }

    List<JsonPart> childrenInUse() {
        return children.stream().filter(child -> !child.skipped).toList();
    }

    /** The plain values and lists' items in use within this, or else this itself. */
    Stream<JsonPart> leaves() {
        if (!json.isContainerNode()) {
            return Stream.of(this);
        }
        return childrenInUse().stream().flatMap(child -> json.isArray() ? Stream.of(child) : child.leaves());
    }

    /** The parts from the whole file down to this one. */
    Stream<JsonPart> ancestry() {
        return Stream.concat(parent == null ? Stream.empty() : parent.ancestry(), Stream.of(this));
    }

    /** Such as {@code p1.keys.fire}. */
    String name() {
        return ancestry().map(part -> part.key).filter(name -> !name.isEmpty()).collect(Collectors.joining("."));
    }
}
