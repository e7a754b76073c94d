package darkstar.core.save;

import darkstar.core.content.Json;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.match.Setup;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A recorded turn as one more source of commands. It starts from the turn's own keyframe, so its cost is that of one turn. */
public final class Playback {
    private final RecordedTurn turn;
    private final Match match;
    private int next;
    private int tick;
    private int lastCommandTick;
    private int firstRefused = -1;

    public Playback(Setup setup, RecordedTurn turn) {
        this.turn = turn;
        match = new Match(setup, turn.start());
    }

    /** How many of a turn's commands can be played before one is refused or the turn is over. */
    static int legalCommands(Setup setup, RecordedTurn turn) {
        Playback playback = new Playback(setup, turn);
        playback.runTo(Integer.MAX_VALUE);
        return playback.firstRefused >= 0 ? playback.firstRefused : playback.next;
    }

    public Match match() {
        return match;
    }

    public RecordedTurn turn() {
        return turn;
    }

    /** Ticks played so far. */
    public int tick() {
        return tick;
    }

    /** The commands that have been started. The last may have ticks left to run. */
    List<Command> submitted() {
        return turn.commands().subList(0, next);
    }

    /** Ticks played since the last command was started. */
    int ticksOfLastCommand() {
        return tick - lastCommandTick;
    }

    /** Plays one tick, after any commands that take no time. Returns false if the turn had none left. */
    public boolean step() {
        while (!match.isBusy() && !isOver()) {
            submitNext();
        }
        if (!match.isBusy()) {
            return false;
        }
        match.step();
        tick++;
        return true;
    }

    /** Plays on until this tick, or the end. At tick 0 the turn has begun, so a barrage is there to see. */
    public void runTo(int target) {
        while (match.phase() == Phase.HAND_OVER && !isOver()) {
            submitNext();
        }
        while (tick < target && !isOver()) {
            step();
        }
    }

    public boolean isOver() {
        return hasHandedOver() || (next == turn.commands().size() && !match.isBusy());
    }

    /** The shot that is about to be fired, if nothing else takes time first. */
    public Optional<Command.Fire> comingShot() {
        return (match.isBusy() || isOver()
                        ? Stream.<Command>empty()
                        : turn.commands().subList(next, turn.commands().size()).stream())
                .filter(command -> command instanceof Command.Fire
                        || command instanceof Command.Fly
                        || command instanceof Command.Wait
                        || command instanceof Command.Coast
                        || command instanceof Command.Press)
                .findFirst()
                .filter(Command.Fire.class::isInstance)
                .map(Command.Fire.class::cast);
    }

    /** Whether the pilot is only waiting, with nothing in flight. */
    public boolean isDeadTime() {
        return match.isBusy()
                && turn.commands().get(next - 1) instanceof Command.Wait
                && match.field().fireAxis().isEmpty();
    }

    /** Once it is over: how the turn came out differently from the record, if it did. */
    public Optional<StateDifference> difference() {
        HashedKeyframe end = turn.end();
        if (firstRefused >= 0 || next < turn.commands().size()) {
            int index = firstRefused >= 0 ? firstRefused : next;
            return Optional.of(new StateDifference(
                    "commands[" + index + "]", Json.write(turn.commands().get(index)), "refused"));
        }
        if (end == null) {
            return Optional.empty();
        }
        return hasHandedOver()
                ? StateDifference.between(end.keyframe(), match.keyframe())
                : Optional.of(new StateDifference("turn", "an end", "no end"));
    }

    private boolean hasHandedOver() {
        return match.keyframe().turn() != turn.number();
    }

    /** A refused command is skipped, since after a change to the simulation the rest may still be worth watching. */
    private void submitNext() {
        lastCommandTick = tick;
        if (match.submit(turn.commands().get(next++)).isPresent() && firstRefused < 0) {
            firstRefused = next - 1;
        }
    }
}
