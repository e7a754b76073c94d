package darkstar.core.weapon;

import darkstar.core.ballistics.FlightListener;
import darkstar.core.ballistics.Landing;
import darkstar.core.components.GunAim;
import darkstar.core.components.Owner;
import darkstar.core.components.Payload;
import darkstar.core.components.Piloted;
import darkstar.core.components.Pulsing;
import darkstar.core.content.Barrage;
import darkstar.core.match.Event;
import darkstar.core.match.Setup;
import darkstar.core.salvage.RockEntities;
import darkstar.core.ship.Ship;
import darkstar.core.ship.ShipEntities;
import darkstar.core.state.ArmedCarrier;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.World;
import java.util.List;
import java.util.function.Consumer;

/** Delivers the payload of each shell that lands. */
public final class ShellImpacts implements FlightListener {
    /** Where a hit may throw a ship, in degrees round the shell's path from straight away from it. */
    private static final List<Integer> KNOCK_ANGLES = List.of(0, 45, -45, 90, -90, 135, -135, 180);

    private final World world;
    private final Setup setup;
    private final ShipEntities ships;
    private final RockEntities rocks;
    private final Consumer<Event> events;

    public ShellImpacts(World world, Setup setup, ShipEntities ships, RockEntities rocks, Consumer<Event> events) {
        this.world = world;
        this.setup = setup;
        this.ships = ships;
        this.rocks = rocks;
        this.events = events;
    }

    @Override
    public void deflected(long shell, Vec3 from, Vec3 to, boolean jumped) {
        events.accept(new Event.Deflected(Piloted.side(world, world.get(shell, Owner.SHIP)), from, to, jumped));
    }

    @Override
    public void landed(Landing landing) {
        Ship owner = ships.of(world.get(landing.shell(), Owner.SHIP));
        if (world.has(landing.shell(), GunAim.COMPONENT)) {
            owner.recordShot(landing.shot());
        }
        events.accept(new Event.ShotEnded(owner.side, landing.shot()));
        switch (landing.shot().ending()) {
            case HIT -> {
                owner.add(Piloted.HITS, 1);
                owner.add(Piloted.DAMAGE_DEALT, strikeShip(landing));
            }
            case OWN_SHIP -> strikeShip(landing);
            case ROCK -> rocks.strike(landing.struck(), landing.heading());
            case STAR ->
                world.set(
                        landing.struck(),
                        Pulsing.TRIGGERED,
                        setup.rules().star().pulseWhenShot() ? 1 : 0);
            case ARMED -> armCarrier(landing);
            case SPENT, BODY -> {}
        }
    }

    private void armCarrier(Landing landing) {
        Ship victim = ships.of(landing.struck());
        Barrage barrage = setup.barrages().get(world.get(landing.shell(), Payload.BARRAGE) - 1);
        victim.carriers.add(new ArmedCarrier(
                barrage.id(), landing.shot().end().minus(victim.position()).unitOr(Vec3.UP)));
    }

    /** Hurts a ship and throws it out of the shell's path, so that the same shot will not hit twice. Returns the hull lost. */
    private int strikeShip(Landing landing) {
        Ship ship = ships.of(landing.struck());
        Vec3 at = landing.shot().end();
        Vec3 heading = landing.heading();
        int lost = ship.takeDamage(world.get(landing.shell(), Payload.DAMAGE), Event.Harm.SHELL, at);
        Vec3 away = ship.position().minus(at).across(heading).unitOr(heading.right());
        float distance = setup.rules().shell().knockback();
        KNOCK_ANGLES.stream()
                .map(degrees -> ship.position()
                        .plus(away, distance * Trig.cos(degrees))
                        .plus(heading.cross(away), distance * Trig.sin(degrees)))
                .filter(place -> ships.hasRoomFor(ship, place))
                .findFirst()
                .ifPresent(ship::throwTo);
        return lost;
    }
}
