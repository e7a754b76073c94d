package darkstar.core.save;

import darkstar.core.bot.Player;
import darkstar.core.state.Outcome;
import darkstar.core.state.Side;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a save holds.
 *
 * @param finished the complete turns in order, with a gap wherever the file is damaged
 * @param current the latest keyframe and the commands since; at the end of a match, the final state and no commands
 */
public record Recording(SaveHeader header, List<RecordedTurn> finished, RecordedTurn current) {
    public static Recording opening(SaveHeader header) {
        return new Recording(header, List.of(), new RecordedTurn(header.setup().opening(), List.of(), null));
    }

    public Optional<Outcome> outcome() {
        return Optional.ofNullable(current.start().outcome());
    }

    /** The score, counting this match if it is over. */
    public Series series() {
        return outcome().map(header.series()::after).orElse(header.series());
    }

    /** Whether neither the match nor its series has anything left to play. */
    public boolean isSettled() {
        return outcome().isPresent()
                && series().isDecided(header.setup().rules().match().bestOf());
    }

    /** The turns that can be watched. There is at least one. */
    public List<RecordedTurn> turns() {
        boolean nothingToShow = outcome().isPresent() || current.commands().isEmpty();
        return nothingToShow && !finished.isEmpty()
                ? finished
                : Stream.concat(finished.stream(), Stream.of(current)).toList();
    }

    /** The next match of the series, or the first of a new one, in a new arena and with the other pilot first. */
    public Recording rematch() {
        SaveHeader next = SaveHeader.now(header.setup().rematch(), header.players());
        return opening(
                new SaveHeader(next.setup(), next.players(), isSettled() ? Series.START : series(), next.started()));
    }

    /** A new match with the same past, in which a person takes the controls at the start of this turn. */
    public Recording takenOverAt(RecordedTurn turn) {
        List<Player> players = Side.both(side -> {
            Player player = side.of(header.players());
            return side == turn.start().active() ? player.asHuman() : player;
        });
        return new Recording(
                SaveHeader.now(header.setup(), players),
                finished.stream()
                        .filter(earlier -> earlier.number() < turn.number())
                        .toList(),
                new RecordedTurn(turn.start(), List.of(), null));
    }
}
