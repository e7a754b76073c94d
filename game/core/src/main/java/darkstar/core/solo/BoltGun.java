package darkstar.core.solo;

import darkstar.core.components.ActiveShip;
import darkstar.core.content.ShipGun;
import darkstar.core.match.Event;
import darkstar.core.ship.Ship;
import darkstar.danmaku.math.Vec3;

/** The ship's gun in a solo stage. It fires its kind of shot for as long as its trigger is held. */
final class BoltGun {
    private static final float SPACING = 1.3f;

    /** How far the fan's outermost bolts go sideways for each unit ahead, at rest and at full speed. */
    private static final float TIGHTEST_FAN = 0.06f;

    private static final float WIDEST_FAN = 0.3f;

    /** The share of the way to its wanted width that the fan moves in a tick. */
    private static final float FAN_EASING = 0.08f;

    final ShipGun kind;
    boolean triggerHeld;

    private final StageActState state;
    private final BoltSimulation bolts;
    private int reloading;
    private float fanWidth = TIGHTEST_FAN;

    BoltGun(StageActState state, ShipGun kind, BoltSimulation bolts) {
        this.state = state;
        this.kind = kind;
        this.bolts = bolts;
    }

    void fire() {
        Ship ship = state.ship;
        float throttle = Vec3.length(ship.get(ActiveShip.THRUST.x()), ship.get(ActiveShip.THRUST.y()), 0);
        fanWidth += (TIGHTEST_FAN + (WIDEST_FAN - TIGHTEST_FAN) * throttle * throttle - fanWidth) * FAN_EASING;
        if (--reloading > 0 || !triggerHeld) {
            return;
        }
        reloading = kind.ticksBetweenShots;
        int level = 2 + state.power;
        switch (kind) {
            case PLAIN -> fireRow(level, SPACING, 0, 1);
            case NEEDLES -> fireRow(level, 4f / (level - 1), -0.06f, 1);
            case FAN -> fireRow(2 * level, 0.5f, fanWidth, 1);
            case SEEKERS -> fireRow(level, 4f / (level - 1), 0.3f, 2);
            case LANCE -> fireRow(1, 0, 0, 3 * level);
        }
        state.entities.events.accept(new Event.BoltsFired(ship.position()));
    }

    /** The outermost bolts go {@code splay} outwards for each unit ahead. */
    private void fireRow(int count, float spacing, float splay, int damage) {
        for (int i = 0; i < count; i++) {
            float offset = i - (count - 1) / 2f;
            float sideways = splay == 0 ? 0 : splay * offset * 2 / (count - 1);
            bolts.spawn(
                    state.ship.position().plus(new Vec3(spacing * offset, 0, -2)),
                    kind.speed * sideways,
                    -kind.speed,
                    damage);
        }
    }
}
