package darkstar.core.match;

import darkstar.core.stage.Stage;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import java.util.function.Consumer;

/** One go at the controls: its world, its clock, and the orders to fly and wait that every kind of turn takes. */
abstract sealed class Turn permits DuelTurn, StageTurn {
    final Setup setup;
    final Keyframe start;
    final Arena arena;
    final Flight flight;
    final Gun gun;
    final Siege siege;
    final FieldView view;

    Phase phase;
    private int ticks;

    /** What is left of a command to fly or wait. */
    private int orderedTicks;

    Turn(Setup setup, Keyframe start, Consumer<Event> events) {
        this.setup = setup;
        this.start = start;
        phase = start.outcome() == null ? Phase.HAND_OVER : Phase.OVER;
        arena = new Arena(setup, start, events);
        flight = new Flight(arena);
        gun = new Gun(arena, start.turn() == 1);
        siege = new Siege(arena, setup, start);
        view = new FieldView(arena, gun, siege);
    }

    static Turn of(Setup setup, Keyframe start, Consumer<Event> events) {
        Stage stage = setup.stage();
        return stage == null ? new DuelTurn(setup, start, events) : new StageTurn(setup, stage, start, events);
    }

    /** Starts a command that the referee has passed. */
    final void obey(Command command) {
        if (command instanceof Command.Begin) {
            phase = Phase.ACTING;
            arena.events.accept(new Event.TurnBegan(start.active()));
        } else if (command instanceof Command.Fly fly) {
            flight.setThrust(fly.thrust());
            orderedTicks = fly.ticks();
        } else if (command instanceof Command.Wait wait) {
            orderedTicks = wait.ticks();
        }
        act(command);
    }

    final void tick() {
        runSystems();
        ticks++;
        orderedTicks--;
        if (orderedTicks <= 0 || phase != Phase.ACTING || flight.isStranded()) {
            orderedTicks = 0;
            flight.setThrust(Vec3.ZERO);
        }
    }

    final boolean isBusy() {
        return orderedTicks > 0 || gun.isShellInFlight() || phase == Phase.RUNNING_OUT;
    }

    /** Those that are complete. */
    final int ticks() {
        return ticks;
    }

    /** The field as it stands, without what is in flight. */
    final Keyframe snapshot() {
        return new Keyframe(
                Match.SIMULATION,
                start.turn(),
                start.active(),
                start.ticks() + ticks,
                start.star(),
                Side.both(side -> arena.ship(side).snapshot()),
                arena.rocks.snapshot(),
                arena.salvage.snapshot(),
                arena.nextSerial(),
                start.recap(),
                null,
                start.run());
    }

    /** Does whatever a command means in this kind of turn alone. */
    abstract void act(Command command);

    abstract void runSystems();

    abstract boolean isDone();

    /** The keyframe that follows, given the {@link #snapshot} of its end. */
    abstract Keyframe next(Keyframe left);
}
