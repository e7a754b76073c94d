package darkstar.core.solo;

import darkstar.core.ballistics.MotionSystem;
import darkstar.core.components.PilotState;
import darkstar.core.content.ShipGun;
import darkstar.core.match.Command;
import darkstar.core.match.FieldView;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.match.Refusal;
import darkstar.core.stage.Stage;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Outcome;
import darkstar.core.state.Pilot;
import darkstar.core.state.Side;
import darkstar.core.state.Star;
import darkstar.core.state.TurnRecap;
import darkstar.core.turn.AbstractPilotedTurn;
import darkstar.core.turn.TurnWorld;
import darkstar.danmaku.Body;
import darkstar.ecs.Schedule;
import darkstar.ecs.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One wave or phase of a solo stage. */
public final class StageWaveTurn extends AbstractPilotedTurn {
    private final Keyframe start;
    private final Stage stage;
    private final StageActState state;
    private final StageScriptRunner script;
    private final BoltGun gun;
    private final StageBombs bombs;
    private final Schedule systems;
    private final StageView view;

    StageWaveTurn(TurnWorld entities, Stage stage) {
        super(entities);
        this.stage = stage;
        World world = entities.world;
        start = entities.start;
        state = new StageActState(entities, stage);
        PickupSimulation pickups = new PickupSimulation(state);
        DroneSimulation drones = new DroneSimulation(state, pickups);
        BossSimulation bosses = new BossSimulation(state);
        BoltSimulation bolts = new BoltSimulation(state, drones, bosses);
        script = new StageScriptRunner(state, drones, bosses, pickups);
        gun = new BoltGun(state, Side.P1.of(entities.setup.ships()).gunOrPlain(), bolts);
        bombs = new StageBombs(state, drones, bosses);
        view = new StageView(state, script.announcements, drones, bosses, gun, bolts, pickups);
        systems = new Schedule(
                world,
                new ShipLaneMovementSystem(world, entities.ships),
                script::runDueInstructions,
                bombs::explode,
                drones::flyAndFire,
                bosses::fly,
                gun::fire,
                gun.kind == ShipGun.SEEKERS ? bolts::seek : () -> {},
                bolts::fly,
                state::wipeBulletsIfDue,
                entities.bulletObstacles,
                entities.barrages::flyBullets,
                bombs::refillAfterALostLife,
                new MotionSystem(world.query(Body.COMPONENT, PilotState.COMPONENT)),
                pickups::drift,
                state::countTick);
    }

    @Override
    protected Schedule systems() {
        return systems;
    }

    @Override
    protected @Nullable Refusal judgeOwnCommand(Command command, Pilot active) {
        if (command instanceof Command.Bomb) {
            return bombs.judge();
        }
        return command instanceof Command.Trigger ? null : Refusal.WRONG_GAME;
    }

    @Override
    protected void obeyOwnCommand(Command command) {
        if (command instanceof Command.Trigger trigger) {
            gun.triggerHeld = trigger.held();
        } else if (command instanceof Command.Bomb) {
            bombs.light();
        }
    }

    @Override
    public int shotsLeft() {
        return 0;
    }

    @Override
    public FieldView field() {
        return view;
    }

    @Override
    public boolean isDone() {
        return phase == Phase.ACTING && (state.ship.hull() == 0 || isCleared() || ticks() >= state.act.ticks());
    }

    @Override
    public Keyframe next(Keyframe left) {
        Pilot pilot = left.pilot(Side.P1);
        boolean lost = pilot.hull() == 0;
        boolean won = !lost && start.turn() == stage.turns();
        boolean implodes = won && stage.actIndex(start.turn()) == stage.acts().size() - 1;
        boolean unhurt =
                pilot.tally().bulletDamage() == start.pilot(Side.P1).tally().bulletDamage();
        int bonus = lost
                ? 0
                : StageScoring.bonus(isCleared(), unhurt)
                        + (won ? StageScoring.forTheWin(pilot.hull(), state.bombs) : 0);
        boolean pulses = implodes || (!lost && state.act.isPhase());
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
                lost ? new Outcome(Side.P2, false) : won ? new Outcome(Side.P1, implodes) : null,
                state.run(bonus));
    }

    private boolean isCleared() {
        return state.act.isPhase() ? state.health() == 0 : script.isFinished();
    }
}
