package darkstar.core.balance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import darkstar.core.SampleSize;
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
        int matches = SampleSize.of(12, 40);
        MatchStatistics summary = play(matches, Bot.veteran(), Bot.veteran());
        // 2.5 standard errors of a fair coin.
        assertThat(summary.firstWins().rate()).isCloseTo(0.5, within(1.25 / Math.sqrt(matches)));
        assertThat(summary.draws().rate()).isLessThanOrEqualTo(0.2);
        assertThat(summary.turns().median()).isBetween(14.0, 26.0);
        assertThat(summary.comebacks().count()).isGreaterThan(matches / 10);
        assertThat(summary.damage()).containsKeys("shell", "barrage", "flare", "pulse");
        assertThat(summary.purchases()).hasSizeGreaterThan(12);
    }

    @Test
    void eachLevelBeatsTheOneBelow() {
        assertThat(play(SampleSize.of(12, 24), Bot.veteran(), Bot.rookie())
                        .p1Wins()
                        .rate())
                .isGreaterThan(0.7);
        assertThat(play(SampleSize.of(4, 8), Bot.ace(), Bot.veteran()).p1Wins().rate())
                .isGreaterThan(0.7);
    }

    @ParameterizedTest
    @EnumSource(SingleTacticBot.class)
    void noSingleTacticBeatsAVeteran(SingleTacticBot tactic) {
        int matches = SampleSize.of(3, 8);
        assertThat(play(matches, tactic.bot(), Bot.veteran()).p1Wins().count()).isLessThanOrEqualTo((matches + 1) / 2);
    }

    @Test
    void anIntervalIsWilsons() {
        assertThat(ObservedRate.of(50, 100)).hasToString("50.0% (40.4–59.6)");
        assertThat(ObservedRate.of(0, 10)).hasToString("0.0% (0.0–27.8)");
    }
}
