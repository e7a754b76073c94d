package darkstar.core.barrage;

import darkstar.core.components.ActiveShip;
import darkstar.core.components.PilotState;
import darkstar.core.match.Event;
import darkstar.core.rules.Rules;
import darkstar.core.ship.Ship;
import darkstar.danmaku.Body;
import darkstar.danmaku.Victim;
import darkstar.danmaku.math.Vec3;
import java.util.function.Consumer;

/** The active ship as a target for bullets: it takes hits, is safe for a time after each, and earns scrap and charge for grazes. */
final class ShipBulletHits implements Victim {
    /** The kind of harm that the bullets now flying do. */
    Event.Harm harm = Event.Harm.BULLET;

    private final Ship ship;
    private final Rules.Barrages rules;
    private final Consumer<Event> events;

    ShipBulletHits(Ship ship, Rules.Barrages rules, Consumer<Event> events) {
        this.ship = ship;
        this.rules = rules;
        this.events = events;
    }

    void countDownGrace() {
        ship.add(ActiveShip.GRACE, isVulnerable() ? 0 : -1);
    }

    @Override
    public long entity() {
        return ship.entity;
    }

    @Override
    public float coreRadius() {
        return ship.loadout().coreRadius();
    }

    @Override
    public float grazeMargin() {
        return rules.grazeMargin();
    }

    @Override
    public boolean isVulnerable() {
        return ship.get(ActiveShip.GRACE) == 0;
    }

    @Override
    public void hit(int damage, Vec3 where) {
        ship.add(ActiveShip.GRACE, Body.ticks(rules.grace()));
        ship.add(PilotState.BULLET_DAMAGE_TAKEN, ship.takeDamage(damage, harm, where));
    }

    @Override
    public void grazed(int count) {
        int pay = Math.min(count * rules.grazeScrap(), rules.grazeLimit() - ship.get(ActiveShip.GRAZE_PAY));
        ship.add(ActiveShip.GRAZE_PAY, pay);
        ship.add(PilotState.GRAZES, count);
        ship.add(PilotState.SCRAP, pay);
        events.accept(new Event.Grazed(ship.side, pay));
        int wanted = rules.bombGrazes() - ship.get(PilotState.BOMB_CHARGE);
        if (wanted > 0) {
            ship.add(PilotState.BOMB_CHARGE, Math.min(count, wanted));
            if (count >= wanted) {
                events.accept(new Event.BombCharged(ship.side));
            }
        }
    }
}
