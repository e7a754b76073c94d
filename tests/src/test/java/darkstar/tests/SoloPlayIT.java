package darkstar.tests;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.match.Command;
import darkstar.core.save.LoadedSave;
import darkstar.core.save.Recording;
import darkstar.core.solo.SoloMode;
import darkstar.core.stage.Stage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A trial's author, and a pilot who practises a boss, in the real window. */
class SoloPlayIT {
    private static final String TRIAL = """
            name = "%s"
            about = "Hit it."
            aim = [%d, 0, 100]
            ship = [0, 120]
            shots = 1
            [[target]]
            at = [0, 90]
            radius = 8
            """;

    @TempDir
    Path home;

    @Test
    void aTrialIsReloadedAsItIsEditedAndItsSolutionIsRecordedAndChecked() throws Exception {
        Path file = Files.writeString(
                home.resolve("my trial.toml"), TRIAL.formatted("Draft", 90) + "[solution]\nsteps = [\"press\"]\n");
        assertThat(InProcessCommand.run("trial", file, "--check").out()).contains("step 1, \"press\", is refused");

        try (VirtualDisplay display = new VirtualDisplay(home);
                RunningGame game = new RunningGame(display, home, "trial", file.toString())) {
            game.awaitLog("Trial: Draft", 1);
            Files.writeString(file, TRIAL.formatted("Point blank", 0));
            game.awaitLog("Trial read again: Point blank", 1);
            display.press("f");
            game.awaitLog("Trial over: 3 stars", 1);
            // The card that offers to record it comes a moment later.
            game.await("the recording", () -> {
                display.press("Return");
                return !game.logged("Solution recorded").isEmpty();
            });
        }

        assertThat(InProcessCommand.run("trial", file, "--check").code()).isZero();
    }

    @Test
    void aBombGoesOffAndTheBossPhaseThatEndedARunCanBePractised() throws Exception {
        Files.writeString(home.resolve("boss.lua"), """
                stage{lives = 1, bombs = 1}
                local dart = volley(function() aimed{speed = 60} end)
                wave({name = "Ox"}, function()
                  boss({name = "Ox", model = "warden"}, function()
                    phase({name = "One", health = 10}, function() end)
                    phase({name = "Two", health = 999}, function() attack{fires = dart, every = 0.5} end)
                  end)
                end)""");
        try (VirtualDisplay display = new VirtualDisplay(home);
                RunningGame game = new RunningGame(display, home, "gauntlet", "boss.lua")) {
            game.awaitLog("Stage setup", 1);
            game.choose("Start");
            game.awaitLog("Act 1 begins", 1);
            display.press("c");
            display.xdotool("keydown", "f");
            game.awaitLog("Result: Lost", 1);
            display.xdotool("keyup", "f");
            game.choose("Practise that phase");
            game.awaitLog("Act 1 begins", 2);

            List<Recording> runs = new ArrayList<>();
            for (String save : game.logged("Match: ")) {
                runs.add(LoadedSave.read(Path.of(save)).recording());
            }
            assertThat(runs.get(0).turns().get(0).commands()).contains(new Command.Bomb());
            assertThat(SoloMode.stageOf(runs.get(1).header().setup()).practice())
                    .isEqualTo(new Stage.Part(0, 0, 1));
        }
    }
}
