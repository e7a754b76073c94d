package darkstar.core.save;

import darkstar.core.match.Command;
import darkstar.core.match.Match;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A new match that branches from a moment of a recording.
 *
 * @param undoneShot the shot that was in flight at that moment, which is not yet fired in the new match; otherwise null
 */
public record TakeOver(Recording branch, Command.@Nullable Fire undoneShot) {
    /** Branches at a tick of one of {@link Recording#turns}, or just before the shot that is then in flight was fired. */
    public static TakeOver at(Recording recording, RecordedTurn turn, int tick) {
        Playback playback = new Playback(recording.header().setup(), turn);
        playback.runTo(tick);
        Match match = playback.match();
        HashedKeyframe end = turn.end();
        boolean handedOver = match.keyframe().turn() != turn.number();
        if (handedOver && end != null && end.keyframe().outcome() == null) {
            return new TakeOver(recording.takenOverAt(end.keyframe(), List.of()), null);
        }
        List<Command> played = new ArrayList<>(playback.submitted());
        Command last = played.isEmpty() ? null : played.get(played.size() - 1);
        boolean running = match.isBusy() || handedOver;
        boolean shooting = match.field().isShellInFlight() || (running && isPartOfAShot(last));
        int shot = IntStream.range(0, played.size())
                .filter(i -> shooting && played.get(i) instanceof Command.Fire)
                .max()
                .orElse(-1);
        Command.Fire undone = shot < 0 ? null : (Command.Fire) played.get(shot);
        if (undone != null) {
            played.subList(shot, played.size()).clear();
            played.add(new Command.TakeAim(undone.aim()));
        } else if (running && last != null) {
            played.remove(played.size() - 1);
            // A command that ended the match is dropped whole, so that there is something left to play.
            cutShort(last, handedOver ? 0 : playback.ticksOfLastCommand()).ifPresent(played::add);
        }
        return new TakeOver(recording.takenOverAt(turn.start(), List.copyOf(played)), undone);
    }

    private static boolean isPartOfAShot(@Nullable Command command) {
        return command instanceof Command.Fire || command instanceof Command.Press || command instanceof Command.Coast;
    }

    /** The first ticks of a command. Bullets fly on after a turn is ended just as they do while its pilot waits. */
    private static Optional<Command> cutShort(Command command, int ticks) {
        if (ticks == 0) {
            return Optional.empty();
        }
        return Optional.of(
                command instanceof Command.Fly fly
                        ? new Command.Fly(fly.thrust(), Math.min(fly.ticks(), ticks))
                        : new Command.Wait(ticks));
    }
}
