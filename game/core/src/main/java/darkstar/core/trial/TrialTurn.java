package darkstar.core.trial;

import darkstar.core.ballistics.Ballistics;
import darkstar.core.ballistics.MotionSystem;
import darkstar.core.components.PilotState;
import darkstar.core.components.TrialTarget;
import darkstar.core.match.Command;
import darkstar.core.match.FieldView;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.match.Refusal;
import darkstar.core.rules.Rules;
import darkstar.core.salvage.BlastSystem;
import darkstar.core.salvage.RockEntities;
import darkstar.core.salvage.ShipRockCollisionSystem;
import darkstar.core.ship.Ship;
import darkstar.core.ship.ThrustSystem;
import darkstar.core.ship.WormholeTravelSystem;
import darkstar.core.star.StarTouchSystem;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Outcome;
import darkstar.core.state.Pilot;
import darkstar.core.state.Side;
import darkstar.core.state.TurnRecap;
import darkstar.core.turn.AbstractPilotedTurn;
import darkstar.core.turn.TurnWorld;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Query;
import darkstar.ecs.Schedule;
import darkstar.ecs.World;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The one turn of an attempt at a trial. */
final class TrialTurn extends AbstractPilotedTurn {
    private final Ship ship;
    private final Query targets;
    private final BlastSystem blasts;
    private final Schedule systems;
    private final TrialView view;

    /** Where the nearest target was after the last tick that had one. */
    private Vec3 nearestTarget;

    private boolean givenUp;

    TrialTurn(TurnWorld entities, List<Integer> serials) {
        super(entities);
        World world = entities.world;
        Rules rules = entities.setup.rules();
        Ballistics ballistics = entities.ballistics;
        ship = entities.ships.active();
        LongStream.of(RockEntities.query(world).entities())
                .filter(rock -> serials.contains(world.get(rock, Body.SERIAL)))
                .forEach(rock -> world.add(rock, TrialTarget.COMPONENT));
        targets = world.query(TrialTarget.COMPONENT);
        nearestTarget = entities.start.pilot(Side.P2).position();
        blasts = new BlastSystem(world, rules.rocks(), entities.ships, entities.rocks, entities.events);
        view = new TrialView(entities, serials);
        Query ships = world.query(Body.COMPONENT, PilotState.COMPONENT);
        systems = new Schedule(
                world,
                new ThrustSystem(world, entities.ships),
                ballistics.reverseOrbits(),
                ballistics.steerOrbits(),
                entities.bulletObstacles,
                ballistics.gatherBodies(),
                ballistics.applyGravity(),
                ballistics.flyShells(),
                entities.barrages::flyBullets,
                new ShipRockCollisionSystem(world, ships, entities.ships, entities.rocks, rules.rocks()),
                blasts,
                new MotionSystem(ships),
                new WormholeTravelSystem(world, entities.ships),
                ballistics.moveOrbiting(),
                new StarTouchSystem(world, rules, entities.ships),
                this::findNearestTarget);
        findNearestTarget();
    }

    @Override
    protected Schedule systems() {
        return systems;
    }

    /** The second side has no ship. It stands at the nearest target, since cameras and the aim guide measure by it. */
    @Override
    public Pilot pilot(Side side) {
        if (side == Side.P1) {
            return super.pilot(side);
        }
        Pilot absent = super.pilot(side);
        return absent.carriedTo(nearestTarget, absent.aim());
    }

    @Override
    protected @Nullable Refusal judgeOwnCommand(Command command, Pilot active) {
        Rules.Shell rules = entities.setup.rules().shell();
        if (command instanceof Command.TakeAim aim) {
            return aim.aim().isLegal(rules) ? null : Refusal.OUT_OF_RANGE;
        } else if (command instanceof Command.EndTurn) {
            return null;
        } else if (!(command instanceof Command.Fire fire) || fire.barrage() != null) {
            return Refusal.WRONG_GAME;
        } else if (fire.weapon() != null && !active.weapons().contains(fire.weapon())) {
            return Refusal.NO_SUCH_WEAPON;
        } else {
            return !fire.aim().isLegal(rules) ? Refusal.OUT_OF_RANGE : shotsLeft() <= 0 ? Refusal.NO_SHOTS : null;
        }
    }

    @Override
    protected void obeyOwnCommand(Command command) {
        if (command instanceof Command.Begin) {
            entities.barrages.begin();
        } else if (command instanceof Command.TakeAim aim) {
            ship.takeAim(aim.aim());
        } else if (command instanceof Command.Fire fire) {
            entities.launcher.fire(fire);
        } else if (command instanceof Command.EndTurn) {
            givenUp = true;
        }
    }

    @Override
    protected boolean isSettling() {
        return blasts.isCountingDown();
    }

    @Override
    public boolean isDone() {
        if (phase != Phase.ACTING || (ship.hull() > 0 && isSettling())) {
            return false;
        }
        return givenUp
                || ship.hull() == 0
                || (targets.count() == 0 ? !view.isUnderFire() : shotsLeft() <= 0 && !view.isShellInFlight());
    }

    @Override
    public Keyframe next(Keyframe left) {
        boolean solved = !givenUp && ship.hull() > 0 && targets.count() == 0;
        return new Keyframe(
                Match.SIMULATION,
                left.turn() + 1,
                Side.P1,
                left.ticks(),
                left.star(),
                List.of(left.pilot(Side.P1), pilot(Side.P2)),
                left.rocks(),
                left.scrap(),
                left.nextSerial(),
                TurnRecap.NONE,
                new Outcome(solved ? Side.P1 : Side.P2, false),
                null,
                left.layout(),
                left.devices(),
                null);
    }

    @Override
    public int shotsLeft() {
        return entities.launcher.shotsLeft();
    }

    @Override
    public FieldView field() {
        return view;
    }

    private void findNearestTarget() {
        nearestTarget = TrialTarget.nearest(entities.world, ship.position()).orElse(nearestTarget);
    }
}
