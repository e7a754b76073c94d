package darkstar.core.bot;

import darkstar.core.content.Barrage;
import darkstar.core.match.Command;
import darkstar.core.match.FieldView;
import darkstar.core.match.Loadout;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.core.state.Pilot;
import darkstar.core.state.Rock;
import darkstar.core.state.Scrap;
import darkstar.core.state.Trail;
import darkstar.core.state.Upgrade;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Spheres;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One decision of the simplest bot. */
final class Rookie {
    private static final float AIM_ERROR_DEGREES = 2.5f;
    private static final float POWER_ERROR = 0.03f;
    private static final int SECOND_THOUGHTS = 4;

    /** It looks this many ticks ahead for bullets. */
    private static final int FORESIGHT = 50;

    private static final float MINING_RANGE = 40;
    private static final float SIDESTEP = 15;

    private final Match match;
    private final Rules rules;
    private final FieldView field;
    private final Pilot self;
    private final Loadout loadout;
    private final Dice dice;

    Rookie(Match match) {
        this.match = match;
        rules = match.setup().rules();
        field = match.field();
        self = match.pilot(match.active());
        loadout = match.loadout(match.active());
        dice = new Dice(match.setup().seed(), "rookie", ((long) match.keyframe().turn() << 32) + match.turnTicks());
    }

    Command decide() {
        if (match.phase() == Phase.HAND_OVER) {
            return new Command.Begin();
        }
        if (field.isUnderFire()) {
            return new Dodge(match, FORESIGHT).next();
        }
        return shop().or(this::fetchScrap).or(this::shoot).orElse(new Command.EndTurn());
    }

    private Optional<Command> shop() {
        List<Command> offers = new ArrayList<>();
        Stream.of(Upgrade.ARMOUR, Upgrade.CALIBRE, Upgrade.MAGAZINE)
                .map(Command.Buy::new)
                .forEach(offers::add);
        List<Barrage> barrages = match.setup().barrages();
        if (!barrages.isEmpty()) {
            offers.add(new Command.BuyBarrage(
                    barrages.get(dice.below(barrages.size())).id()));
        }
        if (self.hull() * 2 < loadout.hull()) {
            offers.add(new Command.Buy(Upgrade.REPAIR));
        }
        offers.removeIf(offer -> match.check(offer).isPresent());
        return offers.isEmpty() ? Optional.empty() : Optional.of(offers.get(dice.below(offers.size())));
    }

    private Optional<Command> fetchScrap() {
        return nearest(field.scrap().stream().map(Scrap::position))
                .flatMap(bit -> flyTowards(bit, loadout.tractorRange() - 1));
    }

    private Optional<Command> shoot() {
        if (match.shotsLeft() == 0) {
            return Optional.empty();
        }
        Optional<Vec3> rock =
                nearest(field.rocks().stream().filter(one -> !one.large()).map(Rock::position));
        if (rock.isPresent() && dice.chance(0.3f)) {
            return fire(new Gunnery(match, rock.get()).aim(rules.shell().maxPower()), null);
        }
        Vec3 rival = match.pilot(match.active().rival()).position();
        Gunnery gunnery = new Gunnery(match, rival);
        Aim aim = gunnery.bestAim(
                dice.between(rules.shell().minPower(), rules.shell().maxPower()),
                rules.ship().radius() / 2);
        Optional<Command> sidestep = gunnery.miss(aim) > rules.ship().radius() ? comeRoundTo(rival) : Optional.empty();
        if (sidestep.isPresent()) {
            return sidestep;
        }
        return self.barrages().stream()
                .findFirst()
                .filter(barrage -> match.keyframe().turn() > 2 && dice.chance(0.5f))
                .flatMap(barrage -> fire(aim, barrage))
                .or(() -> fire(aim, null));
    }

    /** A short flight round the star, for when no shot can reach from here. */
    private Optional<Command> comeRoundTo(Vec3 rival) {
        Vec3 outwards = self.position().unitOr(Vec3.UP);
        return flyTowards(self.position().plus(rival.across(outwards).unitOr(outwards.right()), SIDESTEP), 0);
    }

    /** Fires with a shaky hand, heeding the warning that players get about the star. */
    private Optional<Command> fire(Aim ideal, @Nullable String barrage) {
        for (int tries = 0; tries < SECOND_THOUGHTS; tries++) {
            Aim aim = Aim.clamped(
                    ideal.yaw() + dice.bell() * AIM_ERROR_DEGREES,
                    ideal.pitch() + dice.bell() * AIM_ERROR_DEGREES,
                    ideal.power() * (1 + dice.bell() * POWER_ERROR),
                    rules.shell());
            if (field.forecast(aim, barrage != null).ending() != Trail.Ending.STAR) {
                return ifLegal(new Command.Fire(aim, barrage));
            }
        }
        return Optional.empty();
    }

    private Optional<Vec3> nearest(Stream<Vec3> places) {
        return places.filter(place -> place.distance(self.position()) < MINING_RANGE)
                .min(Comparator.comparingDouble(place -> place.distance(self.position())));
    }

    /** Flies straight to within {@code standOff} of a place, if it has the fuel and the way is clear. */
    private Optional<Command> flyTowards(Vec3 place, float standOff) {
        Vec3 from = self.position();
        Vec3 heading = place.minus(from).unitOr(Vec3.UP);
        float distance = place.distance(from) - standOff;
        Vec3 path = heading.times(distance);
        Spheres hazards = new Spheres();
        hazards.add(0, 0, 0, 0, 0, 0, 0, match.keyframe().star().radius());
        Vec3 rival = match.pilot(match.active().rival()).position();
        hazards.add(1, rival.x(), rival.y(), rival.z(), 0, 0, 0, rules.ship().radius());
        field.forEachRock((serial, x, y, z, dx, dy, dz, radius) -> hazards.add(serial, x, y, z, 0, 0, 0, radius));
        boolean clear = from.plus(path).length() < match.keyframe().star().arenaRadius()
                && hazards.firstHit(
                                from.x(),
                                from.y(),
                                from.z(),
                                path.x(),
                                path.y(),
                                path.z(),
                                rules.ship().radius() + 1)
                        == Sweep.MISS;
        if (!clear || distance > self.fuel() * loadout.rangePerFuel()) {
            return Optional.empty();
        }
        return ifLegal(new Command.Fly(heading, 1 + Body.ticks(distance / loadout.speed())));
    }

    private Optional<Command> ifLegal(Command command) {
        return match.check(command).isEmpty() ? Optional.of(command) : Optional.empty();
    }
}
