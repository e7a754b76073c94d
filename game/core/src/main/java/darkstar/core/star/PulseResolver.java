package darkstar.core.star;

import darkstar.core.content.ShipTraits;
import darkstar.core.match.Setup;
import darkstar.core.match.ShipStats;
import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Pilot;
import darkstar.core.state.Rock;
import darkstar.core.state.Scrap;
import darkstar.core.state.Side;
import darkstar.core.state.Star;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Works out the keyframe after a pulse, which hurts, refuels, draws everything in and sweeps it to new bearings. */
public final class PulseResolver {

    private static final float SMALLEST_RADIUS = 1;

    /** A rock that finds no free place within this many steps of 11 degrees is swallowed. */
    private static final int NUDGES = 64;

    private final Setup setup;
    private final Rules rules;
    private final Keyframe before;
    private final Dice dice;
    private final float starRadius;
    private final float arenaRadius;
    private final float sweep;

    private PulseResolver(Setup setup, Keyframe before) {
        this.before = before;
        this.setup = setup;
        rules = setup.rules();
        dice = new Dice(setup.seed(), "pulse", before.star().pulses());
        starRadius =
                Math.max(SMALLEST_RADIUS, before.star().radius() * rules.star().shrink());
        arenaRadius = Math.max(before.star().arenaRadius() * rules.arena().shrink(), nearestOrbit(rules, starRadius));
        sweep = dice.between(50, 130);
    }

    public static Keyframe of(Setup setup, Keyframe before) {
        return new PulseResolver(setup, before).result();
    }

    /** How near the centre a ship may be put. */
    public static float nearestOrbit(Rules rules, float starRadius) {
        return starRadius + rules.star().clearance() + rules.ship().radius();
    }

    /** Degrees by which two ships may be out of line with the star while it still hides each from the other. */
    public static float skew(Dice dice, float starRadius, float distance) {
        return dice.between(-45, 45) * starRadius / distance;
    }

    private Keyframe result() {
        List<Float> distances = Side.both(side ->
                within(nearestOrbit(rules, starRadius), before.pilot(side).position()));
        float bearing = before.pilot(Side.P1).position().bearing() + sweep;
        float tilt = dice.between(-rules.star().tilt(), rules.star().tilt());
        float opposite = bearing + 180 + skew(dice, starRadius, Collections.max(distances));
        List<Vec3> directions = List.of(Vec3.towards(bearing, tilt), Vec3.towards(opposite, -tilt));
        List<Pilot> pilots = Side.both(side -> carried(side, side.of(directions).times(side.of(distances))));
        return new Keyframe(
                before.simulation(),
                before.turn(),
                before.active(),
                before.ticks(),
                new Star(
                        starRadius,
                        arenaRadius,
                        before.star().pulses(),
                        before.star().quietTurns()),
                pilots,
                rocks(pilots),
                before.scrap().stream().map(this::carried).toList(),
                before.nextSerial(),
                before.recap(),
                null,
                null,
                before.layout());
    }

    /** A place's new distance from the centre: scaled, and kept between {@code least} and the wall. */
    private float within(float least, Vec3 place) {
        return Math.min(
                arenaRadius, Math.max(least, place.length() * rules.arena().shrink()));
    }

    /** The aim turns with the ship, so it keeps its angle to the star. */
    private Pilot carried(Side side, Vec3 place) {
        Pilot pilot = before.pilot(side);
        float turn = place.bearing() - pilot.position().bearing();
        Rules.Star star = rules.star();
        Aim aim = Aim.clamped(
                pilot.aim().yaw() + turn, pilot.aim().pitch(), pilot.aim().power(), rules.shell());
        ShipStats loadout = ShipStats.of(setup, side, pilot.upgrades());
        float clearance = starRadius + loadout.shellRadius() + 1;
        return pilot.carriedTo(
                        place,
                        StarAvoidingAim.from(
                                aim,
                                place,
                                StarEntity.gravity(rules, starRadius),
                                rules.shell(),
                                point -> point.length() < clearance))
                .with(
                        Math.max(star.pulseKills() ? 0 : 1, pilot.hull() - star.pulseDamage()),
                        star.pulseRefuels() ? loadout.tank() : pilot.fuel())
                .shieldedIf(loadout.ability() == ShipTraits.Ability.SHIELD);
    }

    private Scrap carried(Scrap bit) {
        Vec3 direction = bit.position().unitOr(Vec3.UP).turned(sweepAt(bit.position()));
        return new Scrap(bit.serial(), direction.times(within(starRadius + 1, bit.position())), bit.value());
    }

    private List<Rock> rocks(List<Pilot> pilots) {
        List<Rock> placed = new ArrayList<>();
        for (Rock rock : before.rocks()) {
            float radius =
                    Math.max(SMALLEST_RADIUS, rock.radius() * rules.arena().shrink());
            float distance = Math.max(rock.position().length() * rules.arena().shrink(), starRadius + radius + 1);
            for (int nudge = 0; nudge < NUDGES; nudge++) {
                float turn = sweepAt(rock.position()) + 11 * nudge;
                Vec3 place = rock.position().unitOr(Vec3.UP).turned(turn).times(distance + 0.1f * radius * nudge);
                if (isFree(place, radius, pilots, placed)) {
                    placed.add(new Rock(
                            rock.serial(),
                            place,
                            radius,
                            rock.large(),
                            rock.orbit().turned(turn),
                            rock.explosive()));
                    break;
                }
            }
        }
        return List.copyOf(placed);
    }

    /** The angle by which a place is swept round the star. Inner places go further. */
    private float sweepAt(Vec3 place) {
        return sweep + 120 * (0.67f - Math.min(1, place.length() / before.star().arenaRadius()));
    }

    private boolean isFree(Vec3 place, float radius, List<Pilot> pilots, List<Rock> rocks) {
        return pilots.stream()
                        .allMatch(pilot -> place.distance(pilot.position())
                                > radius + 2 * rules.ship().radius())
                && rocks.stream().allMatch(rock -> place.distance(rock.position()) > radius + rock.radius());
    }
}
