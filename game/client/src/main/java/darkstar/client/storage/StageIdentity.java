package darkstar.client.storage;

import com.fasterxml.jackson.databind.JsonNode;
import darkstar.core.content.Json;
import darkstar.core.content.RecordComponentAccess;
import darkstar.core.stage.Stage;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * What a best score is kept under.
 *
 * @param id a fingerprint of how the stage plays with its chosen options. Its names, words, looks and sounds are
 *     left out, as is the file that it came from, so rewording or moving a stage keeps its scores.
 * @param title the stage's name and options as players see them, which two different stages may share
 */
public record StageIdentity(String id, String title) {
    private static final Set<String> FIELDS_WITH_NO_EFFECT =
            Set.of("name", "about", "options", "model", "hue", "practice");
    private static final Set<String> CUES_WITH_NO_EFFECT = Set.of("say", "banner", "counter", "sound", "music");

    public static StageIdentity of(Stage stage) {
        // The fingerprint is of the stage as a save holds it, since that format does not change with the code's names.
        Map<String, Object> leaves = new TreeMap<>();
        collect("", Json.MAPPER.valueToTree(stage), leaves);
        return new StageIdentity(RecordComponentAccess.hash(leaves), stage.title());
    }

    /** Zero, false and empty values are left out, so that a field added by a later version changes no fingerprint. */
    private static void collect(String path, JsonNode node, Map<String, Object> leaves) {
        if (node.isObject()) {
            node.properties().stream()
                    .filter(field -> !FIELDS_WITH_NO_EFFECT.contains(field.getKey()))
                    .forEach(field -> collect(path + "." + field.getKey(), field.getValue(), leaves));
        } else if (node.isArray()) {
            List<JsonNode> items = node.valueStream()
                    .filter(item ->
                            !CUES_WITH_NO_EFFECT.contains(item.path("cue").asText()))
                    .toList();
            for (int i = 0; i < items.size(); i++) {
                leaves.put(path + ".size", items.size());
                collect(path + "[" + i + "]", items.get(i), leaves);
            }
        } else if (node.isNumber()) {
            if (node.doubleValue() != 0) {
                leaves.put(path, Double.doubleToLongBits(node.doubleValue()));
            }
        } else if (node.isBoolean() ? node.booleanValue() : !node.asText("").isEmpty()) {
            leaves.put(path, node.asText());
        }
    }
}
