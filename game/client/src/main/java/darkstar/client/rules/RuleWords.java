package darkstar.client.rules;

import darkstar.client.ui.EnglishText;
import darkstar.core.rules.RuleConflict;
import darkstar.core.rules.RuleDeclaration;
import java.util.Map;

/** Rules and their values, as the screens word them. */
final class RuleWords {
    private static final Map<String, String> SINGULARS = Map.of("matches", "match", "units/s", "unit/s");

    private RuleWords() {}

    /** Such as "Star pulse every". */
    static String title(RuleDeclaration key) {
        return EnglishText.title(key.table() + " " + key.key())
                .replace(" p1 ", " pilot 1 ")
                .replace(" p2 ", " pilot 2 ");
    }

    /** A value with its unit, such as "1 match", "50%", "×1.5" or "off". */
    static String value(RuleDeclaration key, double value) {
        if (key.kind() == RuleDeclaration.Kind.SWITCH) {
            return value == 0 ? "off" : "on";
        } else if (isPercent(key)) {
            return key.format(Math.round(1e4 * value) / 100.0) + "%";
        }
        String number = value == Math.rint(value) ? EnglishText.number((long) value) : key.format(value);
        if (key.unit().equals("×")) {
            return "×" + number;
        }
        return number + " "
                + (value == 1
                        ? SINGULARS.getOrDefault(key.unit(), key.unit().replaceFirst("(?<=[a-z])s$", ""))
                        : key.unit());
    }

    /** Whether the rule is a share from 0 to 1, which is shown and typed in percent. */
    static boolean isPercent(RuleDeclaration key) {
        return key.kind() == RuleDeclaration.Kind.DECIMAL && key.max() <= 1;
    }

    static String range(RuleDeclaration key) {
        return key.kind() == RuleDeclaration.Kind.SWITCH
                ? "on or off"
                : value(key, key.min()) + " to " + value(key, key.max());
    }

    /** With the rules named as they are on screen. */
    static String conflict(RuleConflict conflict) {
        String message = conflict.message();
        for (RuleDeclaration key : conflict.keys()) {
            message = message.replace(key.path(), title(key));
        }
        return message;
    }
}
