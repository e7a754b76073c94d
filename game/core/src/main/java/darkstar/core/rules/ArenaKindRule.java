package darkstar.core.rules;

import darkstar.core.content.ArenaPlan;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.content.TextSanitiser;
import java.util.List;
import java.util.stream.Stream;

/** The rule {@code arena.kind}, whose value is a name. */
public final class ArenaKindRule {
    static final String TABLE = "arena";
    static final String KEY = "kind";
    static final String RANGE = "an arena's id, random or classic";
    static final String HELP = "The arena. Classic is a lone star, with mirrored starts.";

    private ArenaKindRule() {}

    /** Every value that the rule may have. */
    public static List<String> choices(Content content) {
        return Stream.concat(
                        Stream.of(ArenaPlan.RANDOM, ArenaPlan.CLASSIC),
                        content.all(Manifest::arenas).stream().map(Manifest.Arena::id))
                .toList();
    }

    /** {@code ownPack} is the prefix of the ids in the pack that holds the file. That pack's arenas come first. */
    static String accept(Object value, String ownPack, Content content) throws BadInputException {
        List<String> choices = choices(content);
        if (value instanceof String name) {
            for (String id : List.of(ownPack + name, name)) {
                if (choices.contains(id)) {
                    return id;
                }
            }
        }
        throw new BadInputException("arena.kind "
                + (value instanceof String name
                        ? "is \"" + TextSanitiser.shorten(name, RulesFile.LONGEST_NAME) + "\", which is no arena; use"
                        : "must be a name in quotes,")
                + " one of: " + String.join(", ", choices));
    }
}
