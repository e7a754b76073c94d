package darkstar.core.save;

import darkstar.core.bot.Player;
import darkstar.core.content.ArenaPlan;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Command;
import darkstar.core.match.Setup;
import darkstar.core.state.Keyframe;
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
        return startingNow(header.setup().rematch(), isSettled() ? Series.START : series());
    }

    /** The same, in one of the {@link #arenasForRematch}. */
    public Recording rematchIn(ArenaPlan arena) {
        Setup next = header.setup().rematch();
        return startingNow(
                next.mode() instanceof DuelMode duel ? next.inMode(duel.playedIn(arena)) : next,
                isSettled() ? Series.START : series());
    }

    /** The arenas that the rules allow, starting with the one that a rematch has if nobody picks. */
    public List<ArenaPlan> arenasForRematch() {
        return header.setup().rematch().mode() instanceof DuelMode duel ? duel.arenas() : List.of();
    }

    /** This very match again from its opening, at the same score in its series. */
    public Recording restarted() {
        return startingNow(header.setup(), header.series());
    }

    /** A new match with the same past, in which a person takes the controls at the start of this turn. */
    public Recording takenOverAt(RecordedTurn turn) {
        return takenOverAt(turn.start(), List.of());
    }

    /** The same, after some commands of the turn that starts from a keyframe. */
    Recording takenOverAt(Keyframe start, List<Command> played) {
        List<Player> players = Side.both(side -> {
            Player player = side.of(header.players());
            return side == start.active() ? player.asHuman() : player;
        });
        SaveHeader now = SaveHeader.now(header.setup(), players);
        return new Recording(
                new SaveHeader(now.setup(), players, Series.START, now.started(), true),
                finished.stream()
                        .filter(earlier -> earlier.number() < start.turn())
                        .toList(),
                new RecordedTurn(start, played, null));
    }

    private Recording startingNow(Setup setup, Series score) {
        SaveHeader now = SaveHeader.now(setup, header.players());
        return opening(new SaveHeader(now.setup(), now.players(), score, now.started()));
    }
}
