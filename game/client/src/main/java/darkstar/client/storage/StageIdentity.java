package darkstar.client.storage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import darkstar.core.content.Json;
import darkstar.core.content.RecordComponentAccess;
import darkstar.core.stage.Stage;
import darkstar.core.stage.StageInstruction;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a best score is kept under.
 *
 * @param id a fingerprint of how the stage plays with its chosen options. Its names, speech, banners and counters are
 *     left out, as is the file that it came from, so rewording or moving a stage keeps its scores.
 * @param title the stage's name and options as players see them, which two different stages may share
 */
public record StageIdentity(String id, String title) {
    public static StageIdentity of(Stage stage) {
        List<Stage.Act> acts = stage.acts().stream()
                .map(act -> new Stage.Act(
                        "",
                        act.health(),
                        act.ticks(),
                        act.cues().stream().filter(StageIdentity::affectsPlay).toList()))
                .toList();
        // The fingerprint is of the stage as a save holds it, since that format does not change with the code's names.
        ObjectNode json = Json.MAPPER.valueToTree(stage);
        json.remove(List.of("name", "about", "options"));
        json.set("acts", Json.MAPPER.valueToTree(acts));
        Map<String, Object> leaves = new TreeMap<>();
        collect("", json, leaves);
        return new StageIdentity(RecordComponentAccess.hash(leaves), stage.title());
    }

    private static boolean affectsPlay(StageInstruction instruction) {
        return !(instruction instanceof StageInstruction.Say
                || instruction instanceof StageInstruction.Banner
                || instruction instanceof StageInstruction.Counter);
    }

    /** Zero, false and empty values are left out, so that a field added by a later version changes no fingerprint. */
    private static void collect(String path, JsonNode node, Map<String, Object> leaves) {
        if (node.isObject()) {
            node.properties().forEach(field -> collect(path + "." + field.getKey(), field.getValue(), leaves));
        } else if (node.isArray()) {
            for (int i = 0; i < node.size(); i++) {
                leaves.put(path + ".size", node.size());
                collect(path + "[" + i + "]", node.get(i), leaves);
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
