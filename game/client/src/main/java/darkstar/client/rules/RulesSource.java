package darkstar.client.rules;

import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.TextSanitiser;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesFolder;
import darkstar.core.rules.RulesReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * A preset or a rules file, as it was read.
 *
 * @param id a preset's id, or a file's whole path
 * @param rules null for a file that has problems, which {@code problem} then lists
 */
record RulesSource(
        String id,
        String label,
        @Nullable Rules rules,
        @Nullable BadInputException problem) {
    static RulesSource read(Content content, String id) {
        try {
            Rules rules = new RulesReader(content).read(id);
            return new RulesSource(id, TextSanitiser.oneLine(rules.name()), rules, null);
        } catch (BadInputException e) {
            return new RulesSource(id, TextSanitiser.oneLine(FilenameUtils.getName(id)), null, e);
        }
    }

    /** The presets, and then the player's files. */
    static List<RulesSource> all(Content content, RulesFolder folder) {
        return Stream.concat(content.presets().stream(), folder.files().stream().map(Path::toString))
                .map(id -> read(content, id))
                .toList();
    }

    /** What it extends. Empty if it can no longer be read. */
    Optional<Rules> parent(Content content) {
        try {
            return Optional.of(new RulesReader(content).readParent(id));
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }
}
