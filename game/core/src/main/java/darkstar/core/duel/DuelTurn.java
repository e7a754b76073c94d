package darkstar.core.duel;

import darkstar.core.ballistics.Ballistics;
import darkstar.core.ballistics.MotionSystem;
import darkstar.core.components.ActiveShip;
import darkstar.core.components.PilotState;
import darkstar.core.content.Munition;
import darkstar.core.content.ShipTraits;
import darkstar.core.match.Command;
import darkstar.core.match.Draft;
import darkstar.core.match.Event;
import darkstar.core.match.FieldView;
import darkstar.core.match.Phase;
import darkstar.core.match.Refusal;
import darkstar.core.rules.Rules;
import darkstar.core.salvage.BlastSystem;
import darkstar.core.salvage.ScrapCollectionSystem;
import darkstar.core.salvage.ShipRockCollisionSystem;
import darkstar.core.salvage.Shop;
import darkstar.core.ship.Ship;
import darkstar.core.ship.ShipEntities;
import darkstar.core.ship.ThrustSystem;
import darkstar.core.ship.WormholeTravelSystem;
import darkstar.core.star.StarTouchSystem;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Pilot;
import darkstar.core.state.Side;
import darkstar.core.supply.DraftPickHandler;
import darkstar.core.turn.AbstractPilotedTurn;
import darkstar.core.turn.TurnWorld;
import darkstar.core.turn.WorldFieldView;
import darkstar.core.weapon.ShellLauncher;
import darkstar.danmaku.Body;
import darkstar.ecs.Query;
import darkstar.ecs.Schedule;
import darkstar.ecs.World;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One pilot's turn in a duel. */
final class DuelTurn extends AbstractPilotedTurn {
    private final Rules rules;
    private final Ship ship;
    private final Ship rival;
    private final ShellLauncher launcher;
    private final DuelCommandValidator referee;
    private final DraftPickHandler picks;
    private final Runnable collectScrap;
    private final BlastSystem blasts;
    private final Schedule systems;
    private final WorldFieldView view;

    private @Nullable Side conceder;

    DuelTurn(TurnWorld entities) {
        super(entities);
        World world = entities.world;
        ShipEntities ships = entities.ships;
        Ballistics ballistics = entities.ballistics;
        rules = entities.setup.rules();
        ship = ships.active();
        rival = ships.of(ship.side.rival()).orElseThrow();
        launcher = entities.launcher;
        referee = new DuelCommandValidator(
                entities.setup, entities.start.star(), ship, rival, launcher, entities.barrages.bullets);
        picks = new DraftPickHandler(entities.setup, entities.start, ships, entities.events);
        collectScrap = new ScrapCollectionSystem(world, ship, entities.events);
        blasts = new BlastSystem(world, rules.rocks(), ships, entities.rocks, entities.events);
        view = new WorldFieldView(entities);
        Query everyShip = world.query(Body.COMPONENT, PilotState.COMPONENT);
        systems = new Schedule(
                world,
                new ThrustSystem(world, ships),
                ballistics.reverseOrbits(),
                ballistics.steerOrbits(),
                entities.bulletObstacles,
                ballistics.gatherBodies(),
                ballistics.applyGravity(),
                ballistics.measureTricks(),
                entities.crates,
                ballistics.flyShells(),
                entities.barrages::flyBullets,
                // A rock that touches both ships breaks on the active one.
                rockCollisions(world.query(Body.COMPONENT, PilotState.COMPONENT, ActiveShip.COMPONENT)),
                rockCollisions(everyShip.without(ActiveShip.COMPONENT)),
                blasts,
                new MotionSystem(everyShip),
                new WormholeTravelSystem(world, ships),
                ballistics.moveOrbiting(),
                entities.impacts::tripMines,
                new StarTouchSystem(world, rules, ships),
                collectScrap,
                this::stopPilotIfDue);
    }

    @Override
    protected Schedule systems() {
        return systems;
    }

    @Override
    protected @Nullable Refusal judgeOwnCommand(Command command, Pilot active) {
        return referee.judge(command, active);
    }

    @Override
    protected void obeyOwnCommand(Command command) {
        if (command instanceof Command.Pick pick) {
            picks.pick(pick.place());
        } else if (command instanceof Command.Begin) {
            picks.finish();
            if (ship.loadout().ability() == ShipTraits.Ability.REFUEL) {
                ship.setFuel(ship.loadout().tank());
            }
            entities.barrages.begin();
            collectScrap.run();
        } else if (command instanceof Command.TakeAim aim) {
            ship.takeAim(aim.aim());
        } else if (command instanceof Command.Fire fire) {
            launcher.fire(fire);
        } else if (command instanceof Command.Buy buy) {
            Shop.sell(rules, ship, buy.upgrade());
            entities.events.accept(new Event.Bought(ship.side, buy.upgrade().toString()));
            collectScrap.run();
        } else if (command instanceof Command.BuyBarrage buy) {
            buy(entities.setup.barrage(buy.barrage()).orElseThrow());
        } else if (command instanceof Command.BuyWeapon buy) {
            buy(entities.setup.weapon(buy.weapon()).orElseThrow());
        } else if (command instanceof Command.Bomb) {
            entities.barrages.bomb();
        } else if (command instanceof Command.Concede concede) {
            conceder = concede.side();
        } else if (command instanceof Command.EndTurn) {
            phase = Phase.RUNNING_OUT;
        }
    }

    @Override
    public boolean isDone() {
        boolean wrecked = ship.hull() == 0 || rival.hull() == 0;
        return conceder != null
                || (wrecked && phase != Phase.OVER)
                || (phase == Phase.RUNNING_OUT && !view.isShellInFlight() && !view.isUnderFire() && !isSettling());
    }

    @Override
    protected boolean isSettling() {
        return blasts.isCountingDown();
    }

    @Override
    public Keyframe next(Keyframe left) {
        return TurnHandOver.after(entities.setup, entities.start, left, entities.star.isTriggered(), conceder);
    }

    @Override
    public int shotsLeft() {
        return launcher.shotsLeft();
    }

    @Override
    public Optional<Draft> draft() {
        return picks.draft();
    }

    @Override
    public FieldView field() {
        return view;
    }

    private void buy(Munition munition) {
        Shop.sell(rules, ship, munition);
        entities.events.accept(new Event.Bought(ship.side, munition.id()));
    }

    private Runnable rockCollisions(Query colliding) {
        return new ShipRockCollisionSystem(entities.world, colliding, entities.ships, entities.rocks, rules.rocks());
    }

    /** The pilot stops acting once they have set off the star, or this tick is the last of their time. */
    private void stopPilotIfDue() {
        if (phase == Phase.ACTING && entities.star.isTriggered()) {
            phase = Phase.RUNNING_OUT;
        } else if (phase == Phase.ACTING
                && ticks() + 1 >= Body.ticks(rules.turn().seconds())) {
            phase = Phase.RUNNING_OUT;
            entities.events.accept(new Event.OutOfTime(ship.side));
        }
    }
}
