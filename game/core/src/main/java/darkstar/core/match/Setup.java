package darkstar.core.match;

import darkstar.core.content.Barrage;
import darkstar.core.rules.Rules;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Dice;
import java.util.List;
import java.util.Optional;

/**
 * All that decides a match but its commands.
 *
 * @param first who plays the first turn
 * @param barrages what the shop sells; each pilot starts with the first
 */
public record Setup(Rules rules, long seed, Side first, List<Barrage> barrages) {
    /** A match whose seed decides who starts. */
    public static Setup seeded(Rules rules, long seed, List<Barrage> barrages) {
        Side first = Side.at(new Dice(seed, "first", 0).below(2));
        return new Setup(rules, seed, first, rules.barrage().enabled() ? barrages : List.of());
    }

    /** The same rules in a new arena, with the other pilot first. */
    public Setup rematch() {
        return new Setup(rules, seed + 1, first.rival(), barrages);
    }

    public Optional<Barrage> barrage(String id) {
        return barrages.stream().filter(barrage -> barrage.id().equals(id)).findFirst();
    }
}
