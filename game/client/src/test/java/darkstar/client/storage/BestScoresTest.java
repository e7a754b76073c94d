package darkstar.client.storage;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.save.LoadedSave;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveFolder;
import darkstar.core.solo.SoloMode;
import darkstar.core.stage.Stage;
import darkstar.core.stage.StageScript;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BestScoresTest {
    private static final Path ROOT = Path.of(System.getProperty("darkstar.root"));
    private static final String RUSH = "stage{name = 'Rush'} phase({name = 'Only', health = 20}, function() end)";

    private static final int CLASSIC_RUN = 1;

    @TempDir
    Path folder;

    private static StageIdentity stage(String source, Integer... choices) throws BadInputException {
        return StageIdentity.of(new StageScript("test.lua", source).compile(List.of(choices)));
    }

    private static StageIdentity gauntlet(int difficulty) throws BadInputException {
        return stage(StageScript.of(Content.builtIn()).source(), difficulty, CLASSIC_RUN);
    }

    private static SoloProgress titleOnly(String title, int score) {
        return new SoloProgress(true, List.of(), List.of(new SoloProgress.Best(title, null, score)), List.of());
    }

    private JsonFile<SoloProgress> open() {
        return new JsonFile<>(folder.resolve("progress.json"), SoloProgress.class, SoloProgress.NONE);
    }

    @Test
    void twoStagesWithOneTitleKeepTheirOwnScores() throws Exception {
        StageIdentity first = stage(RUSH);
        StageIdentity second = stage(RUSH.replace("20", "21"));
        assertThat(second.title()).isEqualTo(first.title());
        open().change(progress ->
                progress.scoring(first, 900).scoring(second, 400).scoring(second, 500));
        assertThat(open().get().bestAt(first)).isEqualTo(900);
        assertThat(open().get().bestAt(second)).isEqualTo(500);
        assertThat(open().get().best()).hasSize(2);
    }

    @Test
    void rewordingAStageKeepsItsScore() throws Exception {
        String reworded = "-- A note.\n"
                + RUSH.replace("Rush", "Dash").replace("Only", "Last").replace("function()", "function() banner('Go')");
        assertThat(SoloProgress.NONE.scoring(stage(RUSH), 900).bestAt(stage(reworded)))
                .isEqualTo(900);
    }

    @Test
    void aStageIsTheSameFromItsScriptAndFromASave() throws Exception {
        Stage saved = SoloMode.stageOf(LoadedSave.read(ROOT.resolve("tests/recorded/stage.jsonl"))
                .recording()
                .header()
                .setup());
        assertThat(StageIdentity.of(saved)).isEqualTo(stage(Files.readString(ROOT.resolve("tests/samples/stage.lua"))));
    }

    /** If this fails, players' Gauntlet scores no longer show: either the stage or the fingerprint has changed. */
    @ParameterizedTest
    @CsvSource({"0, Easy", "1, Normal", "2, Hard"})
    void aReleasedGauntletScoreShowsAtItsOwnDifficultyOnly(int difficulty, String name) throws Exception {
        SoloProgress progress = titleOnly("The Gauntlet (" + name + ")", 700);
        assertThat(progress.bestAt(gauntlet(difficulty))).isEqualTo(700);
        assertThat(progress.bestAt(gauntlet((difficulty + 1) % 3))).isZero();
    }

    @Test
    void aReleasedFileOpensWholeAndIsRewrittenWithoutLoss() throws Exception {
        Files.copy(ROOT.resolve("tests/samples/progress.json"), folder.resolve("progress.json"));
        StageIdentity namesake = stage(RUSH.replace("Rush", "The Gauntlet (Normal)"));
        JsonFile<SoloProgress> file = open();
        assertThat(file.takeTrouble()).isEmpty();
        assertThat(file.get().bestAt(namesake)).isZero();

        file.change(progress -> progress.scoring(namesake, 99_000));
        SoloProgress rewritten = open().get();
        assertThat(rewritten.welcomed()).isTrue();
        assertThat(rewritten.lessons()).containsExactly("fly", "bend");
        assertThat(rewritten.bestAt(gauntlet(1))).isEqualTo(84_930);
        assertThat(rewritten.bestAt(namesake)).isEqualTo(99_000);
    }

    @Test
    void aTitleOnlyScoreGoesToTheStageWhoseSaveEarnedIt() throws Exception {
        Path recorded = ROOT.resolve("tests/recorded/stage.jsonl");
        Recording run = LoadedSave.read(recorded).recording();
        Files.copy(recorded, folder.resolve(SaveFolder.usualName(run.header()) + ".jsonl"));
        StageIdentity earner = StageIdentity.of(SoloMode.stageOf(run.header().setup()));
        int score = requireNonNull(run.current().start().run()).score();
        SaveFolder saves = new SaveFolder(folder);

        SoloProgress progress = TitleOnlyScores.identifyFromSaves(titleOnly(earner.title(), score), saves);
        assertThat(progress.bestAt(earner)).isEqualTo(score).isPositive();
        assertThat(progress.bestAt(new StageIdentity("another", earner.title())))
                .isZero();

        SoloProgress ofAnotherRun = titleOnly(earner.title(), score + 1);
        assertThat(TitleOnlyScores.identifyFromSaves(ofAnotherRun, saves)).isEqualTo(ofAnotherRun);
    }

    @Test
    void aTitleOnlyScoreWithNoSaveOutlastsANamesakeThatBeatsIt() throws Exception {
        StageIdentity namesake = stage(RUSH.replace("20", "21"));
        SoloProgress progress = titleOnly("Rush", 900).scoring(namesake, 2000);
        assertThat(progress.bestAt(stage(RUSH))).isEqualTo(900);
        assertThat(progress.bestAt(namesake)).isEqualTo(2000);
    }

    @Test
    void aBossWithAnotherNameOrLookKeepsTheScoreAndOneWithOtherHealthDoesNot() throws Exception {
        String script =
                "wave({name = 'W'}, function() boss({name = 'Ox', model = 'warden'}, function() phase({name = 'P', health = 50}, function() wait(1) end) end) end)";
        String restyled = script.replace("Ox", "Yak")
                .replace("'warden'", "'pincer', hue = 99")
                .replace("wait(1)", "sound('horn') wait(1)");

        assertThat(stage(restyled).id())
                .isEqualTo(stage(script).id())
                .isNotEqualTo(stage(script.replace("50", "51")).id());
    }

    @Test
    void theFurthestPartIsKeptForEachStage() throws Exception {
        StageIdentity easy = gauntlet(0);
        open().change(progress -> progress.reaching(easy, 4).reaching(easy, 2).scoring(easy, 5));

        assertThat(open().get().partsReached(easy)).isEqualTo(4);
        assertThat(open().get().partsReached(gauntlet(1))).isZero();
    }
}
