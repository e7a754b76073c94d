package darkstar.core.match;

import darkstar.core.ballistics.FlyingShell;
import darkstar.core.content.Barrage;
import darkstar.core.content.Content;
import darkstar.core.content.Munition;
import darkstar.core.content.ShipType;
import darkstar.core.content.Weapon;
import darkstar.core.rules.Rules;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Everything that decides a match, apart from its commands.
 *
 * @param first who plays the first turn
 * @param barrages what the shop sells; each pilot starts with the first
 * @param flares one for each phase of the star
 * @param ships the type of each side's ship
 * @param start an authored first keyframe, or null for the one that the mode lays out from the seed
 * @param perPatternLimits whether a pattern that passes a limit on programs is stopped alone; false in format 1 saves
 */
public record Setup(
        Mode mode,
        Rules rules,
        long seed,
        Side first,
        List<Barrage> barrages,
        List<Barrage> flares,
        List<ShipType> ships,
        @Nullable Keyframe start,
        boolean perPatternLimits) {

    /** Ships lose the traits and guns that a match does not use, so that it is saved as it always was. */
    public Setup {
        ships = ships.stream()
                .map(ship -> ship.keeping(rules.ship().traits(), mode.usesShipGuns()))
                .toList();
    }

    /** A setup with the default ships, and no authored start. */
    public Setup(Mode mode, Rules rules, long seed, Side first, List<Barrage> barrages, List<Barrage> flares) {
        this(
                mode,
                rules,
                seed,
                first,
                barrages,
                flares,
                rules.ship().traits() ? Content.usualShips() : ShipType.USUAL,
                null,
                true);
    }

    public Setup flying(List<ShipType> chosen) {
        return new Setup(mode, rules, seed, first, barrages, flares, List.copyOf(chosen), start, perPatternLimits);
    }

    public Setup inMode(Mode other) {
        return new Setup(other, rules, seed, first, barrages, flares, ships, start, perPatternLimits);
    }

    public Setup withPerPatternLimits(boolean perPattern) {
        return new Setup(mode, rules, seed, first, barrages, flares, ships, start, perPattern);
    }

    /** Returns this setup with an authored start, made by changing the present opening. */
    public Setup startingFrom(UnaryOperator<Keyframe> change) {
        Keyframe authored = change.apply(opening());
        return new Setup(mode, rules, seed, authored.active(), barrages, flares, ships, authored, perPatternLimits);
    }

    public Keyframe opening() {
        return start != null ? start : mode.opening(this);
    }

    /** The same rules with the next seed, and a new match's limits. An authored start is played again as it is. */
    public Setup rematch() {
        Side next = start != null ? first : mode.firstInRematch(first);
        return new Setup(
                start != null ? mode : mode.forRematch(), rules, seed + 1, next, barrages, flares, ships, start, true);
    }

    /** The flare that a turn opens with. The star's phases share out the pulses before the implosion. */
    public Optional<Barrage> flare(Keyframe turn) {
        int pulses = turn.star().pulses();
        if (flares.isEmpty() || pulses == 0 || turn.star().quietTurns() >= 2 || turn.outcome() != null) {
            return Optional.empty();
        }
        double age = (pulses - 1.0) / Math.max(1, rules.star().pulsesToImplosion() - 2);
        return Optional.of(flares.get((int) Math.round(Math.min(1, age) * (flares.size() - 1))));
    }

    public Optional<Barrage> barrage(String id) {
        return barrages.stream().filter(barrage -> barrage.id().equals(id)).findFirst();
    }

    public Optional<Weapon> weapon(String id) {
        return mode.weapons().stream().filter(weapon -> weapon.id().equals(id)).findFirst();
    }

    /** So many different weapons and barrages, as the dice choose, or all that there are. About one in five is a barrage. */
    public List<Munition> drawMunitions(int count, Dice dice) {
        List<Munition> weapons = new ArrayList<>(mode.weapons());
        List<Munition> patterns = new ArrayList<>(barrages);
        List<Munition> drawn = new ArrayList<>();
        while (drawn.size() < count && weapons.size() + patterns.size() > 0) {
            boolean barrage = weapons.isEmpty() || (!patterns.isEmpty() && count - drawn.size() <= (count + 2) / 5);
            List<Munition> from = barrage ? patterns : weapons;
            drawn.add(from.remove(dice.below(from.size())));
        }
        return List.copyOf(drawn);
    }

    /** Empty for the plain shell or a carrier. */
    public Optional<Weapon> weaponOf(FlyingShell shell) {
        return shell.weaponNumber() == 0
                ? Optional.empty()
                : Optional.of(mode.weapons().get(shell.weaponNumber() - 1));
    }
}
