package darkstar.danmaku.pattern;

import java.util.ArrayList;
import java.util.List;

/** The traits that a step names, in the order of {@link Trait}, which is the order in which they are worked out. */
public record Traits(List<Entry> entries) {
    public static final Traits NONE = new Traits(List.of());

    public record Entry(Trait trait, Expression value) {}

    public Traits {
        entries = List.copyOf(entries);
    }

    public Traits with(Trait trait, Expression value) {
        List<Entry> next = new ArrayList<>(entries);
        next.removeIf(entry -> entry.trait() == trait);
        int at = 0;
        while (at < next.size() && next.get(at).trait().compareTo(trait) < 0) {
            at++;
        }
        next.add(at, new Entry(trait, value));
        return new Traits(next);
    }

    public Traits with(Trait trait, double value) {
        return with(trait, Expression.of(value));
    }

    Traits without(Trait trait) {
        return new Traits(
                entries.stream().filter(entry -> entry.trait() != trait).toList());
    }

    public boolean has(Trait trait) {
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).trait() == trait) {
                return true;
            }
        }
        return false;
    }
}
