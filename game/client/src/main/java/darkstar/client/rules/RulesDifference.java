package darkstar.client.rules;

import darkstar.client.ui.EnglishText;
import darkstar.client.ui.MunitionDisplay;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Element;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.content.TextSanitiser;
import darkstar.core.content.Weapon;
import darkstar.core.rules.RuleDeclaration;
import darkstar.core.rules.RuleValues;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesFolder;
import darkstar.core.rules.WeaponListRule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How some rules differ from those that they extend.
 *
 * @param phrases the choices in plain words first, and then the numbers that those do not account for
 */
public record RulesDifference(String from, List<String> phrases) {
    /** More numbers than this would bury the words, and are only counted. */
    private static final int MOST_NUMBERS = 10;

    private static final int MOST_PHRASES = 10;

    /**
     * For the rules of a save, which does not say what they extended. They are looked for among the presets and the player's files,
     * and failing that are compared with the ones most like them.
     */
    public static RulesDifference of(Rules rules, Content content, RulesFolder folder) {
        RuleValues sheet = RuleValues.of(rules);
        List<RulesSource> sources = RulesSource.all(content, folder);
        List<Rules> known = sources.stream()
                .map(RulesSource::rules)
                .filter(Objects::nonNull)
                .toList();
        Rules from = sources.stream()
                .filter(source -> rules.equals(
                        source.rules() == null
                                ? null
                                : source.rules().inArena(rules.arena().kind())))
                .findFirst()
                .flatMap(source -> source.parent(content))
                .or(() -> known.stream()
                        .filter(base -> rules.name().equals(EditedRules.CHANGED + base.name()))
                        .findFirst())
                .orElseGet(() -> Collections.min(
                        known,
                        Comparator.comparingInt(base ->
                                sheet.differencesFrom(RuleValues.of(base)).size())));
        return between(from, sheet, content);
    }

    static RulesDifference between(Rules from, RuleValues sheet, Content content) {
        RuleValues base = RuleValues.of(from);
        List<RuleDeclaration> numbers = new ArrayList<>(sheet.differencesFrom(base));
        List<String> phrases = new ArrayList<>();
        for (RuleChoice choice : RuleChoices.all(content)) {
            choice.optionIn(sheet).filter(option -> !option.matches(base)).ifPresent(option -> {
                phrases.add(choice.title() + ": " + option.name());
                numbers.removeIf(key -> option.numbers().containsKey(key.path()));
            });
        }
        List<Weapon> weapons = content.all(Manifest::weapons);
        for (WeaponListRule list : WeaponListRule.values()) {
            List<String> ids = sheet.weapons(list);
            boolean givesAll =
                    list == WeaponListRule.GIVEN && weapons.stream().allMatch(weapon -> ids.contains(weapon.id()));
            if (!ids.equals(base.weapons(list))) {
                List<String> names = ids.stream()
                        .map(id -> weapons.stream()
                                .filter(weapon -> weapon.id().equals(id))
                                .findFirst()
                                .map(MunitionDisplay::name)
                                .orElse(TextSanitiser.oneLine(id)))
                        .toList();
                phrases.add(EnglishText.title(list.key()) + ": "
                        + (ids.isEmpty() ? "none" : givesAll ? "every weapon" : EnglishText.list(names)));
            }
        }
        if (numbers.size() > MOST_NUMBERS && !phrases.isEmpty()) {
            phrases.add("and " + numbers.size() + " numbers");
        } else {
            numbers.forEach(key -> phrases.add(RuleWords.title(key) + ": " + RuleWords.value(key, sheet.get(key))));
        }
        return new RulesDifference(TextSanitiser.oneLine(from.name()), List.copyOf(phrases));
    }

    /** As many of the phrases as fit in its cell, and a count of the rest. */
    public Element layout(Ui ui, int colour) {
        Element longest =
                Text.small(ui, text(Math.min(phrases.size(), MOST_PHRASES))).wrapped();
        return longest.drawnBy(box -> {
            int shown = Math.min(phrases.size(), MOST_PHRASES);
            while (shown > 0 && Text.small(ui, text(shown)).wrapped().height(box.width()) > box.height() + 1) {
                shown--;
            }
            Text.small(ui, text(shown)).colour(colour).wrapped().draw(box);
        });
    }

    String text(int shown) {
        if (phrases.isEmpty()) {
            return "";
        }
        Stream<String> rest =
                shown < phrases.size() ? Stream.of("and " + (phrases.size() - shown) + " more") : Stream.empty();
        return "Differs from " + from + ".  "
                + Stream.concat(phrases.stream().limit(shown), rest).collect(Collectors.joining("  ·  "));
    }
}
