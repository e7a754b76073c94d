package darkstar.core.match;

import darkstar.core.state.Keyframe;
import darkstar.danmaku.Body;
import darkstar.ecs.Schedule;
import java.util.function.Consumer;

/** One pilot's go in a duel. */
final class DuelTurn extends Turn {
    private final Schedule systems;

    DuelTurn(Setup setup, Keyframe start, Consumer<Event> events) {
        super(setup, start, events);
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
                arena::collectScrap,
                this::stopThePilot);
    }

    @Override
    void act(Command command) {
        Ship ship = arena.active();
        if (command instanceof Command.Begin) {
            siege.open();
            arena.collectScrap();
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

    @Override
    void runSystems() {
        systems.run();
    }

    @Override
    boolean isDone() {
        boolean wrecked = arena.active().hull() == 0 || arena.waiting().hull() == 0;
        return (wrecked && phase != Phase.OVER)
                || (phase == Phase.RUNNING_OUT && !gun.isShellInFlight() && !siege.isOn());
    }

    @Override
    Keyframe next(Keyframe left) {
        return HandOver.after(setup, start, left, gun.hasHitStar());
    }

    /** Once they have hit the star, or this tick is the last of their time. */
    private void stopThePilot() {
        if (phase == Phase.ACTING && gun.hasHitStar()) {
            phase = Phase.RUNNING_OUT;
        } else if (phase == Phase.ACTING
                && ticks() + 1 >= Body.ticks(arena.rules.turn().seconds())) {
            phase = Phase.RUNNING_OUT;
            arena.events.accept(new Event.OutOfTime(start.active()));
        }
    }
}
