package darkstar.tests;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.bot.Bot;
import darkstar.core.content.Barrage;
import darkstar.core.content.Content;
import darkstar.core.match.Match;
import darkstar.core.rules.RulesReader;
import darkstar.core.solo.SoloMode;
import darkstar.core.stage.Stage;
import darkstar.core.stage.StageScript;
import darkstar.core.state.Outcome;
import darkstar.core.state.Side;
import darkstar.danmaku.Figures;
import darkstar.danmaku.pattern.Pattern;
import darkstar.danmaku.source.PatternFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's patterns run, and it leaves none of the built-in ones out. */
class ManualTest {
    private static String page(String name) throws IOException {
        return Files.readString(TestEnvironment.ROOT.resolve("docs").resolve(name));
    }

    static Stream<Arguments> examples() throws IOException {
        return java.util.regex.Pattern.compile("(?s)```(lua|xml|txt)\n(.*?)```")
                .matcher(page("modders/patterns.md") + page("modders/lua.md"))
                .results()
                .map(example -> Arguments.of(example.group(1), example.group(2)));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void anExampleFiresBullets(String kind, String text) throws Exception {
        Pattern pattern = PatternFiles.compile(
                "example." + kind, new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
        assertThat(Figures.of(pattern, 600, 0.5f, OptionalDouble.empty()).fired())
                .isPositive();
    }

    @Test
    void theExampleStageCanBeWon() throws Exception {
        String page = page("modders/stages.md");
        String script = page.substring(page.indexOf("```lua") + 6, page.lastIndexOf("```"));
        Stage stage = new StageScript("example.lua", script).compile(List.of());
        Match match = new Match(SoloMode.setup(new RulesReader(Content.builtIn()).classic(), 1, stage));
        Bot.playOut(Side.both(side -> Bot.forStages()), match, match::submit);
        assertThat(match.keyframe().outcome()).isEqualTo(new Outcome(Side.P1, true));
    }

    @Test
    void eachBarrageAndFlareHasAPicture() throws Exception {
        for (Barrage barrage : Content.builtIn().arsenal().all()) {
            assertThat(page("players/barrages.md")).contains("pictures/" + barrage.id() + ".jpg", barrage.about());
            assertThat(TestEnvironment.ROOT.resolve("docs/pictures/" + barrage.id() + ".jpg"))
                    .isNotEmptyFile();
        }
    }
}
