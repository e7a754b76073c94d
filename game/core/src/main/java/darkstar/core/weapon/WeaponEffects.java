package darkstar.core.weapon;

import darkstar.core.ballistics.FlightEnd;
import darkstar.core.components.Falling;
import darkstar.core.components.Owner;
import darkstar.core.components.Payload;
import darkstar.core.components.TrickMeasures;
import darkstar.core.content.ShellPlan;
import darkstar.core.content.Weapon;
import darkstar.core.content.WeaponEffect;
import darkstar.core.match.Event;
import darkstar.core.match.Setup;
import darkstar.core.rules.Rules;
import darkstar.core.salvage.BlastResolver;
import darkstar.core.salvage.RockEntities;
import darkstar.core.ship.Ship;
import darkstar.core.ship.ShipEntities;
import darkstar.core.state.ArmedCarrier;
import darkstar.core.state.Device;
import darkstar.core.state.ShotRecord;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.World;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Carries out the effects of a weapon's shell as it ends, and sets off mines. It knows kinds of effect, and no weapon by name. */
final class WeaponEffects {
    private final World world;
    private final Setup setup;
    private final ShipEntities ships;
    private final RockEntities rocks;
    private final DeviceEntities devices;
    private final ShellLauncher launcher;
    private final ShellHitsOnShips blows;
    private final BlastResolver blasts;

    WeaponEffects(
            World world,
            Setup setup,
            ShipEntities ships,
            RockEntities rocks,
            DeviceEntities devices,
            ShellLauncher launcher,
            ShellHitsOnShips blows,
            Consumer<Event> events) {
        this.world = world;
        this.setup = setup;
        this.ships = ships;
        this.rocks = rocks;
        this.devices = devices;
        this.launcher = launcher;
        this.blows = blows;

        blasts = new BlastResolver(world, ships, rocks, events);
    }

    void apply(FlightEnd landing, Weapon weapon, ShellPlan plan) {
        Ship owner = ships.of(world.get(landing.shell(), Owner.SHIP));
        for (WeaponEffect effect : plan.effects()) {
            if (isDue(effect.on(), landing.shot().ending())) {
                apply(effect, landing, owner, weapon);
            }
        }
    }

    /** Removes a device. A mine launches its shell as it goes. */
    void setOff(int serial) {
        devices.remove(serial)
                .filter(device -> device.kind() == Device.Kind.MINE)
                .ifPresent(mine -> launcher.launch(
                        ships.of(mine.owner()).orElseThrow(),
                        setup.weapon(mine.weapon()).orElseThrow(),
                        mine.shell(),
                        mine.position(),
                        Vec3.ZERO));
    }

    private static boolean isDue(WeaponEffect.Occasion occasion, ShotRecord.Ending ending) {
        return switch (occasion) {
            case HIT -> ending.reachedAShip();
            case ROCK -> ending == ShotRecord.Ending.ROCK;
            case PRESS -> ending == ShotRecord.Ending.PRESSED;
            case END -> true;
        };
    }

    private void apply(WeaponEffect effect, FlightEnd landing, Ship owner, Weapon weapon) {
        long shell = landing.shell();
        Vec3 at = landing.shot().end();
        switch (effect.kind()) {
            case DAMAGE ->
                blows.damage(
                        landing,
                        effect.amount()
                                + effect.perBounce() * world.get(shell, Falling.BOUNCES)
                                + effect.perLap() * world.get(shell, TrickMeasures.SWEPT) / 360);
            case PUSH -> blows.push(landing, effect.amount());
            case STEAL -> blows.steal(landing, effect.amount());
            case BLAST -> {
                float reach = effect.reach() * setup.rules().weapon().blast();
                boolean reachesRival = ships.of(owner.side.rival())
                        .filter(rival -> at.distance(rival.position()) < reach)
                        .isPresent();
                float bonus = reachesRival ? blows.announceTricks(shell, owner) : 1;
                blast(at, reach, world.get(shell, Payload.DAMAGE) * effect.amount() * bonus, owner);
            }
            case LAUNCH -> {
                // What is launched from a rock takes the rock's place.
                if (effect.on() == WeaponEffect.Occasion.ROCK) {
                    rocks.shatter(landing.struck(), 1);
                }
                launcher.launch(owner, weapon, effect.shell(), at, Body.velocity(world, shell));
            }
            case BARRAGE -> ships.of(owner.side.rival()).ifPresent(rival -> arm(effect.barrage(), at, rival));
            case MINE -> devices.place(Device.Kind.MINE, owner.side, at, weapon, effect.shell(), 0);
            case WELL ->
                devices.place(
                        Device.Kind.WELL,
                        owner.side,
                        at,
                        weapon,
                        0,
                        effect.amount() * setup.rules().shell().gravity());
            case SHIELD -> owner.raiseShield();
            case TELEPORT -> teleport(owner, at, landing.heading());
        }
    }

    private void blast(Vec3 centre, float reach, float damage, Ship owner) {
        blasts.detonate(centre, reach, damage, Event.Harm.SHELL, (ship, lost) -> blows.credit(owner, ship, lost));
        devices.snapshot().stream()
                .filter(device -> device.position().distance(centre) < reach)
                .forEach(device -> setOff(device.serial()));
    }

    /** It needs the rival within a carrier's range, a barrage that the match has, and room among those already armed. */
    private void arm(String barrage, Vec3 at, Ship rival) {
        Rules.Barrages rules = setup.rules().barrage();
        if (at.distance(rival.position()) <= rules.range()
                && setup.barrage(barrage).isPresent()
                && rival.carriers.size() < rules.perTurn()) {
            rival.carriers.add(
                    new ArmedCarrier(barrage, at.minus(rival.position()).unitOr(Vec3.UP)));
        }
    }

    /** The ship goes to the nearest place, back along the shell's last heading and within the wall, that has room for it. The jump earns its shot back. */
    private void teleport(Ship ship, Vec3 at, Vec3 heading) {
        IntStream.range(0, 20)
                .mapToObj(step -> at.plus(heading, -2f * step))
                .map(place -> place.times(Math.min(1, 0.999f * ships.arenaRadius() / Math.max(1, place.length()))))
                .filter(place -> ships.hasRoomFor(ship, place))
                .findFirst()
                .ifPresent(place -> {
                    ship.jumpTo(place);
                    ship.earnShot();
                });
    }
}
