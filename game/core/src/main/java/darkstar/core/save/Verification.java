package darkstar.core.save;

import static java.util.Objects.requireNonNull;

import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.state.Keyframe;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What came of playing a save's commands again.
 *
 * @param turns how many are complete
 * @param hash that of the state after the last of them
 * @param mismatch the first turn that did not come out as recorded, if any
 */
public record Verification(int turns, String hash, @Nullable Mismatch mismatch) {
    public record Mismatch(int turn, StateDifference difference) {}

    public static Verification on(Save save) {
        Recording recording = save.recording();
        Setup setup = recording.header().setup();
        List<Mismatch> mismatches = new ArrayList<>();
        Keyframe first = recording.turns().get(0).start();
        if (first.turn() == 1 && first.simulation() == Match.SIMULATION) {
            StateDifference.between(first, setup.opening()).ifPresent(found -> mismatches.add(new Mismatch(1, found)));
        }
        for (DamagedLine bad : save.damage()) {
            mismatches.add(new Mismatch(bad.turn(), StateDifference.unreadable(bad)));
        }
        String hash = first.hash();
        for (RecordedTurn turn : recording.finished()) {
            Playback playback = new Playback(setup, turn);
            playback.runTo(Integer.MAX_VALUE);
            hash = playback.match().keyframe().hash();
            playback.difference()
                    .or(() -> checkHashes(turn))
                    .ifPresent(found -> mismatches.add(new Mismatch(turn.number(), found)));
        }
        return new Verification(
                recording.finished().size(),
                hash,
                mismatches.stream().min(Comparator.comparingInt(Mismatch::turn)).orElse(null));
    }

    /** Hashes cover every field of their day, so only those of this simulation can be worked out again. */
    private static Optional<StateDifference> checkHashes(RecordedTurn turn) {
        HashedKeyframe recorded = requireNonNull(turn.end());
        HashedKeyframe replayed = HashedKeyframe.of(recorded.keyframe(), turn.commands());
        if (recorded.keyframe().simulation() != Match.SIMULATION || recorded.equals(replayed)) {
            return Optional.empty();
        }
        return Optional.of(
                recorded.hash().equals(replayed.hash())
                        ? new StateDifference("commands_hash", recorded.commandsHash(), replayed.commandsHash())
                        : new StateDifference("hash", recorded.hash(), replayed.hash()));
    }
}
