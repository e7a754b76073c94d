package darkstar.danmaku.bulletml;

import darkstar.danmaku.pattern.PatternException;
import darkstar.danmaku.text.Spelling;
import java.util.ArrayList;
import java.util.List;

/** Finds the elements, attributes and text that have no effect. BulletML's own runner passes over them, so they are only warnings. */
final class IgnoredMarkup {
    private static final int MOST_WARNINGS = 100;

    private static final List<String> COMMANDS = List.of(
            "action",
            "actionRef",
            "fire",
            "fireRef",
            "wait",
            "repeat",
            "changeDirection",
            "changeSpeed",
            "accel",
            "vanish");

    /** The elements that a reference can name, wherever they stand. */
    private static final List<String> DEFINITIONS = List.of("action", "bullet", "fire");

    /** The elements that hold a formula. */
    private static final List<String> NUMBERS =
            List.of("direction", "speed", "horizontal", "vertical", "term", "times", "wait", "param");

    private static final List<String> TYPED = List.of("bulletml", "direction", "speed", "horizontal", "vertical");

    private final List<PatternException> warnings = new ArrayList<>();

    private IgnoredMarkup() {}

    static List<PatternException> in(Element root) {
        IgnoredMarkup search = new IgnoredMarkup();
        if (!List.of("", "none", "vertical", "horizontal").contains(root.type)) {
            search.warn(root, "has the type \"" + root.type + "\", which is ignored; use none, vertical or horizontal");
        }
        search.check(root);
        return search.warnings;
    }

    private void check(Element element) {
        for (String attribute : element.attributes) {
            if (!attribute.equals("label") && !(attribute.equals("type") && TYPED.contains(element.name))) {
                List<String> known = TYPED.contains(element.name) ? List.of("type", "label") : List.of("label");
                String fix = Spelling.meant(attribute, known)
                        .map(meant -> "did you mean \"" + meant + "\"?")
                        .orElse("correct or remove it");
                warn(element, "has no attribute \"" + attribute + "\", so that is ignored; " + fix);
            }
        }
        if (!NUMBERS.contains(element.name) && !element.text.toString().isBlank()) {
            warn(element, "holds text, which is ignored; put a number in its own element, and a note in <!-- -->");
        }
        List<String> single = singleChildren(element);
        List<String> allowed = new ArrayList<>(single);
        allowed.addAll(repeatableChildren(element));
        List<String> seen = new ArrayList<>();
        for (Element child : element.children) {
            boolean isDefinition = DEFINITIONS.contains(child.name) && !child.label.isEmpty();
            if (!allowed.contains(child.name) && !isDefinition) {
                String fix = Spelling.meant(child.name, allowed)
                        .map(meant -> "did you mean <" + meant + ">?")
                        .orElse(allowed.isEmpty() ? "remove it" : "use " + String.join(", ", allowed));
                warn(child, "is ignored inside <" + element.name + ">; " + fix);
                continue;
            }
            String kind = child.name.equals("bulletRef") ? "bullet" : child.name;
            if (element.name.equals("bulletml") && !isDefinition) {
                warn(child, "has no label, so it never runs; give it one");
            } else if (single.contains(child.name) && seen.contains(kind)) {
                warn(element, "has more than one <" + kind + ">, and only one counts; remove the rest");
            } else if (single.contains(child.name)) {
                seen.add(kind);
            }
            check(child);
        }
    }

    /** The children of which an element reads any number. */
    private static List<String> repeatableChildren(Element element) {
        return switch (element.name) {
            case "bulletml" -> DEFINITIONS;
            case "action", "repeat" -> COMMANDS;
            case "bullet" -> List.of("action", "actionRef");
            case "actionRef", "bulletRef", "fireRef" -> List.of("param");
            default -> List.of();
        };
    }

    /** The children of which an element reads only one. */
    private static List<String> singleChildren(Element element) {
        return switch (element.name) {
            case "repeat" -> List.of("times");
            case "fire" -> List.of("direction", "speed", "bullet", "bulletRef");
            case "bullet" -> List.of("direction", "speed");
            case "changeDirection" -> List.of("direction", "term");
            case "changeSpeed" -> List.of("speed", "term");
            case "accel" -> List.of("horizontal", "vertical", "term");
            default -> List.of();
        };
    }

    private void warn(Element element, String problem) {
        if (warnings.size() < MOST_WARNINGS) {
            warnings.add(element.fault(problem));
        }
    }
}
