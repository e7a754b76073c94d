package darkstar.core.save;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Collects what cannot be checked, in the order of play, and joins neighbouring turns into one range. */
final class UncheckedList {
    private final List<Unchecked> closed = new ArrayList<>();
    private final Map<Unchecked.Part, Unchecked> open = new EnumMap<>(Unchecked.Part.class);

    void add(Unchecked.Part part, int turn) {
        add(part, turn, turn);
    }

    void add(Unchecked.Part part, int firstTurn, int lastTurn) {
        Unchecked previous = open.get(part);
        if (previous != null && firstTurn <= previous.lastTurn() + 1) {
            open.put(part, new Unchecked(part, previous.firstTurn(), Math.max(previous.lastTurn(), lastTurn)));
            return;
        }
        if (previous != null) {
            closed.add(previous);
        }
        open.put(part, new Unchecked(part, firstTurn, lastTurn));
    }

    List<Unchecked> toList() {
        List<Unchecked> all = new ArrayList<>(closed);
        all.addAll(open.values());
        all.sort(Comparator.comparingInt(Unchecked::firstTurn).thenComparing(Unchecked::part));
        return List.copyOf(all);
    }
}
