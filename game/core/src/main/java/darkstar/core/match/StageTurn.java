package darkstar.core.match;

import darkstar.core.stage.Stage;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Outcome;
import darkstar.core.state.Pilot;
import darkstar.core.state.Side;
import darkstar.core.state.Star;
import darkstar.core.state.TurnRecap;
import darkstar.ecs.Schedule;
import java.util.List;
import java.util.function.Consumer;

/** One wave or phase of a solo stage. The first pilot plays every turn, and the second is the star, which has no ship. */
final class StageTurn extends Turn {
    final StageView stageView;

    private final Stage stage;
    private final Assault assault;
    private final Prompter prompter;
    private final Bolts bolts;
    private final Schedule systems;

    StageTurn(Setup setup, Stage stage, Keyframe start, Consumer<Event> events) {
        super(setup, start, events);
        this.stage = stage;
        assault = new Assault(arena, siege.bullets, stage, start, setup.seed());
        Pickups pickups = new Pickups(assault);
        Drones drones = new Drones(assault, pickups);
        prompter = new Prompter(assault, drones, pickups);
        bolts = new Bolts(assault, drones);
        stageView = new StageView(assault, prompter, drones, bolts, pickups);
        systems = new Schedule(
                arena.world,
                () -> flight.steerWithin(Lane.HALF_WIDTH, Lane.HALF_HEIGHT),
                prompter::giveCues,
                drones::flyAndFire,
                bolts::fire,
                bolts::fly,
                arena::gatherObstacles,
                siege::flyBullets,
                arena::moveShipsAndRocks,
                pickups::drift,
                assault::countTick);
    }

    @Override
    void act(Command command) {
        if (command instanceof Command.Trigger trigger) {
            bolts.triggerHeld = trigger.held();
        }
    }

    @Override
    void runSystems() {
        systems.run();
    }

    @Override
    boolean isDone() {
        return phase == Phase.ACTING && (arena.active().hull() == 0 || isCleared() || ticks() >= assault.act.ticks());
    }

    @Override
    Keyframe next(Keyframe left) {
        Pilot pilot = left.pilot(Side.P1);
        boolean lost = pilot.hull() == 0;
        boolean won = !lost && start.turn() == stage.acts().size();
        boolean unhurt =
                pilot.tally().bulletDamage() == start.pilot(Side.P1).tally().bulletDamage();
        int bonus = lost ? 0 : Points.bonus(isCleared(), unhurt, won ? pilot.hull() : 0);
        boolean pulses = won || (!lost && assault.act.isPhase());
        Star star = left.star();
        return new Keyframe(
                Match.SIMULATION,
                left.turn() + 1,
                Side.P1,
                left.ticks(),
                new Star(star.radius(), star.arenaRadius(), star.pulses() + (pulses ? 1 : 0), 0),
                left.pilots(),
                List.of(),
                List.of(),
                left.nextSerial(),
                pulses ? new TurnRecap(0, 0, 0, TurnRecap.Pulse.SHOT, 0) : TurnRecap.NONE,
                lost ? new Outcome(Side.P2, false) : won ? new Outcome(Side.P1, true) : null,
                assault.run(bonus));
    }

    private boolean isCleared() {
        return assault.act.isPhase() ? assault.health() == 0 : prompter.isFinished();
    }
}
