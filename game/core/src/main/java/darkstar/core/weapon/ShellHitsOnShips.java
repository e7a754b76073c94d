package darkstar.core.weapon;

import darkstar.core.ballistics.FlightEnd;
import darkstar.core.ballistics.ObstacleSphereGatherer;
import darkstar.core.components.Falling;
import darkstar.core.components.Hull;
import darkstar.core.components.Owner;
import darkstar.core.components.Payload;
import darkstar.core.components.PilotState;
import darkstar.core.components.PlacedDevice;
import darkstar.core.components.Pulsing;
import darkstar.core.components.ShellFuse;
import darkstar.core.components.Solid;
import darkstar.core.components.TrickMeasures;
import darkstar.core.content.ShipTraits;
import darkstar.core.match.Event;
import darkstar.core.rules.Rules;
import darkstar.core.ship.Ship;
import darkstar.core.ship.ShipEntities;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Trick;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.World;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a shell does to a ship that it touches or bursts beside. */
final class ShellHitsOnShips {
    /** Where a hit may throw a ship, in degrees round the shell's path from straight away from it. */
    private static final List<Integer> KNOCK_ANGLES = List.of(0, 45, -45, 90, -90, 135, -135, 180);

    /** The share of its damage that the nearest burst deals. It falls to nothing at the burst's reach. */
    private static final float NEAREST_BURST = 0.6f;

    /** Degrees round the star that are the long way. The short way between opposite ships is 180 at most. */
    private static final float LONG_WAY_DEGREES = 215;

    private static final float MOST_WITH_TRICKS = 2;

    private final World world;
    private final Rules rules;
    private final ShipEntities ships;
    private final Consumer<Event> events;

    /** The number of the last shot of this turn that counted as a hit, so that one which splits counts once. */
    private int lastShotThatHit = -1;

    ShellHitsOnShips(World world, Rules rules, ShipEntities ships, Consumer<Event> events) {
        this.world = world;
        this.rules = rules;
        this.ships = ships;
        this.events = events;
    }

    /** Deals {@code factor} times the shell's damage, less for a burst and more for tricks. */
    void damage(FlightEnd landing, float factor) {
        Ship ship = ships.of(landing.struck());
        Ship owner = ships.of(world.get(landing.shell(), Owner.SHIP));
        float bonus = ship.side == owner.side ? 1 : announceTricks(landing.shell(), owner);
        float blow = world.get(landing.shell(), Payload.DAMAGE) * factor * bonus * closeness(landing);
        credit(
                owner,
                ship,
                ship.takeDamage(
                        blow > 0 ? Math.max(1, Math.round(blow)) : 0,
                        Event.Harm.SHELL,
                        landing.shot().end()));
    }

    /** Announces the tricks of a shell that is about to hurt the rival, and returns what they multiply its damage by. */
    float announceTricks(long shell, Ship owner) {
        List<Trick> tricks = tricksOf(shell);
        float each = rules.shell().trickBonus() * (owner.loadout().ability() == ShipTraits.Ability.TRICKS ? 2 : 1);
        float bonus = Math.min(MOST_WITH_TRICKS, 1 + each * tricks.size());
        if (!tricks.isEmpty()) {
            events.accept(new Event.TrickShot(owner.side, tricks, bonus));
        }
        return bonus;
    }

    /** Counts hull that one pilot took from a ship, and pays both for it. */
    void credit(Ship owner, Ship ship, int lost) {
        if (ship.side == owner.side) {
            return;
        }
        int shot = owner.get(PilotState.SHOTS);
        if (owner.side == ships.active().side
                && shot != lastShotThatHit
                && owner.get(PilotState.HITS) < Math.max(1, shot)) {
            lastShotThatHit = shot;
            owner.add(PilotState.HITS, 1);
        }
        owner.add(PilotState.DAMAGE_DEALT, lost);
        pay(owner, Math.round(lost * rules.shell().hitScrap()), ship.position());
        pay(ship, Math.round(lost * rules.shell().hurtScrap()), ship.position());
    }

    /** Throws a ship out of the shell's path, so that the same shot will not hit twice. */
    void knockAside(FlightEnd landing) {
        Ship ship = ships.of(landing.struck());
        Vec3 heading = landing.heading();
        Vec3 away = ship.position().minus(landing.shot().end()).across(heading).unitOr(heading.right());
        float distance = rules.shell().knockback();
        KNOCK_ANGLES.stream()
                .map(degrees -> ship.position()
                        .plus(away, distance * Trig.cos(degrees))
                        .plus(heading.cross(away), distance * Trig.sin(degrees)))
                .filter(place -> ships.hasRoomFor(ship, place))
                .findFirst()
                .ifPresent(ship::throwTo);
    }

    /** Throws a ship along the shell's path. If the star, a body or a rock stops it short, it takes the damage of flying into that. */
    void push(FlightEnd landing, float distance) {
        Ship ship = ships.of(landing.struck());
        Vec3 from = ship.position();
        Vec3 move = landing.heading().times(distance * closeness(landing));
        ObstacleSphereGatherer solids = new ObstacleSphereGatherer(
                world,
                world.query(Body.COMPONENT, Solid.COMPONENT)
                        .without(Hull.COMPONENT)
                        .without(PlacedDevice.COMPONENT));
        solids.run();
        float time = solids.spheres()
                .firstHit(from.x(), from.y(), from.z(), move.x(), move.y(), move.z(), ship.get(Body.RADIUS));
        IntStream.range(0, 20)
                .mapToObj(step -> from.plus(move, Math.min(1, time) * (0.99f - 0.05f * step)))
                .filter(place -> ships.hasRoomFor(ship, place))
                .findFirst()
                .ifPresent(ship::throwTo);
        if (time != Sweep.MISS && from.plus(move, time).length() <= ships.arenaRadius()) {
            boolean star = world.has(solids.lastHit(), Pulsing.COMPONENT);
            int blow = star ? rules.star().touchDamage() : rules.rocks().ramDamage();
            credit(
                    ships.of(world.get(landing.shell(), Owner.SHIP)),
                    ship,
                    ship.takeDamage(blow, Event.Harm.SHELL, ship.position()));
        }
    }

    /** Moves up to {@code amount} each of scrap and fuel to the shell's owner. */
    void steal(FlightEnd landing, float amount) {
        Ship ship = ships.of(landing.struck());
        Ship owner = ships.of(world.get(landing.shell(), Owner.SHIP));
        int most = Math.round(amount * closeness(landing));
        int scrap = Math.min(most, ship.get(PilotState.SCRAP));
        float fuel = Math.min(most, ship.fuel());
        ship.add(PilotState.SCRAP, -scrap);
        ship.setFuel(ship.fuel() - fuel);
        owner.setFuel(owner.fuel() + fuel);
        pay(owner, scrap, ship.position());
        if (ship.side != owner.side) {
            events.accept(new Event.Stolen(owner.side, scrap, Math.round(fuel)));
        }
    }

    /** Call it for each direct hit. */
    void followUp(Ship owner) {
        if (owner.loadout().ability() == ShipTraits.Ability.FOLLOW_UP) {
            owner.earnShot();
        }
    }

    private void pay(Ship ship, int scrap, Vec3 from) {
        if (scrap > 0) {
            ship.add(PilotState.SCRAP, scrap);
            events.accept(new Event.Collected(ship.side, from, scrap));
        }
    }

    /** 1 for a touch, and less for a burst the further off it was. */
    private float closeness(FlightEnd landing) {
        return landing.shot().ending() != ShotRecord.Ending.BURST
                ? 1
                : NEAREST_BURST
                        * Math.max(
                                0.01f, 1 - landing.shot().miss().gap() / world.get(landing.shell(), ShellFuse.BURST));
    }

    private List<Trick> tricksOf(long shell) {
        if (rules.shell().trickBonus() == 0 || !world.has(shell, TrickMeasures.COMPONENT)) {
            return List.of();
        }
        float swept = world.get(shell, TrickMeasures.SWEPT);
        return Stream.of(Trick.values())
                .filter(trick -> switch (trick) {
                    case SKIM -> world.get(shell, TrickMeasures.SKIMMED) == 1;
                    case BANK -> world.get(shell, Falling.BOUNCES) > 0;
                    case WORMHOLE -> world.get(shell, Falling.JUMPS) > 0;
                    case LONG_WAY -> swept >= LONG_WAY_DEGREES;
                    case ORBIT -> swept >= 360;
                })
                .toList();
    }
}
