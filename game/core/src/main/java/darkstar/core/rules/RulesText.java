package darkstar.core.rules;

import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.Json;
import darkstar.core.content.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes rules for people to read and edit. */
public final class RulesText {
    private RulesText() {}

    /** A short rules file: only what differs from the preset that these rules are most like. */
    static String shortFile(Rules rules, Content content) throws BadInputException {
        RuleValues sheet = RuleValues.of(rules);
        String base = RulesReader.ROOT_PRESET;
        List<RuleKey> fewest = RuleKey.ALL;
        for (String preset : content.presets()) {
            List<RuleKey> changes = sheet.differencesFrom(RuleValues.of(new RulesReader(content).read(preset)));
            // Only built-in presets, or the file would depend on a pack.
            if (changes.size() < fewest.size() && !preset.contains("/")) {
                base = preset;
                fewest = changes;
            }
        }
        return file(rules, base, fewest);
    }

    /** A rules file that names every rule. */
    public static String wholeFile(Rules rules) {
        return file(rules, RulesReader.ROOT_PRESET, RuleKey.ALL);
    }

    /** The manual's reference page, in Markdown. */
    public static String reference(Content content) throws BadInputException {
        List<RuleValues> presets = new ArrayList<>();
        for (String preset : content.presets()) {
            presets.add(RuleValues.of(new RulesReader(content).read(preset)));
        }
        StringBuilder page = new StringBuilder("""
                # Every rule

                `./darkstar rules reference` prints this page from the declarations in `Rules.java` and from the presets.
                """);
        for (String table : RuleKey.TABLES) {
            page.append("\n## [")
                    .append(table)
                    .append(
                            "]\n\n| Key | Classic | Range | Unit | Meaning | Other presets |\n|---|---|---|---|---|---|\n");
            for (RuleKey key : RuleKey.in(table)) {
                double usual = presets.get(0).get(key);
                String others = IntStream.range(0, presets.size())
                        .filter(i -> presets.get(i).get(key) != usual)
                        .mapToObj(i -> content.presets().get(i) + " "
                                + key.format(presets.get(i).get(key)))
                        .collect(Collectors.joining(", "));
                page.append("| ")
                        .append(String.join(
                                " | ",
                                "`" + key.key() + "`",
                                key.format(usual),
                                key.range(),
                                key.unit(),
                                key.help(),
                                others))
                        .append(" |\n");
            }
        }
        return page.toString();
    }

    private static String file(Rules rules, String base, List<RuleKey> keys) {
        RuleValues sheet = RuleValues.of(rules);
        StringBuilder text = new StringBuilder(quoted("extends", base)).append(quoted("name", rules.name()));
        if (!rules.about().isEmpty()) {
            text.append(quoted("about", rules.about()));
        }
        String table = "";
        for (RuleKey key : keys) {
            if (!key.table().equals(table)) {
                table = key.table();
                text.append("\n[").append(table).append("]\n");
            }
            String setting = key.key() + " = " + key.format(sheet.get(key));
            text.append(String.format("%-26s # %s (%s)\n", setting, key.help(), key.rangeWithUnit()));
        }
        return text.toString();
    }

    private static String quoted(String key, String value) {
        // TOML's basic strings have JSON's escapes, and JSON's writer leaves accents readable.
        return key + " = " + Json.write(PlainText.oneLine(value)) + "\n";
    }
}
