package darkstar.danmaku.bulletml;

import darkstar.danmaku.pattern.Expression;
import darkstar.danmaku.pattern.PatternException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Finds an action that comes back to itself with no wait on the way. BulletML has no conditions, so that never ends. */
final class EndlessLoopChecker {
    private static final int DEEPEST = 500;

    private final Labels labels;

    /** For each element finished, whether it may wait. */
    private final Map<Element, Boolean> waits = new LinkedHashMap<>();

    private final Set<Element> open = new LinkedHashSet<>();

    EndlessLoopChecker(Labels labels) {
        this.labels = labels;
    }

    /** Follows an action or a repeat up to its first wait, and says whether it has one. */
    boolean check(Element block) throws PatternException {
        Boolean known = waits.get(block);
        if (known != null) {
            return known;
        }
        if (!open.add(block)) {
            throw block.fault("\"" + block.label
                    + "\" comes back to itself with no wait, and so never ends; add a <wait> of at least 1");
        }
        if (open.size() > DEEPEST) {
            throw block.fault("is over " + DEEPEST + " references deep; flatten them");
        }
        boolean found = false;
        for (int i = 0; i < block.children.size() && !found; i++) {
            Element command = block.children.get(i);
            found = switch (command.name) {
                case "wait" -> !(FormulaParser.of(command) instanceof Expression.Constant ticks && ticks.value() < 1);
                case "action", "actionRef", "repeat" -> check(labels.resolve(command));
                default -> false;
            };
        }
        open.remove(block);
        waits.put(block, found);
        return found;
    }
}
