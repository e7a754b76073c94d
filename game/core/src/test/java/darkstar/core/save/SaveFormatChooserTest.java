package darkstar.core.save;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Barrage;
import darkstar.core.content.Content;
import darkstar.core.content.Json;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Setup;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.solo.SoloMode;
import darkstar.core.stage.Stage;
import darkstar.core.stage.StageScript;
import darkstar.core.state.Side;
import darkstar.danmaku.lua.LuaPattern;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Release 1.0.0 opens format 1, so a save has that format only if the release would play it the same. */
class SaveFormatChooserTest {
    private static final String FULL_MOTION = "change{speed = 20, turn = 90}";

    private final Rules rules = new RulesReader(Saves.CONTENT).classic();

    private static SaveHeader header(Setup setup) {
        return SaveHeader.now(setup, Player.unnamed(PlayerKind.ROOKIE, PlayerKind.ROOKIE));
    }

    private Setup duelWith(String script, boolean asFlare) throws Exception {
        List<Barrage> own = List.of(new Barrage("own/a.lua", "A", "", 1, LuaPattern.compile(script)));
        return new Setup(DuelMode.DUEL, rules, 1, Side.P1, asFlare ? List.of() : own, asFlare ? own : List.of());
    }

    private Setup stageWith(String script) throws BadInputException {
        String source = "local a = volley(function() " + script
                + " end) phase({name = 'A', health = 10}, function() attack{fires = a} end)";
        return SoloMode.setup(rules, 1, new StageScript("a.lua", source).compile(List.of()));
    }

    @Test
    void aDuelOfBuiltInPatternsAndItsRematchHaveNothingNewInTheirHeaders() {
        SaveHeader first = header(DuelMode.seeded(rules, 1, Saves.CONTENT.arsenal()));
        for (SaveHeader header :
                List.of(first, Recording.opening(first).rematch().header())) {
            assertThat(Json.write(header.line())).contains("\"format\":1,").doesNotContain("per_pattern_limits");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void onlyTheClassicRunOfTheBuiltInStageHasFormat1(int difficulty) throws Exception {
        StageScript gauntlet = StageScript.of(Saves.CONTENT);
        Setup classic = SoloMode.setup(rules, 1, gauntlet.compile(List.of(difficulty, 1)))
                .flying(Content.usualShips());
        Setup full = SoloMode.setup(rules, 1, gauntlet.compile(List.of(difficulty, 0)));

        assertThat(Json.write(header(classic).line())).contains("\"format\":1,").doesNotContain("gun\"", "bombs\"");
        assertThat(header(full).line().format()).isEqualTo(2);
        assertThat(header(SoloMode.practice(classic, new Stage.Part(1, 0, 0)))
                        .line()
                        .format())
                .isEqualTo(2);
    }

    @Test
    void anyOtherPatternIsLimitedAloneInFormat2() throws Exception {
        for (Setup setup : List.of(duelWith("spawn{}", false), duelWith("spawn{}", true), stageWith("spawn{}"))) {
            String written = Json.write(header(setup).line());
            assertThat(written).contains("\"format\":2,");
            assertThat(SaveHeader.read(written.getBytes(StandardCharsets.UTF_8))
                            .setup()
                            .perPatternLimits())
                    .isTrue();
        }
    }

    @Test
    void aPatternOfFormat2IsEnoughForFormat2() throws Exception {
        for (String script : List.of("spawn{}", FULL_MOTION)) {
            for (Setup setup : List.of(duelWith(script, false), duelWith(script, true), stageWith(script))) {
                assertThat(SaveFormatChooser.of(setup.withPerPatternLimits(false)))
                        .isEqualTo(script.equals(FULL_MOTION) ? 2 : 1);
            }
        }
    }
}
