package darkstar.core.rules;

import com.fasterxml.jackson.databind.JsonNode;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.content.TextSanitiser;
import darkstar.core.content.Weapon;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.tomlj.TomlArray;

/** The two rules whose value is a list of weapons' ids. */
public enum WeaponListRule {
    BANNED("Weapons that are never drafted, sold, dealt or put in a crate."),
    GIVEN("Weapons that both pilots hold from the start, unless they are banned.");

    static final String TABLE = "weapon";
    static final String RANGE = "a list of weapons' ids";
    private static final int LONGEST_ID = 200;

    final String help;

    WeaponListRule(String help) {
        this.help = help;
    }

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    static Optional<WeaponListRule> at(String table, String key) {
        return Stream.of(values())
                .filter(rule -> table.equals(TABLE) && rule.key().equals(key))
                .findFirst();
    }

    /** Checks a rules file's value. {@code ownPack} is the prefix of the ids in the pack that holds the file. */
    List<String> accept(Object value, String ownPack, Content content) throws BadInputException {
        String path = TABLE + "." + key();
        if (!(value instanceof TomlArray array) || !array.toList().stream().allMatch(String.class::isInstance)) {
            throw new BadInputException(path + " must be a list of ids in quotes, such as [\"nova\", \"slug\"]");
        }
        List<String> known =
                content.all(Manifest::weapons).stream().map(Weapon::id).toList();
        List<String> ids = new ArrayList<>();
        for (int i = 0; i < array.size(); i++) {
            String name = array.getString(i);
            ids.add(Stream.of(ownPack + name, name)
                    .filter(known::contains)
                    .findFirst()
                    .orElseThrow(() -> new BadInputException(path + " has \""
                            + TextSanitiser.shorten(name, RulesFile.LONGEST_NAME)
                            + "\", which is no weapon; use any of: "
                            + String.join(", ", known))));
        }
        return ids;
    }

    /** Reads the list from a save's rules, which may lack it. Its packs need not be installed. */
    List<String> read(JsonNode rules) {
        return rules.path(TABLE)
                .path(key())
                .valueStream()
                .limit(Weapon.MOST_IN_A_MATCH)
                .map(id -> TextSanitiser.shorten(id.asText(), LONGEST_ID))
                .toList();
    }
}
