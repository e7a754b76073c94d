package darkstar.core.save;

import darkstar.core.content.BadInputException;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.state.Keyframe;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Puts a save's parsed lines together into turns, and makes every check that needs no play: hashes, the order of turns,
 * restarts and the end. After a bad line it skips to the next keyframe, so damage costs only the turns that it touches.
 */
final class TurnAssembler {
    private final SaveHeader header;
    private final List<RecordedTurn> finished = new ArrayList<>();
    private final List<DamagedLine> damage = new ArrayList<>();
    private final List<Command> commands = new ArrayList<>();
    private final UnverifiedTurnCollector unchecked = new UnverifiedTurnCollector();
    private @Nullable Keyframe latest;
    private String latestCommandsHash = "";
    private ResumePoint bookmark = ResumePoint.NONE;

    /** Whether lines are being skipped until the next keyframe. */
    private boolean skipping;

    TurnAssembler(SaveHeader header) {
        this.header = header;
    }

    void addCommand(Command command) throws BadInputException {
        requireUnfinished();
        SaveValidator.require(skipping || latest != null, "the keyframe before it");
        if (!skipping) {
            commands.add(command);
            bookmark = ResumePoint.NONE;
        }
    }

    void addBookmark(ResumePoint point) {
        bookmark = skipping ? ResumePoint.NONE : point;
    }

    void addKeyframe(int line, HashedKeyframe hashed) throws BadInputException {
        requireUnfinished();
        Keyframe next = hashed.keyframe();
        Keyframe last = latest;
        int expected = last == null ? 1 : last.turn() + 1;
        SaveValidator.require(next.turn() >= expected - 1, "turn");
        if (next.turn() > expected) {
            // An edited turn number must not void all the turns after it.
            SaveValidator.require(
                    next.simulation() != Match.SIMULATION || next.hash().equals(hashed.hash()), "turn");
            addBadLine(line, "turn " + expected + " has no keyframe");
            noteGapUpTo(next.turn() - 1);
        } else if (last == null) {
            checkHashes(line, 1, hashed, List.of());
        } else if (next.turn() == last.turn()) {
            if (!restart(line, last, hashed)) {
                return;
            }
        } else if (skipping) {
            checkHashes(line, last.turn(), hashed, null);
            noteGapUpTo(last.turn());
        } else {
            finishTurn(line, last, hashed);
        }
        latest = next;
        latestCommandsHash = hashed.commandsHash();
        commands.clear();
        bookmark = ResumePoint.NONE;
        skipping = false;
    }

    void addBadLine(int line, String cause) {
        skip(DamagedLine.unreadable(
                line, turn(), cause, isOver() ? DamagedLine.Effect.IGNORED : DamagedLine.Effect.TURN_LOST));
    }

    LoadedSave toSave(String label, boolean torn, long intactBytes) {
        if (latest == null || (skipping && !isOver())) {
            noteGapUpTo(skipping ? turn() : 0);
        }
        noteIf(!commands.isEmpty(), UnverifiedPart.Part.COMMANDS, turn());
        noteIf(!bookmark.equals(ResumePoint.NONE), UnverifiedPart.Part.BOOKMARK, turn());
        noteIf(torn, UnverifiedPart.Part.TORN_LINE, turn());
        noteIf(!header.series().equals(Series.START), UnverifiedPart.Part.SERIES, 1);
        // With no keyframe at all, the seed still gives the opening.
        RecordedTurn current = latest == null
                ? Recording.opening(header).current()
                : new RecordedTurn(latest, List.copyOf(commands), null);
        return new LoadedSave(
                label,
                new Recording(header, List.copyOf(finished), current),
                bookmark,
                List.copyOf(damage),
                unchecked.toList(),
                torn,
                intactBytes,
                latest != null && !skipping);
    }

    /** A restart voids the turn's commands. Returns false if it is refused, because it changes the turn's state. */
    private boolean restart(int line, Keyframe repeated, HashedKeyframe hashed) {
        Optional<StateDifference> change = StateDifference.between(hashed.keyframe(), repeated);
        if (change.isPresent()) {
            String cause = "it restarts the turn with another " + change.get().field();
            skip(new DamagedLine(line, turn(), cause, DamagedLine.Effect.TURN_LOST, change.get()));
            return false;
        }
        // The game writes the hash of no commands here, but an exact copy of the repeated line is as true.
        checkHashes(line, turn(), hashed, hashed.commandsHash().equals(latestCommandsHash) ? null : List.of());
        noteIf(!commands.isEmpty(), UnverifiedPart.Part.VOIDED_COMMANDS, turn());
        return true;
    }

    private void finishTurn(int line, Keyframe start, HashedKeyframe end) {
        finished.add(new RecordedTurn(start, List.copyOf(commands), end));
        int simulation = end.keyframe().simulation();
        // A game that takes up another simulation's save restarts the turn first, so no turn has two.
        if (simulation != start.simulation()) {
            keepEdited(
                    line,
                    start.turn(),
                    "is from another simulation than the start of its turn",
                    new StateDifference("simulation", String.valueOf(simulation), String.valueOf(start.simulation())));
        }
        checkHashes(line, start.turn(), end, commands);
    }

    /** {@code leadingCommands} is null where the commands that led to the keyframe are lost, or checked already. */
    private void checkHashes(int line, int turn, HashedKeyframe recorded, @Nullable List<Command> leadingCommands) {
        if (recorded.keyframe().simulation() != Match.SIMULATION) {
            unchecked.add(UnverifiedPart.Part.HASHES, turn);
            return;
        }
        String hash = recorded.keyframe().hash();
        String commandsHash =
                leadingCommands == null ? recorded.commandsHash() : HashedKeyframe.hashOf(leadingCommands);
        if (!hash.equals(recorded.hash())) {
            keepEdited(line, turn, "does not match its hash", new StateDifference("hash", recorded.hash(), hash));
        } else if (!commandsHash.equals(recorded.commandsHash())) {
            keepEdited(
                    line,
                    turn,
                    "does not match the commands before it",
                    new StateDifference("commands_hash", recorded.commandsHash(), commandsHash));
        }
    }

    private void keepEdited(int line, int turn, String cause, StateDifference difference) {
        damage.add(new DamagedLine(line, turn, cause, DamagedLine.Effect.KEYFRAME_KEPT, difference));
    }

    private void skip(DamagedLine first) {
        if (!skipping) {
            damage.add(first);
        }
        skipping = true;
        bookmark = ResumePoint.NONE;
    }

    private void noteGapUpTo(int lastTurn) {
        noteIf(latest == null, UnverifiedPart.Part.OPENING, 1);
        if (lastTurn >= turn()) {
            unchecked.add(UnverifiedPart.Part.GAP, turn(), lastTurn);
        }
    }

    private void noteIf(boolean applies, UnverifiedPart.Part part, int turn) {
        if (applies) {
            unchecked.add(part, turn);
        }
    }

    private void requireUnfinished() throws BadInputException {
        if (isOver()) {
            throw new BadInputException("the match is already over");
        }
    }

    private boolean isOver() {
        return latest != null && latest.outcome() != null;
    }

    /** The turn under way, or the last turn once the match is over. */
    private int turn() {
        return latest == null ? 1 : Math.max(1, latest.turn() - (isOver() ? 1 : 0));
    }
}
