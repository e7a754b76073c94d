package darkstar.client.rules;

import darkstar.client.rules.RuleChoice.Option;
import darkstar.core.content.ArenaPlan;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.content.TextSanitiser;
import darkstar.core.content.Weapon;
import darkstar.core.rules.RuleValues;
import darkstar.core.rules.WeaponListRule;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.stream.Stream;

/** The choices on the rules screen's first page. */
final class RuleChoices {
    private static final RuleChoice LENGTH = number(
            "Length",
            "ship.hull",
            hull -> "Each ship has about " + hull + " hull.",
            Map.of("Sudden", 50.0, "Short", 70.0, "Medium", 100.0, "Full", 170.0, "Long", 260.0));

    private static final RuleChoice SHOTS = number(
            "Shots a turn",
            "turn.shots",
            shots -> "Fewer make each count. More let you correct a miss.",
            Map.of("One", 1.0, "Two", 2.0, "Three", 3.0, "Five", 5.0));

    private static final RuleChoice GRAVITY = number(
            "Gravity",
            "shell.gravity",
            pull -> "How hard the star and the planets bend a shell.",
            Map.of("None", 0.0, "Weak", 130_000.0, "Normal", 200_000.0, "Strong", 290_000.0));

    private static final RuleChoice AIM_GUIDE = number(
            "Aim guide",
            "shell.preview",
            share -> "How much of a shot’s path you see before you fire.",
            Map.of("None", 0.0, "Short", 0.15, "Normal", 0.33, "Long", 0.5, "The whole path", 5.0));

    private static final RuleChoice PULSES = number(
            "Pulses",
            "star.pulse_every",
            turns -> "The star hurts both ships and moves everything, every " + turns + " turns.",
            Map.of("Constant", 2.0, "Often", 3.0, "Now and then", 5.0, "Rare", 9.0, "Hardly ever", 99.0));

    private static final RuleChoice TIMER = number(
            "Timer",
            "turn.timer",
            seconds -> "Real time for a turn. It stops while a shell flies.",
            Map.of("None", 0.0, "20 seconds", 20.0, "45 seconds", 45.0, "90 seconds", 90.0));

    private static final RuleChoice SERIES = number(
            "Series",
            "match.best_of",
            matches -> "With a random arena, each match’s loser picks the next.",
            Map.of("One match", 1.0, "Best of three", 3.0, "Best of five", 5.0, "Best of seven", 7.0));

    private static final RuleChoice BARRAGES = new RuleChoice(
            "Barrages",
            List.of(
                    new Option(
                            "None",
                            "No bullets to dodge: only shells.",
                            Map.of("barrage.enabled", 0.0, "flare.enabled", 0.0)),
                    new Option(
                            "Pilots’ only",
                            "You dodge what your rival plants, and the star never flares.",
                            Map.of("barrage.enabled", 1.0, "flare.enabled", 0.0, "barrage.rank", 0.5)),
                    barrages("Gentle", "Barrages and the star’s flares have wide gaps.", 0.15),
                    barrages("Normal", "You dodge what your rival plants, and a flare after each pulse.", 0.5),
                    barrages("Fierce", "Barrages and the star’s flares are dense and tight.", 1)));

    private static final RuleChoice HANDICAP = new RuleChoice(
            "Handicap",
            List.of(
                    handicap("None", "Both pilots start equal.", 1, 1),
                    handicap("Pilot 1 is tougher", "Pilot 1 has a third more hull.", 1.33, 1),
                    handicap("Pilot 1 is far tougher", "Pilot 1 has twice the hull.", 2, 1),
                    handicap("Pilot 2 is far tougher", "Pilot 2 has twice the hull.", 1, 2),
                    handicap("Pilot 2 is tougher", "Pilot 2 has a third more hull.", 1, 1.33)));

    private RuleChoices() {}

    static List<RuleChoice> all(Content content) {
        return List.of(
                arena(content),
                LENGTH,
                weapons(content),
                SHOTS,
                GRAVITY,
                AIM_GUIDE,
                BARRAGES,
                PULSES,
                TIMER,
                SERIES,
                HANDICAP);
    }

    static RuleChoice arena(Content content) {
        Stream<Option> named = content.arenas().stream().map(arena -> arena(arena.id(), arena.name(), arena.about()));
        return new RuleChoice(
                "Arena",
                Stream.concat(
                                Stream.of(
                                        arena(ArenaPlan.RANDOM, "Random", "Another arena for each match."),
                                        arena(ArenaPlan.CLASSIC, "Classic", "A lone star, with mirrored starts.")),
                                named)
                        .toList());
    }

    private static Option arena(String id, String name, String about) {
        return new Option(
                TextSanitiser.oneLine(name), TextSanitiser.oneLine(about), Map.of(), sheet -> sheet.setArenaKind(id));
    }

    private static RuleChoice weapons(Content content) {
        List<String> all =
                content.all(Manifest::weapons).stream().map(Weapon::id).toList();
        // A few weapons that were given by hand stay, under the options that have any.
        Consumer<RuleValues> notAll = sheet -> {
            if (sheet.weapons(WeaponListRule.GIVEN).containsAll(all)) {
                sheet.setWeapons(WeaponListRule.GIVEN, List.of());
            }
        };
        return new RuleChoice(
                "Weapons",
                List.of(
                        new Option(
                                "Draft",
                                "Take turns to pick four each. The shop and crates have more.",
                                supply(4, 0, 0, 1),
                                notAll),
                        new Option(
                                "Drafted for you",
                                "The game picks three each. The shop and crates have more.",
                                supply(3, 1, 0, 1),
                                notAll),
                        new Option(
                                "All of them",
                                "Both pilots start with every weapon that is not banned.",
                                supply(0, 0, 0, 1),
                                sheet -> sheet.setWeapons(WeaponListRule.GIVEN, all)),
                        new Option("Random", "A new weapon is dealt for every shot.", supply(0, 0, 1, 1), notAll),
                        new Option(
                                "Shell only",
                                "No weapons but the plain shell.",
                                supply(0, 0, 0, 0),
                                sheet -> sheet.setWeapons(WeaponListRule.GIVEN, List.of()))));
    }

    /** {@code restocked} is 1 if the shop sells weapons and pulses throw out crates. */
    private static Map<String, Double> supply(double picks, double automatic, double random, double restocked) {
        return Map.of(
                "weapon.draft",
                picks,
                "weapon.auto_draft",
                automatic,
                "weapon.random",
                random,
                "weapon.stock",
                4 * restocked,
                "weapon.crates",
                restocked);
    }

    private static Option barrages(String name, String about, double rank) {
        return new Option(
                name,
                about,
                Map.of("barrage.enabled", 1.0, "flare.enabled", 1.0, "barrage.rank", rank, "flare.rank", rank));
    }

    private static Option handicap(String name, String about, double p1Hull, double p2Hull) {
        return new Option(
                name,
                about,
                Map.of(
                        "handicap.p1_hull",
                        p1Hull,
                        "handicap.p2_hull",
                        p2Hull,
                        "handicap.p1_damage",
                        1.0,
                        "handicap.p2_damage",
                        1.0,
                        "handicap.p1_scrap",
                        0.0,
                        "handicap.p2_scrap",
                        0.0));
    }

    /** A choice among values of one rule, from the least. {@code about} is given the value, rounded. */
    private static RuleChoice number(String title, String path, LongFunction<String> about, Map<String, Double> named) {
        return new RuleChoice(
                title,
                named.entrySet().stream()
                        .sorted(Map.Entry.comparingByValue())
                        .map(option -> new Option(
                                option.getKey(),
                                about.apply(Math.round(option.getValue())),
                                Map.of(path, option.getValue())))
                        .toList());
    }
}
