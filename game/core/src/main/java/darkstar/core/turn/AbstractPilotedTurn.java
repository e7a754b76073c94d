package darkstar.core.turn;

import darkstar.core.ballistics.Ballistics;
import darkstar.core.components.ActiveShip;
import darkstar.core.content.Weapon;
import darkstar.core.match.Command;
import darkstar.core.match.Event;
import darkstar.core.match.Phase;
import darkstar.core.match.Refusal;
import darkstar.core.match.ShipStats;
import darkstar.core.match.Turn;
import darkstar.core.ship.Ship;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Pilot;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Query;
import darkstar.ecs.Schedule;
import darkstar.ecs.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A turn in which one pilot flies and waits by command. A mode adds its other commands, its systems and its verdict. */
public abstract class AbstractPilotedTurn implements Turn {
    /** A unit vector's length is rarely exactly 1. */
    private static final float FULL_THRUST = 1.001f;

    protected final TurnWorld entities;
    protected Phase phase;

    private final Ship ship;
    private final Query shells;
    private int ticks;
    /** Ticks left of a command to fly or wait. */
    private int orderedTicks;

    private boolean thrusting;

    protected AbstractPilotedTurn(TurnWorld entities) {
        this.entities = entities;
        phase = entities.start.outcome() == null ? Phase.HAND_OVER : Phase.OVER;
        ship = entities.ships.active();
        shells = Ballistics.shells(entities.world);
    }

    @Override
    public final @Nullable Refusal judge(Command command, Pilot active) {
        if (command instanceof Command.Coast coast && awaitsPress()) {
            return coast.ticks() > 0 ? null : Refusal.OUT_OF_RANGE;
        }
        if (command instanceof Command.Coast || command instanceof Command.Press) {
            return awaitsPress() ? null : Refusal.NOTHING_TO_PRESS;
        }
        if (awaitsPress() && !(command instanceof Command.EndTurn || command instanceof Command.Concede)) {
            return Refusal.BUSY;
        }
        if (command instanceof Command.Fly fly) {
            float thrust = fly.thrust().length();
            boolean inRange = thrust > 0 && thrust <= FULL_THRUST && fly.ticks() > 0;
            return !inRange ? Refusal.OUT_OF_RANGE : active.fuel() <= 0 ? Refusal.NO_FUEL : null;
        }
        if (command instanceof Command.Wait wait) {
            return wait.ticks() > 0 ? null : Refusal.OUT_OF_RANGE;
        }
        return judgeOwnCommand(command, active);
    }

    @Override
    public final void obey(Command command) {
        if (command instanceof Command.Begin) {
            phase = Phase.ACTING;
            entities.events.accept(new Event.TurnBegan(ship.side));
        } else if (command instanceof Command.Fly fly) {
            setThrust(fly.thrust());
            orderedTicks = fly.ticks();
        } else if (command instanceof Command.Wait wait) {
            orderedTicks = wait.ticks();
        } else if (command instanceof Command.Coast coast) {
            orderedTicks = coast.ticks();
        } else if (command instanceof Command.Press) {
            entities.launcher.press();
        }
        obeyOwnCommand(command);
    }

    @Override
    public final void tick() {
        systems().run();
        ticks++;
        orderedTicks--;
        if (orderedTicks <= 0 || phase != Phase.ACTING || (thrusting && ship.fuel() <= 0)) {
            orderedTicks = 0;
            setThrust(Vec3.ZERO);
        }
    }

    /** Shells that the mode put in the world hold still until the turn has begun. */
    @Override
    public final boolean isBusy() {
        return phase == Phase.RUNNING_OUT
                || (phase == Phase.ACTING
                        && (orderedTicks > 0 || ((shells.count() > 0 || isSettling()) && !awaitsPress())));
    }

    @Override
    public final boolean awaitsPress() {
        return phase == Phase.ACTING && entities.launcher.awaitsPress();
    }

    @Override
    public final List<Weapon> weapons() {
        return entities.launcher.loaded();
    }

    @Override
    public final World world() {
        return entities.world;
    }

    @Override
    public final Phase phase() {
        return phase;
    }

    @Override
    public final int ticks() {
        return ticks;
    }

    @Override
    public Pilot pilot(Side side) {
        return entities.pilot(side);
    }

    @Override
    public final ShipStats loadout(Side side) {
        return entities.ships
                .of(side)
                .map(Ship::loadout)
                .orElseGet(() -> ShipStats.of(entities.setup, side, List.of()));
    }

    @Override
    public final Keyframe snapshot() {
        return entities.snapshot(ticks);
    }

    /** Judges a command other than to begin, fly or wait. */
    protected abstract @Nullable Refusal judgeOwnCommand(Command command, Pilot active);

    /** Does whatever a legal command means in this mode alone. */
    protected abstract void obeyOwnCommand(Command command);

    protected abstract Schedule systems();

    /** Whether something that a shot set off has yet to happen. */
    protected boolean isSettling() {
        return false;
    }

    private void setThrust(Vec3 thrust) {
        thrusting = thrust.length() > 0;
        ActiveShip.THRUST.set(entities.world, ship.entity, thrust);
    }
}
