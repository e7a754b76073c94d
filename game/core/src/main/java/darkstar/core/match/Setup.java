package darkstar.core.match;

import darkstar.core.content.Barrage;
import darkstar.core.content.MatchPatterns;
import darkstar.core.content.ShipType;
import darkstar.core.rules.Rules;
import darkstar.core.stage.Stage;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Dice;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that decides a match but its commands.
 *
 * @param first who plays the first turn
 * @param barrages what the shop sells; each pilot starts with the first
 * @param flares one for each phase of the star
 * @param stage null for a duel
 * @param ships each side's
 */
public record Setup(
        Rules rules,
        long seed,
        Side first,
        List<Barrage> barrages,
        List<Barrage> flares,
        @Nullable Stage stage,
        List<ShipType> ships) {
    public Setup(Rules rules, long seed, Side first, List<Barrage> barrages, List<Barrage> flares) {
        this(rules, seed, first, barrages, flares, null, ShipType.USUAL);
    }

    public Setup flying(List<ShipType> chosen) {
        return new Setup(rules, seed, first, barrages, flares, stage, List.copyOf(chosen));
    }

    /** A run of a stage. What the stage leaves unsaid, such as the width of a graze, comes from a duel's rules. */
    public static Setup solo(Rules duel, long seed, Stage stage) {
        return new Setup(StageOpening.rules(duel, stage), seed, Side.P1, List.of(), List.of(), stage, ShipType.USUAL);
    }
    /** A match whose seed decides who starts. */
    public static Setup seeded(Rules rules, long seed, MatchPatterns arsenal) {
        return new Setup(
                rules,
                seed,
                Side.at(new Dice(seed, "first", 0).below(2)),
                rules.barrage().enabled() ? arsenal.barrages() : List.of(),
                rules.flare().enabled() ? arsenal.flares() : List.of());
    }

    /** The same rules in a new arena, with the other pilot first. */
    public Setup rematch() {
        return new Setup(rules, seed + 1, stage == null ? first.rival() : first, barrages, flares, stage, ships);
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
