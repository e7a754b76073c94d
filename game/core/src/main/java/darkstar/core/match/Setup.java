package darkstar.core.match;

import darkstar.core.content.Barrage;
import darkstar.core.content.ShipType;
import darkstar.core.rules.Rules;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Side;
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

    /** A setup with the default ships, and no authored start. */
    public Setup(Mode mode, Rules rules, long seed, Side first, List<Barrage> barrages, List<Barrage> flares) {
        this(mode, rules, seed, first, barrages, flares, ShipType.USUAL, null, true);
    }

    public Setup flying(List<ShipType> chosen) {
        return new Setup(mode, rules, seed, first, barrages, flares, List.copyOf(chosen), start, perPatternLimits);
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
}
