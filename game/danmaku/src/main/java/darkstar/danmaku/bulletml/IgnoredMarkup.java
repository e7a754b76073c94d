package darkstar.danmaku.bulletml;

import darkstar.danmaku.pattern.PatternException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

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

    /** For each element, the children of which it reads any number. */
    private static final Map<String, List<String>> REPEATABLE = Map.of(
            "bulletml", DEFINITIONS,
            "action", COMMANDS,
            "repeat", COMMANDS,
            "bullet", List.of("action", "actionRef"),
            "actionRef", List.of("param"),
            "bulletRef", List.of("param"),
            "fireRef", List.of("param"));

    /** For each element, the children of which it reads only one. */
    private static final Map<String, List<String>> SINGLE = Map.of(
            "repeat", List.of("times"),
            "fire", List.of("direction", "speed", "bullet", "bulletRef"),
            "bullet", List.of("direction", "speed"),
            "changeDirection", List.of("direction", "term"),
            "changeSpeed", List.of("speed", "term"),
            "accel", List.of("horizontal", "vertical", "term"));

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
                warn(element, "has no attribute \"" + attribute + "\", so that is ignored; correct or remove it");
            }
        }
        if (!NUMBERS.contains(element.name) && !element.text.toString().isBlank()) {
            warn(element, "holds text, which is ignored; put a number in its own element, and a note in <!-- -->");
        }
        List<String> single = SINGLE.getOrDefault(element.name, List.of());
        List<String> allowed = new ArrayList<>(single);
        allowed.addAll(REPEATABLE.getOrDefault(element.name, List.of()));
        List<String> seen = new ArrayList<>();
        for (Element child : element.children) {
            boolean isDefinition = DEFINITIONS.contains(child.name) && !child.label.isEmpty();
            if (!allowed.contains(child.name) && !isDefinition) {
                String fix = allowed.isEmpty() ? "remove it" : "use " + String.join(", ", allowed);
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

    private void warn(Element element, String problem) {
        if (warnings.size() < MOST_WARNINGS) {
            warnings.add(element.fault(problem));
        }
    }
}
