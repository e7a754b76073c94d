package darkstar.core.state;

import java.util.List;
import java.util.function.Function;

/** A seat in the match. */
public enum Side {
    P1,
    P2;

    public Side rival() {
        return this == P1 ? P2 : P1;
    }

    /** This side's index in a pair: 0 or 1. */
    public int index() {
        return this == P1 ? 0 : 1;
    }

    public static Side at(int index) {
        return index == 0 ? P1 : P2;
    }

    /** This side's item of a pair. */
    public <T> T of(List<T> pair) {
        return pair.get(index());
    }

    /** A pair with an item for each side. */
    public static <T> List<T> both(Function<Side, T> item) {
        return List.of(item.apply(P1), item.apply(P2));
    }

    @Override
    public String toString() {
        return this == P1 ? "p1" : "p2";
    }
}
