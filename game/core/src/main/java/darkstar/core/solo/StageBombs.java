package darkstar.core.solo;

import darkstar.core.components.ActiveShip;
import darkstar.core.match.Event;
import darkstar.core.match.Refusal;
import darkstar.core.ship.Ship;
import darkstar.danmaku.Body;
import org.jspecify.annotations.Nullable;

/** The pilot's bombs in a solo stage. One wipes out the bullets, hurts every enemy, and leaves the ship safe for a moment. */
final class StageBombs {
    private static final int DAMAGE = 40;
    private static final int SAFE_TICKS = 2 * Body.TICKS_PER_SECOND;

    /** A second press within this time would be a waste, and is refused. */
    private static final int TICKS_BETWEEN_BOMBS = Body.TICKS_PER_SECOND;

    private final StageActState state;
    private final DroneSimulation drones;
    private final BossSimulation bosses;
    private int lastLit = -TICKS_BETWEEN_BOMBS;
    private int livesLost;

    StageBombs(StageActState state, DroneSimulation drones, BossSimulation bosses) {
        this.state = state;
        this.drones = drones;
        this.bosses = bosses;
        livesLost = state.livesLost();
    }

    @Nullable
    Refusal judge() {
        return state.bombs == 0
                ? Refusal.NO_BOMBS
                : state.ticks() < lastLit + TICKS_BETWEEN_BOMBS ? Refusal.BOMB_NOT_CHARGED : null;
    }

    /** It goes off in the coming tick, before any bullet moves. */
    void light() {
        lastLit = state.ticks();
    }

    void explode() {
        if (lastLit != state.ticks()) {
            return;
        }
        Ship ship = state.ship;
        state.bombs--;
        state.bombsUsed++;
        state.wipeDue = true;
        ship.add(ActiveShip.GRACE, Math.max(0, SAFE_TICKS - ship.get(ActiveShip.GRACE)));
        state.entities.events.accept(
                new Event.Bombed(ship.side, ship.position(), state.entities.barrages.bullets.count(), 0));
        drones.strikeAll(DAMAGE);
        bosses.strikeAll(DAMAGE);
        state.hurtStar(DAMAGE);
    }

    void refillAfterALostLife() {
        if (state.livesLost() > livesLost) {
            livesLost = state.livesLost();
            state.bombs = Math.max(state.bombs, state.stage.bombs());
        }
    }
}
