package darkstar.core.duel;

import darkstar.core.content.Barrage;
import darkstar.core.content.ShipTraits;
import darkstar.core.content.Weapon;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.match.ShipStats;
import darkstar.core.rules.Rules;
import darkstar.core.ship.ShipEntities;
import darkstar.core.star.PulseResolver;
import darkstar.core.star.StarAvoidingAim;
import darkstar.core.star.StarEntity;
import darkstar.core.state.Aim;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Pilot;
import darkstar.core.state.PilotStatistics;
import darkstar.core.state.Rock;
import darkstar.core.state.Side;
import darkstar.core.state.Star;
import darkstar.core.state.TurnRecap;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Lays out a seed's arena. One half mirrors the other, so both pilots have the same rocks within reach, even as the rocks
 * orbit.
 */
public final class DuelOpening {
    private static final int TRIES_FOR_A_PLACE = 40;

    private final Rules rules;
    private final Dice dice;
    private final Vec3 home;
    private final Aim aim;
    private final List<Rock> rocks = new ArrayList<>();

    private DuelOpening(Setup setup) {
        rules = setup.rules();
        dice = new Dice(setup.seed(), "arena", 0);
        float distance = rules.arena().shipDistance();
        home = Vec3.towards(-90 + PulseResolver.skew(dice, rules.star().radius(), distance) / 2, 0)
                .times(distance);
        aim = openingAim();
    }

    static Keyframe of(Setup setup) {
        DuelOpening opening = new DuelOpening(setup);
        Rules rules = setup.rules();
        for (int pair = 0; pair < rules.rocks().count() / 2; pair++) {
            opening.addPair(pair < rules.rocks().near() ? pair : -1);
        }
        return new Keyframe(
                Match.SIMULATION,
                1,
                setup.first(),
                0,
                new Star(rules.star().radius(), rules.arena().radius(), 0, 0),
                Side.both(side -> armed(opening.pilot(side, setup), setup)),
                List.copyOf(opening.rocks),
                List.of(),
                ShipEntities.FIRST_FREE_SERIAL + opening.rocks.size(),
                TurnRecap.NONE,
                null,
                null);
    }

    /** Adds the weapons that the rules give from the start. */
    private static Pilot armed(Pilot unarmed, Setup setup) {
        Pilot pilot = unarmed;
        for (Weapon weapon : setup.mode().weapons()) {
            boolean fits = pilot.weapons().size() + weapon.rounds() <= Pilot.MOST_IN_HOLD;
            pilot = fits && setup.rules().weapon().given().contains(weapon.id()) ? pilot.holding(weapon) : pilot;
        }
        return pilot;
    }

    private Pilot pilot(Side side, Setup setup) {
        boolean first = side == setup.first();
        List<Barrage> barrages = setup.barrages();
        Vec3 position = side == Side.P1 ? home : mirrored(home);

        ShipStats loadout = ShipStats.of(setup, side, List.of());
        return new Pilot(
                        position,
                        side == Side.P1 ? aim : new Aim(-aim.yaw(), aim.pitch(), aim.power()),
                        loadout.hull(),
                        loadout.tank(),
                        rules.ship().scrap()
                                + (first ? 0 : rules.turn().secondScrap())
                                + (side == Side.P1
                                        ? rules.handicap().p1Scrap()
                                        : rules.handicap().p2Scrap()),
                        List.of(),
                        barrages.isEmpty()
                                ? List.of()
                                : Collections.nCopies(
                                        rules.barrage().stock(), barrages.get(0).id()),
                        List.of(),
                        List.of(),
                        PilotStatistics.NONE)
                .shieldedIf(loadout.ability() == ShipTraits.Ability.SHIELD);
    }

    /** The first pilot's aim. It varies with the seed, so that no one correction always hits, and is never a free hit itself. */
    private Aim openingAim() {
        Rules.Shell shell = rules.shell();
        float power = Math.round(shell.minPower() + dice.between(0.25f, 0.7f) * (shell.maxPower() - shell.minPower()));
        float offStar = Math.round(dice.between(30, 56));
        float clearance = rules.star().radius() + rules.star().clearance() / 2;
        Vec3 rival = mirrored(home);
        return StarAvoidingAim.from(
                Aim.clamped(home.times(-1).bearing() + offStar, 0, power, shell),
                home,
                StarEntity.gravity(rules, rules.star().radius()),
                shell,
                place -> place.length() < clearance
                        || place.distance(rival) < 3 * rules.ship().radius());
    }

    /** {@code nearIndex} is negative for a rock that is not placed near a ship. */
    private void addPair(int nearIndex) {
        Rules.Rocks rockRules = rules.rocks();
        boolean near = nearIndex >= 0;
        boolean large = !near && dice.chance(rockRules.largeShare());
        float radius = large ? rockRules.largeRadius() : rockRules.smallRadius();
        for (int tries = 0; tries < TRIES_FOR_A_PLACE; tries++) {
            Vec3 place = near
                    ? nearHome(nearIndex)
                    : dice.direction().times(dice.between(rockRules.innerOrbit(), rockRules.outerOrbit()));
            if (isFree(place, radius)) {
                // Near rocks barely move, or they would have left before the second pilot's turn.
                float speed = rockRules.speed() * (near ? 0.1f : dice.between(0.5f, 1.5f)) / Body.TICKS_PER_SECOND;
                Vec3 axis = place.cross(dice.direction()).unitOr(place.right());
                Vec3 orbit = axis.times(speed / place.length());
                int serial = ShipEntities.FIRST_FREE_SERIAL + rocks.size();
                rocks.add(new Rock(serial, place, radius, large, orbit));
                rocks.add(new Rock(
                        serial + 1,
                        mirrored(place),
                        radius,
                        large,
                        mirrored(orbit).times(-1)));
                return;
            }
        }
    }

    /** A place that is in view at the start, but above or below the level on which most shots fly. */
    private Vec3 nearHome(int index) {
        float bearing = home.times(-1).bearing() + (index % 2 == 0 ? dice.between(55, 80) : dice.between(-15, 10));
        float elevation = (index % 3 == 0 ? 1 : -1) * dice.between(18, 28);
        float gap = dice.between(16, 22);
        return home.plus(
                Vec3.towards(bearing, elevation),
                rules.ship().radius() + rules.rocks().smallRadius() + gap);
    }

    private boolean isFree(Vec3 place, float radius) {
        float clearance = radius + rules.ship().radius() + 12;
        return place.length() > rules.star().radius() + radius
                && Math.abs(place.x()) > radius
                && place.distance(home) > clearance
                && place.distance(mirrored(home)) > clearance
                && rocks.stream().allMatch(other -> place.distance(other.position()) > radius + other.radius() + 1);
    }

    private static Vec3 mirrored(Vec3 point) {
        return new Vec3(-point.x(), point.y(), point.z());
    }
}
