package darkstar.core.save;

import darkstar.core.content.BadInputException;
import darkstar.core.content.RecordReflection;
import darkstar.core.match.Setup;
import darkstar.core.salvage.Shop;
import darkstar.core.state.ArmedCarrier;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Pilot;
import darkstar.core.state.Rock;
import darkstar.core.state.Scrap;
import darkstar.core.state.Star;
import darkstar.core.state.Upgrade;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Checks that what a file holds is something the game could have written, so that playing from it cannot crash or hang. */
final class SaveValidator {
    /** Far beyond any place, speed or amount of fuel. */
    private static final float LARGEST = 1e6f;

    private static final int MOST_BODIES = 10_000;
    private static final int MOST_TRAIL_TICKS = 10_000;

    private SaveValidator() {}

    /** No part is missing, and every number is of a usable size. */
    static void check(Record record) throws BadInputException {
        for (Map.Entry<String, Object> leaf : RecordReflection.leaves(record).entrySet()) {
            Object value = leaf.getValue();
            require(
                    !value.equals(RecordReflection.MISSING)
                            && (!(value instanceof Float number) || Math.abs(number) <= LARGEST),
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
            require(pilot.carriers().size() <= setup.rules().barrage().perTurn(), "carriers");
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
        List<Integer> serials = Stream.concat(
                        frame.rocks().stream().map(Rock::serial),
                        frame.scrap().stream().map(Scrap::serial))
                .sorted()
                .distinct()
                .toList();
        require(
                serials.size() == frame.rocks().size() + frame.scrap().size() && serials.size() <= MOST_BODIES,
                "serial");
        require(
                frame.nextSerial() <= LARGEST
                        && serials.stream().allMatch(serial -> serial > 2 && serial < frame.nextSerial()),
                "serial");
        require(
                frame.rocks().stream()
                        .allMatch(rock -> rock.radius() > 0 && rock.orbit().length() < 1),
                "rocks");
    }

    static void require(boolean sound, String field) throws BadInputException {
        if (!sound) {
            throw new BadInputException(field + " is missing or out of range");
        }
    }
}
