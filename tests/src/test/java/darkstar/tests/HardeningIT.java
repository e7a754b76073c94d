package darkstar.tests;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.client.ui.Palette;
import darkstar.core.match.Command;
import darkstar.core.save.LoadedSave;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HardeningIT {
    @TempDir
    Path home;

    /** This runs only a few seeds; {@code tests/fuzz} runs thousands. */
    @Test
    void everyReaderGivesAResultOrAClearRefusalInASmallHeap() throws Exception {
        CommandResult run = GameProcess.run(GameProcess.withMain(
                home,
                Fuzzer.class,
                TestEnvironment.ROOT.toString(),
                home.toString(),
                "1",
                TestEnvironment.THOROUGH ? "40" : "5"));
        assertThat(run.out().lines()).hasSize(30).allMatch(line -> line.matches("\\S+ refused \\d+"));
        assertThat(run.code()).isZero();
    }

    /** LWJGL can deadlock while it loads a library of the system's, if another thread is loading one too. */
    @Test
    void whatOtherThreadsLoadComesAfterOpenGl() throws Exception {
        ProcessBuilder verbose =
                GameProcess.java(home, "-Dorg.lwjgl.util.Debug=true", "-jar", GameProcess.JAR.toString());
        try (VirtualDisplay display = new VirtualDisplay(home);
                RunningGame game = new RunningGame(display, home, verbose)) {
            game.awaitLog("Sound", 1);
            String output = game.output();
            assertThat(output.substring(output.lastIndexOf("Loaded from system paths")))
                    .contains("Loading library: draco", "Loading library: assimp", "Loading library: openal");
        }
    }

    @Test
    void aCrashKeepsTheSaveAndSaysWhereItAndTheLogAre() throws Exception {
        try (VirtualDisplay display = new VirtualDisplay(home);
                RunningGame game = new RunningGame(display, home, GameProcess.withMain(home, CrashingGame.class))) {
            game.awaitLog("An internal error: java.lang.IllegalStateException: a test's own", 1);
            game.await("the notice", () -> display.countPixels(Palette.STAR) > 3000);
            display.press("Return");
            assertThat(game.exitCode()).isZero();
            Path save = home.resolve("saves/doomed.jsonl");
            assertThat(game.output())
                    .contains(
                            "Your match is saved as " + save,
                            home.resolve("logs").toString())
                    .doesNotContain("\tat ");
            assertThat(LoadedSave.read(save).recording().current().commands())
                    .containsExactly(new Command.Begin(), new Command.Wait(5));
        }
    }
}
