package darkstar.core.match;

import darkstar.core.content.Weapon;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Pilot;
import darkstar.core.state.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A match of any {@link Mode}. It changes only by commands: {@link #submit} one, then {@link #step} while it {@link #isBusy}. */
public final class Match {
    /**
     * The simulation's version. Raise it only as a last resort, when correcting a wrong result makes old commands end
     * differently.
     */
    public static final int SIMULATION = 1;

    private final Setup setup;
    private final List<Consumer<Event>> listeners = new ArrayList<>();
    /** Snapshots of the pilots, kept until the next change since a frame asks for them many times. */
    private final @Nullable Pilot[] pilots = new Pilot[2];

    /** True within a command or a tick, when listeners may ask for a pilot that is about to change again. */
    private boolean changing;

    private Keyframe keyframe;
    private Turn turn;

    public Match(Setup setup) {
        this(setup, setup.opening());
    }

    /** Resumes a match from the start of a turn. */
    public Match(Setup setup, Keyframe keyframe) {
        this.setup = setup;
        this.keyframe = keyframe;
        turn = setup.mode().startTurn(setup, keyframe, this::announce);
    }

    /** Listeners hear events in the middle of a tick, so they must not submit commands. */
    public void listen(Consumer<Event> listener) {
        listeners.add(listener);
    }

    /** Why a command would be refused now, if it would. */
    public Optional<Refusal> check(Command command) {
        boolean begins = command instanceof Command.Begin;
        if (phase() == Phase.OVER) {
            return Optional.of(Refusal.MATCH_OVER);
        }
        if (isBusy()) {
            return Optional.of(Refusal.BUSY);
        }
        if (command instanceof Command.Pick pick) {
            return draft().filter(draft -> draft.allows(pick.place())).isPresent()
                    ? Optional.empty()
                    : Optional.of(Refusal.NO_SUCH_PICK);
        }
        if (phase() == Phase.HAND_OVER) {
            return begins ? Optional.empty() : Optional.of(Refusal.NOT_BEGUN);
        }
        return Optional.ofNullable(begins ? Refusal.ALREADY_BEGUN : turn.judge(command, pilot(active())));
    }

    /** Starts a command. A refused one changes nothing. */
    public Optional<Refusal> submit(Command command) {
        Optional<Refusal> refusal = check(command);
        if (refusal.isEmpty()) {
            changing = true;
            turn.obey(command);
            settle();
        }
        return refusal;
    }

    /** Submits a command and runs it to its end. */
    public Optional<Refusal> play(Command command) {
        Optional<Refusal> refusal = submit(command);
        while (refusal.isEmpty() && isBusy()) {
            step();
        }
        return refusal;
    }

    /** Whether the last command has ticks left to run. */
    public boolean isBusy() {
        return turn.isBusy();
    }

    /** Runs one tick of the current command, if it has one left. */
    public void step() {
        if (isBusy()) {
            changing = true;
            turn.tick();
            settle();
        }
    }

    public Setup setup() {
        return setup;
    }

    /** The state at the start of this turn, or at the end of the match. */
    public Keyframe keyframe() {
        return keyframe;
    }

    public Phase phase() {
        return turn.phase();
    }

    public Side active() {
        return keyframe.active();
    }

    /** The draft, until the first turn begins, if the rules leave it to the pilots. It may be over. */
    public Optional<Draft> draft() {
        return turn.draft();
    }

    /** Who gives the next command: the pilot who is to pick, during a draft, and otherwise the active one. */
    public Side commander() {
        return draft().filter(draft -> !draft.isOver()).map(Draft::picker).orElse(active());
    }

    /** Ticks since this turn began. */
    public int turnTicks() {
        return turn.ticks();
    }

    /** A pilot as of this tick. */
    public Pilot pilot(Side side) {
        Pilot known = pilots[side.index()];
        if (known == null || changing) {
            known = turn.pilot(side);
            pilots[side.index()] = changing ? null : known;
        }
        return known;
    }

    public ShipStats loadout(Side side) {
        return turn.loadout(side);
    }

    public int shotsLeft() {
        return turn.shotsLeft();
    }

    /** The active pilot's weapons: any that is dealt for the next shot, and then each kind in the hold. */
    public List<Weapon> weapons() {
        return turn.weapons();
    }

    /** Whether a shell is waiting for a press. Time then passes only by {@link Command.Coast}. */
    public boolean awaitsPress() {
        return turn.awaitsPress();
    }

    /** The field as of this tick. The view is valid until the turn ends. */
    public FieldView field() {
        return turn.field();
    }

    private void settle() {
        handOverIfDone();
        Arrays.fill(pilots, null);
        changing = false;
    }

    private void handOverIfDone() {
        if (turn.isDone()) {
            Keyframe left = turn.snapshot();
            keyframe = turn.next(left);
            turn = setup.mode().startTurn(setup, keyframe, this::announce);
            announce(new Event.TurnEnded(left, keyframe));
        }
    }

    private void announce(Event event) {
        for (Consumer<Event> listener : listeners) {
            listener.accept(event);
        }
    }
}
