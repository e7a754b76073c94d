package darkstar.tests;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.content.ShipType;
import darkstar.core.match.Setup;
import darkstar.core.save.LoadedSave;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A pack as its author and its players meet it. */
class PacksIT {
    @TempDir
    Path home;

    private CommandResult run(String... arguments) throws Exception {
        return GameProcess.run(GameProcess.of(home, arguments));
    }

    @Test
    void aNewPackIsCheckedZippedInstalledFlownAndSwitchedOff() throws Exception {
        assertThat(InProcessCommand.run("pack", "new", home.resolve("Mon été")).code())
                .isZero();
        assertThat(InProcessCommand.run("pack", "new", home.resolve("Mon été")).err())
                .contains("already exists");
        assertThat(run("pack", "zip", "Mon été").code()).isZero();
        assertThat(run("pack", "install", "Mon été.zip").out()).contains("mon-ete.zip");
        Files.writeString(Files.createDirectory(home.resolve("packs/zany")).resolve("pack.toml"), "name = 1");

        try (VirtualDisplay display = new VirtualDisplay(home);
                RunningGame game = new RunningGame(
                        display, home, "play", "--rules", "mon-ete/sprint", "--ship2", "mon-ete/dart")) {
            game.awaitLog("Hand-over to turn 1", 1);
            assertThat(game.output()).containsOnlyOnce("The pack zany is skipped");
            Setup setup = LoadedSave.read(Path.of(game.logged("Match: ").get(0)))
                    .recording()
                    .header()
                    .setup();
            assertThat(setup.ships().get(1)).isEqualTo(new ShipType("mon-ete/dart", "Dart", 1.25f, 0.8f, 1.2f));
            assertThat(setup.barrage("mon-ete/halo")).isPresent();

            display.press("Escape");
            game.choose("Save and go to the menu");
            game.awaitLog("Main menu", 1);
            display.press("Escape");
            game.choose("Packs");
            game.choose("Row 1");
            display.press("Escape");
            game.awaitLog("Main menu", 2);
        }
        assertThat(run("rules", "list").out()).doesNotContain("sprint");
    }

    @Test
    void checkWarnsOfWhatAModelLosesAndDrawsEachShip() throws Exception {
        InProcessCommand.run("pack", "new", home.resolve("p"));
        Files.writeString(home.resolve("p/models/dart.mtl"), "\nmap_Kd lost.png\n", StandardOpenOption.APPEND);
        CommandResult run = run("pack", "check", "p", "--pictures", "new folder", "--json");
        if (run.err().contains("shaders are not checked")) {
            TestEnvironment.skipForLackOf(run.err());
        }
        assertThat(run.code()).isZero();
        assertThat(run.out()).contains("the texture lost.png is left out", "dart-preview.png");
        assertThat(home.resolve("new folder/dart-preview.png")).isNotEmptyFile();
        assertThat(InProcessCommand.run("pack", "zip", home.resolve("p")).err()).contains("lost.png is left out");
    }

    @Test
    void checkNamesEveryFaultWithItsFileAndLine() throws Exception {
        InProcessCommand.run("pack", "new", home.resolve("p"));
        Files.writeString(home.resolve("p/patterns/halo.lua"), "\n\nring{cuont = 3}");
        Files.writeString(home.resolve("p/rules/sprint.toml"), "\n[ship]\nhull = 0");
        Files.writeString(home.resolve("p/shaders/stripes.frag"), "vec4 shade(Fragment f) {\n  return nothing;\n}");
        Files.writeString(home.resolve("p/sounds/zap.wav"), "silence");
        Files.delete(home.resolve("p/models/dart.mtl"));

        CommandResult run = run("pack", "check", "p");

        if (run.err().contains("shaders are not checked")) {
            TestEnvironment.skipForLackOf(run.err());
        }
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err().replace('\\', '/').lines().map(line -> line.substring(0, line.indexOf(' '))))
                .containsExactly(
                        "p/patterns/halo.lua:3:",
                        "p/rules/sprint.toml:3:1:",
                        "p/models/dart.obj:",
                        "p/sounds/zap.wav:",
                        "p/shaders/stripes.frag:2:");
        assertThat(run("pack", "install", "p").code()).isEqualTo(2);
        assertThat(home.resolve("packs")).doesNotExist();
    }
}
