package darkstar.client.replay;

import darkstar.core.highlight.Moment;
import darkstar.core.save.RecordedTurn;
import darkstar.core.save.Recording;
import java.util.List;
import java.util.stream.IntStream;

/** A place in a recording: an index into its turns, and a tick of that turn. */
public record ReplayPosition(int turnIndex, int tick) implements Comparable<ReplayPosition> {
    static ReplayPosition startOf(Moment moment, Recording recording) {
        return new ReplayPosition(indexOfTurn(moment.turn(), recording.turns()), moment.tick());
    }

    /** A turn's index is not always its number less one, since a damaged save has gaps. */
    static int indexOfTurn(int number, List<RecordedTurn> turns) {
        return IntStream.range(0, turns.size())
                .filter(i -> turns.get(i).number() == number)
                .findFirst()
                .orElseThrow();
    }

    /** The end of this turn, with any pulse that follows it. */
    public ReplayPosition turnEnd() {
        return new ReplayPosition(turnIndex, Integer.MAX_VALUE);
    }

    @Override
    public int compareTo(ReplayPosition other) {
        return turnIndex != other.turnIndex
                ? Integer.compare(turnIndex, other.turnIndex)
                : Integer.compare(tick, other.tick);
    }
}
