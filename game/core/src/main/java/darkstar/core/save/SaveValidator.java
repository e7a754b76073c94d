package darkstar.core.save;

import darkstar.core.content.ArenaPlan;
import darkstar.core.content.BadInputException;
import darkstar.core.content.RecordComponentAccess;
import darkstar.core.match.Setup;
import darkstar.core.salvage.Shop;
import darkstar.core.state.ArmedCarrier;
import darkstar.core.state.CelestialBody;
import darkstar.core.state.Device;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Pilot;
import darkstar.core.state.Rock;
import darkstar.core.state.Scrap;
import darkstar.core.state.Star;
import darkstar.core.state.Upgrade;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Checks that what a file holds is something the game could have written, so that playing from it cannot crash or hang. */
final class SaveValidator {
    /** Far beyond any place, speed or amount of fuel. */
    private static final float LARGEST = 1e6f;

    /** Beyond any body's pull, which is at most twice the star's. */
    private static final float LARGEST_GRAVITY = 1e7f;

    private static final int MOST_BODIES = 10_000;
    private static final int MOST_TRAIL_TICKS = 10_000;

    private SaveValidator() {}

    /** No part is missing, and every number is of a usable size. */
    static void check(Record record) throws BadInputException {
        for (Map.Entry<String, Object> leaf :
                RecordComponentAccess.leaves(record).entrySet()) {
            Object value = leaf.getValue();
            require(
                    !value.equals(RecordComponentAccess.MISSING)
                            && (!(value instanceof Float number)
                                    || Math.abs(number)
                                            <= (leaf.getKey().endsWith("gravity") ? LARGEST_GRAVITY : LARGEST)),
                    leaf.getKey());
        }
    }

    static void check(HashedKeyframe checkpoint, Setup setup) throws BadInputException {
        check(checkpoint);
        check(checkpoint.keyframe(), setup);
    }

    static void check(Keyframe frame, Setup setup) throws BadInputException {
        Star star = frame.star();
        require(frame.turn() >= 1 && frame.turn() <= LARGEST && frame.ticks() >= 0, "turn");
        require(
                star.radius() > 0 && star.arenaRadius() > star.radius() && star.pulses() >= 0 && star.quietTurns() >= 0,
                "star");
        require(frame.pilots().size() == 2, "pilots");
        require(setup.mode().allows(frame), "run");
        for (Pilot pilot : frame.pilots()) {
            require(pilot.hull() >= (frame.outcome() == null ? 1 : 0), "hull");
            require(pilot.fuel() >= 0 && pilot.scrap() >= 0, "fuel or scrap");
            require(pilot.aim().isLegal(setup.rules().shell()), "aim");
            require(
                    Stream.of(Upgrade.values())
                            .allMatch(upgrade -> pilot.level(upgrade) <= Shop.topLevel(setup.rules(), upgrade)),
                    "upgrades");
            require(
                    pilot.carriers().size() <= setup.rules().barrage().perTurn()
                            && pilot.carriers().stream()
                                    .allMatch(carrier -> carrier.quarterTurns() >= 0 && carrier.quarterTurns() <= 3),
                    "carriers");
            require(
                    pilot.weapons().size() <= Pilot.MOST_IN_HOLD
                            && pilot.weapons().stream()
                                    .allMatch(id -> setup.weapon(id).isPresent()),
                    "weapons");
            require(pilot.bombCharge() >= 0, "bomb_charge");
            require(
                    Stream.concat(
                                    pilot.barrages().stream(),
                                    pilot.carriers().stream().map(ArmedCarrier::barrage))
                            .allMatch(id -> setup.barrage(id).isPresent()),
                    "barrages");
            require(
                    pilot.trails().size() <= setup.rules().shell().trails()
                            && pilot.trails().stream().allMatch(trail -> trail.ticks() <= MOST_TRAIL_TICKS),
                    "trails");
        }
        checkBodies(frame.bodies(), setup);
        require(frame.crate() == null || setup.weapon(frame.crate().weapon()).isPresent(), "crate");
        require(
                frame.devices().size() <= 2 * Device.MOST_A_PILOT
                        && frame.devices().stream()
                                .allMatch(device -> setup.weapon(device.weapon())
                                        .filter(weapon -> device.shell() >= 0
                                                && device.shell()
                                                        < weapon.shells().size())
                                        .isPresent()),
                "devices");
        List<Integer> serials = Stream.of(
                        frame.rocks().stream().map(Rock::serial),
                        frame.scrap().stream().map(Scrap::serial),
                        frame.bodies().stream().map(CelestialBody::serial),
                        frame.devices().stream().map(Device::serial))
                .flatMap(each -> each)
                .toList();
        require(serials.size() <= MOST_BODIES && Set.copyOf(serials).size() == serials.size(), "serial");
        require(
                frame.nextSerial() <= LARGEST
                        && serials.stream().allMatch(serial -> serial > 2 && serial < frame.nextSerial()),
                "serial");
        require(
                frame.rocks().stream()
                        .allMatch(rock -> rock.radius() > 0 && rock.orbit().length() < 1),
                "rocks");
    }

    private static void checkBodies(List<CelestialBody> bodies, Setup setup) throws BadInputException {
        int plans = setup.mode().arena().map(arena -> arena.bodies().size()).orElse(0);
        require(bodies.size() <= ArenaPlan.MOST_BODIES, "layout");
        for (CelestialBody body : bodies) {
            require(body.radius() > 0 && body.plan() >= -1 && body.plan() < plans, "layout");
            require(
                    body.isSolid()
                            || bodies.stream()
                                    .anyMatch(twin -> !twin.isSolid()
                                            && twin.serial() == body.twin()
                                            && twin.serial() != body.serial()),
                    "layout");
        }
    }

    static void require(boolean sound, String field) throws BadInputException {
        if (!sound) {
            throw new BadInputException(field + " is missing or out of range");
        }
    }
}
