package darkstar.core.duel;

import darkstar.core.content.MatchPatterns;
import darkstar.core.match.Event;
import darkstar.core.match.Mode;
import darkstar.core.match.Setup;
import darkstar.core.match.Turn;
import darkstar.core.rules.Rules;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Side;
import darkstar.core.turn.TurnWorld;
import darkstar.danmaku.math.Dice;
import java.util.List;
import java.util.function.Consumer;

/** Two pilots take turns to fly, shop and shoot, until one is wrecked or the star implodes. */
public enum DuelMode implements Mode {
    DUEL;

    /** A duel whose seed decides who starts. */
    public static Setup seeded(Rules rules, long seed, MatchPatterns patterns) {
        return new Setup(
                DUEL,
                rules,
                seed,
                Side.at(new Dice(seed, "first", 0).below(2)),
                rules.barrage().enabled() ? patterns.barrages() : List.of(),
                rules.flare().enabled() ? patterns.flares() : List.of());
    }

    @Override
    public Keyframe opening(Setup setup) {
        return DuelOpening.of(setup);
    }

    @Override
    public Turn startTurn(Setup setup, Keyframe start, Consumer<Event> events) {
        return new DuelTurn(new TurnWorld(setup, start, List.of(Side.values()), events));
    }

    @Override
    public Side firstInRematch(Side first) {
        return first.rival();
    }

    @Override
    public boolean allows(Keyframe keyframe) {
        return keyframe.run() == null;
    }

    @Override
    public String title(List<String> names) {
        return String.join(" vs ", names);
    }
}
