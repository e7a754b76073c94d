package darkstar.core.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import darkstar.core.balance.BotMatchup;
import darkstar.core.content.Content;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Command;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.rules.RuleValues;
import darkstar.core.rules.RulesReader;
import darkstar.core.state.Keyframe;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.core.state.TurnRecap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class BotTest {
    private static final Content CONTENT = Content.builtIn();

    private static RuleValues open() {
        return RuleValues.of(new RulesReader(CONTENT).classic())
                .set("rocks.count", 0)
                .set("barrage.enabled", 0)
                .set("flare.enabled", 0);
    }

    private static Match begun(RuleValues rules, long seed, UnaryOperator<Keyframe> change) {
        Setup setup = new Setup(DuelMode.DUEL, rules.toRules("Test", ""), seed, Side.P1, List.of(), List.of());
        Match match = new Match(setup, change.apply(setup.opening()));
        match.play(new Command.Begin());
        return match;
    }

    private static List<Event> turnOf(Bot bot, Match match) {
        List<Event> events = new ArrayList<>();
        match.listen(events::add);
        while (match.keyframe().turn() == 1) {
            assertThat(match.play(bot.decide(match))).isEmpty();
        }
        return events;
    }

    @ParameterizedTest
    @EnumSource(value = PlayerKind.class, names = "HUMAN", mode = EnumSource.Mode.EXCLUDE)
    void aMatchRepeatsFromItsSeed(PlayerKind seat) {
        Bot bot = seat.bot().orElseThrow();
        BotMatchup trial = BotMatchup.between(new RulesReader(CONTENT).classic(), CONTENT.arsenal(), bot, bot);
        assertThat(trial.play(5)).isEqualTo(trial.play(5));
    }

    @Test
    void aMissIsFollowedByANearerShot() {
        List<Float> gains = new ArrayList<>();
        for (int seed = 0; seed < 60; seed++) {
            Match match = begun(open().set("ship.fuel", 0), seed, start -> start);
            turnOf(Bot.veteran(), match);
            List<ShotRecord> trails = match.pilot(Side.P1).trails();
            if (trails.size() == 2 && trails.get(0).miss().gap() > 8) {
                assertThat(trails.get(1).aim().power())
                        .isCloseTo(trails.get(0).aim().power(), within(5f));
                gains.add(trails.get(1).miss().gap() / trails.get(0).miss().gap());
            }
        }
        assertThat(gains).hasSizeGreaterThan(8);
        assertThat(gains.stream().mapToDouble(gain -> gain).average().orElseThrow())
                .isLessThan(0.6);
    }

    @ParameterizedTest
    @CsvSource({"1, 60, 9, SHOT", "60, 60, 9, NONE", "20, 60, 1, SHOT", "60, 20, 1, NONE"})
    void itPulsesTheStarWhenThatCostsTheRivalMoreOrDrawsALostMatch(
            int own, int theirs, int pulses, TurnRecap.Pulse pulse) {
        Match match = begun(
                open().set("star.pulses_to_implosion", pulses),
                1,
                start -> start.changing(Side.P1, pilot -> pilot.with(own, 0))
                        .changing(Side.P2, pilot -> pilot.with(theirs, 0)));
        turnOf(Bot.veteran(), match);
        assertThat(match.keyframe().recap().pulse()).isEqualTo(pulse);
    }

    @Test
    void coverMakesTheRivalsBestShotHarder() {
        int moved = 0;
        for (int seed = 0; seed < 10; seed++) {
            Match match = begun(open().set("rocks.count", 50).set("rocks.speed", 0), seed, start -> start);
            float before = exposure(match);
            Optional<Command> flight = MovementTactics.takeCover(new DecisionContext(match, BotSkill.ACE));
            if (flight.isPresent()) {
                moved++;
                match.play(flight.get());
                assertThat(exposure(match)).isLessThan(before);
            }
        }
        assertThat(moved).isGreaterThan(4);
    }

    private static float exposure(Match match) {
        return AimSolver.between(
                        match,
                        Side.P2,
                        match.pilot(Side.P2).position(),
                        match.pilot(Side.P1).position())
                .likeliest(2, BotSkill.ACE.misjudgement(), match.field().rocks())
                .map(AimSolver.Solution::chance)
                .orElse(0f);
    }
}
