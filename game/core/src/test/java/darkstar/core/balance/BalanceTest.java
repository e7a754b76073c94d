package darkstar.core.balance;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.bot.Bot;
import darkstar.core.bot.SingleTacticBot;
import darkstar.core.content.Content;
import darkstar.core.rules.RulesReader;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A small seeded sample. Its bounds are wide enough for its size, so it catches a broken game and not a drifting one. */
class BalanceTest {
    private static final Content CONTENT = Content.builtIn();

    private static MatchStatistics play(int matches, Bot subject, Bot opponent) {
        BotMatchup trial = BotMatchup.between(new RulesReader(CONTENT).classic(), CONTENT.arsenal(), subject, opponent);
        return MatchStatistics.of(
                LongStream.range(0, matches).parallel().mapToObj(trial::play).toList());
    }

    @Test
    void veteransPlayTheWholeGameToAFairEnd() {
        MatchStatistics summary = play(40, Bot.veteran(), Bot.veteran());
        assertThat(summary.firstWins().rate()).isBetween(0.3, 0.7);
        assertThat(summary.draws().rate()).isLessThanOrEqualTo(0.2);
        assertThat(summary.turns().median()).isBetween(14.0, 26.0);
        assertThat(summary.comebacks().count()).isGreaterThan(4);
        assertThat(summary.damage()).containsKeys("shell", "barrage", "flare", "pulse");
        assertThat(summary.purchases()).hasSizeGreaterThan(12);
    }

    @Test
    void eachLevelBeatsTheOneBelow() {
        assertThat(play(10, Bot.veteran(), Bot.rookie()).p1Wins().rate()).isGreaterThan(0.7);
        assertThat(play(8, Bot.ace(), Bot.veteran()).p1Wins().rate()).isGreaterThan(0.7);
    }

    @ParameterizedTest
    @EnumSource(SingleTacticBot.class)
    void noOneTrickIsEnough(SingleTacticBot trick) {
        assertThat(play(8, trick.bot(), Bot.veteran()).p1Wins().count()).isLessThan(5);
    }

    @Test
    void anIntervalIsWilsons() {
        assertThat(ObservedRate.of(50, 100)).hasToString("50.0% (40.4–59.6)");
        assertThat(ObservedRate.of(0, 10)).hasToString("0.0% (0.0–27.8)");
    }
}
