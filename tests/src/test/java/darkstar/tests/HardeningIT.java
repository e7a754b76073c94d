package darkstar.tests;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.client.ui.Palette;
import darkstar.core.match.Command;
import darkstar.core.save.Save;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HardeningIT {
    @TempDir
    Path home;

    /** A quick slice. {@code docs/testing.md} says how to run more. */
    @Test
    void everyReaderGivesAResultOrAClearRefusalInASmallHeap() throws Exception {
        Machine.Run run =
                Machine.run(Machine.helper(home, Fuzzer.class, Machine.ROOT.toString(), home.toString(), "1", "40"));
        assertThat(run.out().lines()).hasSize(11).allMatch(line -> line.matches("\\S+ refused \\d+"));
        assertThat(run.code()).isZero();
    }

    /** LWJGL can deadlock while it loads a library of the system's, if another thread is loading one too. */
    @Test
    void whatOtherThreadsLoadComesAfterOpenGl() throws Exception {
        ProcessBuilder telling = Machine.java(home, "-Dorg.lwjgl.util.Debug=true", "-jar", Machine.JAR.toString());
        try (Desk desk = new Desk(home);
                RunningGame game = new RunningGame(desk, home, telling)) {
            game.awaitLog("Sound", 1);
            String output = game.output();
            assertThat(output.substring(output.lastIndexOf("Loaded from system paths")))
                    .contains("Loading library: draco", "Loading library: assimp", "Loading library: openal");
        }
    }

    @Test
    void aCrashKeepsTheSaveAndSaysWhereItAndTheLogAre() throws Exception {
        try (Desk desk = new Desk(home);
                RunningGame game = new RunningGame(desk, home, Machine.helper(home, Crasher.class))) {
            game.awaitLog("An internal error: java.lang.IllegalStateException: a test's own", 1);
            game.await("the notice", () -> desk.count(Palette.STAR) > 3000);
            desk.press("Return");
            assertThat(game.exitCode()).isZero();
            Path save = home.resolve("saves/doomed.jsonl");
            assertThat(game.output())
                    .contains(
                            "Your match is saved as " + save,
                            home.resolve("logs").toString())
                    .doesNotContain("\tat ");
            assertThat(Save.read(save).recording().current().commands())
                    .containsExactly(new Command.Begin(), new Command.Wait(5));
        }
    }
}
