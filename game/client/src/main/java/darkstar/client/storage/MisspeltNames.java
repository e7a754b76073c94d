package darkstar.client.storage;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.deser.DeserializationProblemHandler;
import darkstar.danmaku.text.Spelling;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Notes each name in a JSON file that is close to a real one. Any other unknown name may be a later version's. */
final class MisspeltNames extends DeserializationProblemHandler {
    private final Set<String> found = new LinkedHashSet<>();

    /** Each name, with the one that was likely meant. */
    List<String> found() {
        return List.copyOf(found);
    }

    @Override
    public boolean handleUnknownProperty(
            DeserializationContext context, JsonParser parser, JsonDeserializer<?> reader, Object owner, String name) {
        List<String> known =
                reader.getKnownPropertyNames().stream().map(String::valueOf).toList();
        Spelling.meant(name, known).ifPresent(meant -> found.add(name + " (did you mean " + meant + "?)"));
        return false;
    }
}
