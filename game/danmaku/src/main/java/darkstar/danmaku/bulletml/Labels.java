package darkstar.danmaku.bulletml;

import darkstar.danmaku.pattern.PatternException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A file's labelled elements. Each kind has its own labels, and of two the same, the last wins. */
final class Labels {
    /** The actions that the emitter runs side by side, in the file's order. */
    final List<Element> tops = new ArrayList<>();

    /** The highest n of any {@code $n} in the file. */
    int parameters;

    private final Map<String, Element> byKindAndLabel = new TreeMap<>();

    Labels(Element root) {
        gather(root);
        tops.removeIf(top -> !top.equals(byKindAndLabel.get("action " + top.label)));
    }

    /** What a reference points at, or the element itself if it is none. */
    Element resolve(Element element) throws PatternException {
        if (!element.name.endsWith("Ref")) {
            return element;
        }
        String kind = element.name.substring(0, element.name.length() - "Ref".length());
        Element target = byKindAndLabel.get(kind + " " + element.label);
        if (target == null) {
            throw element.fault("names the label \"" + element.label + "\", which no <" + kind
                    + "> has; add one, or correct the name");
        }
        return target;
    }

    private void gather(Element element) {
        for (int n = parameters + 1; n <= 9; n++) {
            parameters = element.text.indexOf("$" + n) >= 0 ? n : parameters;
        }
        for (Element child : element.children) {
            if (!child.label.isEmpty()) {
                byKindAndLabel.put(child.name + " " + child.label, child);
            }
            if (child.name.equals("action") && child.label.startsWith("top")) {
                tops.add(child);
            }
            gather(child);
        }
    }
}
