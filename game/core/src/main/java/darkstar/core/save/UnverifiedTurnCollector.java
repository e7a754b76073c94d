package darkstar.core.save;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Collects what cannot be checked, in the order of play, and joins neighbouring turns into one range. */
final class UnverifiedTurnCollector {
    private final List<UnverifiedPart> closed = new ArrayList<>();
    private final Map<UnverifiedPart.Part, UnverifiedPart> open = new EnumMap<>(UnverifiedPart.Part.class);

    void add(UnverifiedPart.Part part, int turn) {
        add(part, turn, turn);
    }

    void add(UnverifiedPart.Part part, int firstTurn, int lastTurn) {
        UnverifiedPart previous = open.get(part);
        if (previous != null && firstTurn <= previous.lastTurn() + 1) {
            open.put(part, new UnverifiedPart(part, previous.firstTurn(), Math.max(previous.lastTurn(), lastTurn)));
            return;
        }
        if (previous != null) {
            closed.add(previous);
        }
        open.put(part, new UnverifiedPart(part, firstTurn, lastTurn));
    }

    List<UnverifiedPart> toList() {
        List<UnverifiedPart> all = new ArrayList<>(closed);
        all.addAll(open.values());
        all.sort(Comparator.comparingInt(UnverifiedPart::firstTurn).thenComparing(UnverifiedPart::part));
        return List.copyOf(all);
    }
}
