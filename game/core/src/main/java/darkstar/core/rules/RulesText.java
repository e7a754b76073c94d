package darkstar.core.rules;

import darkstar.core.content.ArenaPlan;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.Json;
import darkstar.core.content.TextSanitiser;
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
        String inheritedArena = ArenaPlan.CLASSIC;
        List<RuleDeclaration> fewest = RuleDeclaration.ALL;
        for (String preset : content.presets()) {
            RuleValues inherited = RuleValues.of(new RulesReader(content).read(preset));
            List<RuleDeclaration> changes = sheet.differencesFrom(inherited);
            // Never a pack's, or the file would need that pack.
            if (changes.size() < fewest.size() && !preset.contains("/")) {
                base = preset;
                inheritedArena = inherited.arenaKind();
                fewest = changes;
            }
        }
        return file(rules, base, fewest, !inheritedArena.equals(sheet.arenaKind()));
    }

    /** A rules file that names every rule. */
    public static String wholeFile(Rules rules) {
        return file(rules, RulesReader.ROOT_PRESET, RuleDeclaration.ALL, true);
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
        for (String table : RuleDeclaration.TABLES) {
            page.append("\n## [")
                    .append(table)
                    .append(
                            "]\n\n| Key | Classic | Range | Unit | Meaning | Other presets |\n|---|---|---|---|---|---|\n");
            if (table.equals(ArenaKindRule.TABLE)) {
                page.append(row(
                        ArenaKindRule.KEY,
                        ArenaKindRule.RANGE,
                        "",
                        ArenaKindRule.HELP,
                        content,
                        presets.stream().map(RuleValues::arenaKind).toList()));
            }
            for (RuleDeclaration key : RuleDeclaration.in(table)) {
                page.append(row(
                        key.key(),
                        key.range(),
                        key.unit(),
                        key.help(),
                        content,
                        presets.stream()
                                .map(preset -> key.format(preset.get(key)))
                                .toList()));
            }
            for (WeaponListRule list : WeaponListRule.values()) {
                if (table.equals(WeaponListRule.TABLE)) {
                    page.append(row(
                            list.key(),
                            WeaponListRule.RANGE,
                            "",
                            list.help,
                            content,
                            presets.stream()
                                    .map(preset -> Json.write(preset.weapons(list)))
                                    .toList()));
                }
            }
        }
        return page.toString();
    }

    /** {@code values} has the rule's value in each preset, the root first. */
    private static String row(
            String key, String range, String unit, String help, Content content, List<String> values) {
        String others = IntStream.range(0, values.size())
                .filter(i -> !values.get(i).equals(values.get(0)))
                .mapToObj(i -> content.presets().get(i) + " " + values.get(i))
                .collect(Collectors.joining(", "));
        return "| " + String.join(" | ", "`" + key + "`", values.get(0), range, unit, help, others) + " |\n";
    }

    private static String file(Rules rules, String base, List<RuleDeclaration> keys, boolean withArena) {
        RuleValues sheet = RuleValues.of(rules);
        StringBuilder text = new StringBuilder(quoted("extends", base)).append(quoted("name", rules.name()));
        if (!rules.about().isEmpty()) {
            text.append(quoted("about", rules.about()));
        }
        for (String table : RuleDeclaration.TABLES) {
            StringBuilder lines = new StringBuilder();
            if (withArena && table.equals(ArenaKindRule.TABLE)) {
                lines.append(line(
                        quoted(ArenaKindRule.KEY, sheet.arenaKind()).strip(), ArenaKindRule.HELP, ArenaKindRule.RANGE));
            }
            keys.stream()
                    .filter(key -> key.table().equals(table))
                    .forEach(key -> lines.append(
                            line(key.key() + " = " + key.format(sheet.get(key)), key.help(), key.rangeWithUnit())));
            // No built-in preset has a weapon in either list, so a short file need not name an empty one.
            for (WeaponListRule list : WeaponListRule.values()) {
                if (table.equals(WeaponListRule.TABLE)
                        && (!sheet.weapons(list).isEmpty() || keys.equals(RuleDeclaration.ALL))) {
                    lines.append(line(
                            list.key() + " = " + Json.write(sheet.weapons(list)), list.help, WeaponListRule.RANGE));
                }
            }
            text.append(lines.isEmpty() ? "" : "\n[" + table + "]\n" + lines);
        }
        return text.toString();
    }

    private static String line(String setting, String help, String range) {
        return String.format("%-26s # %s (%s)\n", setting, help, range);
    }

    private static String quoted(String key, String value) {
        // TOML's basic strings have JSON's escapes, and JSON's writer leaves accents readable.
        return key + " = " + Json.write(TextSanitiser.oneLine(value)) + "\n";
    }
}
