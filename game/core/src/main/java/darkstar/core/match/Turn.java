package darkstar.core.match;

import darkstar.core.state.Keyframe;
import darkstar.core.state.Side;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Schedule;
import java.util.function.Consumer;

/** One pilot's go: its world, its systems and its clock. */
final class Turn {
    final Arena arena;
    final Gun gun;
    final FieldView view;

    private final Setup setup;
    private final Keyframe start;
    private final Flight flight;
    private final Siege siege;
    private final Schedule systems;
    private Phase phase;
    private int ticks;

    /** What is left of a command to fly or wait. */
    private int orderedTicks;

    Turn(Setup setup, Keyframe start, Consumer<Event> events) {
        this.setup = setup;
        this.start = start;
        phase = start.outcome() == null ? Phase.HAND_OVER : Phase.OVER;
        arena = new Arena(setup.rules(), start, events);
        flight = new Flight(arena);
        gun = new Gun(arena, start.turn() == 1);
        siege = new Siege(arena, setup, start);
        view = new FieldView(arena, gun, siege);
        systems = new Schedule(
                arena.world,
                flight::steerAndBurnFuel,
                arena.rocks::followOrbits,
                arena::gatherObstacles,
                gun::flyShell,
                siege::flyBullets,
                () -> flight.breakRockOn(arena.active()),
                () -> flight.breakRockOn(arena.waiting()),
                arena::moveShipsAndRocks,
                flight::bounceOffStar,
                arena::collectScrap);
    }

    /** Starts a command that the referee has passed. */
    void obey(Command command) {
        Ship ship = arena.active();
        if (command instanceof Command.Begin) {
            phase = Phase.ACTING;
            arena.events.accept(new Event.TurnBegan(ship.side));
            siege.open();
            arena.collectScrap();
        } else if (command instanceof Command.Fly fly) {
            flight.setThrust(fly.thrust());
            orderedTicks = fly.ticks();
        } else if (command instanceof Command.Wait wait) {
            orderedTicks = wait.ticks();
        } else if (command instanceof Command.TakeAim aim) {
            ship.takeAim(aim.aim());
        } else if (command instanceof Command.Fire fire) {
            gun.fire(fire.aim(), fire.barrage());
        } else if (command instanceof Command.Buy buy) {
            Shop.sell(arena.rules, ship, buy.upgrade());
            arena.events.accept(new Event.Bought(ship.side, buy.upgrade().toString()));
            arena.collectScrap();
        } else if (command instanceof Command.BuyBarrage buy) {
            Shop.sell(arena.rules, ship, setup.barrage(buy.barrage()).orElseThrow());
            arena.events.accept(new Event.Bought(ship.side, buy.barrage()));
        } else if (command instanceof Command.EndTurn) {
            phase = Phase.RUNNING_OUT;
        }
    }

    void tick() {
        systems.run();
        ticks++;
        if (phase == Phase.ACTING && gun.hasHitStar()) {
            phase = Phase.RUNNING_OUT;
        } else if (phase == Phase.ACTING
                && ticks >= Body.ticks(arena.rules.turn().seconds())) {
            phase = Phase.RUNNING_OUT;
            arena.events.accept(new Event.OutOfTime(start.active()));
        }
        orderedTicks--;
        if (orderedTicks <= 0 || phase != Phase.ACTING || flight.isStranded()) {
            orderedTicks = 0;
            flight.setThrust(Vec3.ZERO);
        }
    }

    boolean isBusy() {
        return orderedTicks > 0 || gun.isShellInFlight() || phase == Phase.RUNNING_OUT;
    }

    boolean isDone() {
        boolean wrecked = arena.active().hull() == 0 || arena.waiting().hull() == 0;
        return (wrecked && phase != Phase.OVER)
                || (phase == Phase.RUNNING_OUT && !gun.isShellInFlight() && !siege.isOn());
    }

    Phase phase() {
        return phase;
    }

    int ticks() {
        return ticks;
    }

    /** The field as it stands, without what is in flight. */
    Keyframe snapshot() {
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
                null);
    }
}
