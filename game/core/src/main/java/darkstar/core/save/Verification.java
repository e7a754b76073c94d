package darkstar.core.save;

import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.state.Keyframe;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The result of playing a save's commands again. A save is all as recorded only if it has no mismatch and nothing
 * unchecked.
 *
 * @param turns the number of complete turns
 * @param hash the hash of the state after the last complete turn
 * @param mismatch the first turn that did not come out as recorded, if any
 */
public record Verification(int turns, String hash, @Nullable Mismatch mismatch, List<UnverifiedPart> unchecked) {
    public record Mismatch(int turn, StateDifference difference) {}

    /** A result with nothing left unchecked. */
    public Verification(int turns, String hash, @Nullable Mismatch mismatch) {
        this(turns, hash, mismatch, List.of());
    }

    public static Verification on(LoadedSave save) {
        Recording recording = save.recording();
        Setup setup = recording.header().setup();
        List<Mismatch> mismatches = new ArrayList<>();
        Keyframe first = recording.turns().get(0).start();
        checkOpening(setup, first).ifPresent(mismatches::add);
        String hash = first.hash();
        for (RecordedTurn turn : recording.finished()) {
            Playback playback = playToEnd(setup, turn);
            hash = playback.match().keyframe().hash();
            mismatchOf(playback).ifPresent(mismatches::add);
        }
        // An unfinished turn has no result to compare, but this simulation never saves a command that it refuses.
        RecordedTurn current = recording.current();
        if (!current.commands().isEmpty() && current.start().simulation() == Match.SIMULATION) {
            mismatchOf(playToEnd(setup, current)).ifPresent(mismatches::add);
        }
        // Damage comes last, so that within a turn an edited field is named rather than the hash that it broke.
        save.damage().forEach(bad -> mismatches.add(new Mismatch(bad.turn(), bad.difference())));
        return new Verification(
                recording.finished().size(),
                hash,
                mismatches.stream().min(Comparator.comparingInt(Mismatch::turn)).orElse(null),
                save.unchecked());
    }

    /** Checks only that the latest keyframe follows from the turn before it, or from the seed. It plays one turn at most. */
    static Optional<Mismatch> ofLatestKeyframe(Recording recording) {
        Setup setup = recording.header().setup();
        List<RecordedTurn> finished = recording.finished();
        return finished.isEmpty()
                ? checkOpening(setup, recording.current().start())
                : mismatchOf(playToEnd(setup, finished.get(finished.size() - 1)));
    }

    private static Optional<Mismatch> checkOpening(Setup setup, Keyframe first) {
        return first.turn() == 1
                ? StateDifference.between(first, setup.opening()).map(found -> new Mismatch(1, found))
                : Optional.empty();
    }

    private static Playback playToEnd(Setup setup, RecordedTurn turn) {
        Playback playback = new Playback(setup, turn);
        playback.runTo(Integer.MAX_VALUE);
        return playback;
    }

    private static Optional<Mismatch> mismatchOf(Playback played) {
        return played.difference().map(found -> new Mismatch(played.turn().number(), found));
    }
}
