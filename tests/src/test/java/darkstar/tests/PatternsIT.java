package darkstar.tests;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.content.PlayerBarrageFolder;
import darkstar.core.save.LoadedSave;
import darkstar.danmaku.pattern.Lift;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Players' own patterns, on the command line and in the window. */
class PatternsIT {
    @TempDir
    Path home;

    private CommandResult check(String... arguments) throws Exception {
        return GameProcess.run(GameProcess.of(
                home,
                Stream.concat(Stream.of("pattern", "check"), Stream.of(arguments))
                        .toArray(String[]::new)));
    }

    @Test
    void checkPrintsALineForEachFileAndGoesOnPastBadOnes() throws Exception {
        Files.writeString(
                home.resolve("un é.xml"),
                "<bulletml><action label='top'><fire><speed>$rank+$rand</speed><bullet/></fire></action></bulletml>");
        Files.writeString(home.resolve("bad.lua"), "\nspawn{sped = 1}");
        Files.writeString(home.resolve("two.txt"), "# #");
        CommandResult run = check(
                "un é.xml",
                "bad.lua",
                "gone.lua",
                "two.txt",
                "--ticks",
                "11",
                "--rank",
                "1",
                "--rand",
                "0.25",
                "--json");
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.out().lines())
                .satisfiesExactly(
                        line -> assertThat(line)
                                .isEqualTo(
                                        "{\"file\":\"un é.xml\",\"ok\":true,\"fired\":1,\"alive\":1,\"x\":0.0,\"y\":-12.5,\"reach\":12.5,\"warnings\":[]}"),
                        line -> assertThat(line)
                                .startsWith("{\"file\":\"bad.lua\",\"ok\":false,\"error\":\"bad.lua:2: unknown key"),
                        line -> assertThat(line).contains("no such file"),
                        line -> assertThat(line).contains("\"fired\":2"));
    }

    @Test
    void aPacksPatternsAndStagesWarnByLine() throws Exception {
        Path pack = Files.createDirectories(home.resolve("p"));
        Files.writeString(pack.resolve("pack.toml"), """
                id = "p"
                name = "P"
                stages = ["stage.lua"]
                [[barrage]]
                id = "flood"
                name = "Flood"
                pattern = "flood.lua"
                """);
        Files.writeString(pack.resolve("flood.lua"), "ring{}\nsphere{count = 20000}");
        Files.writeString(pack.resolve("stage.lua"), """
                local hard = option{name = "Level", choices = {"Easy", "Hard"}} == 2
                local shots = volley(function() ring({}, 5) end)
                wave({name = "One"}, function()
                  if hard then wait(0,5) end
                end)
                """);
        CommandResult run = GameProcess.run(GameProcess.of(home, "pack", "check", "p"));
        assertThat(run.code()).isZero();
        assertThat(run.err().lines())
                .satisfiesExactly(
                        line -> assertThat(line)
                                .contains("flood.lua:2: at tick 1 it passes the limit of 20000 bullets"),
                        line -> assertThat(line).contains("stage.lua:2: ring takes 1 value"),
                        line -> assertThat(line).contains("stage.lua:4: wait takes 1 value"));
    }

    @Test
    void scriptsThatRunAwayAreRefusedInASmallHeap() throws Exception {
        List<String> scripts = List.of(
                "while true do end",
                "local t = {} while true do t = {t, {}, {}} end",
                "local s, t = ('x'):rep(99999), {} while true do t[#t + 1] = s:upper() end",
                "local function f() task(f) end f()",
                "sphere{count = 1e9}",
                "local function f() ring{count = 99, run = function() ring{count = 99, run = function() ring{count = 99} end} end} end f()");
        List<String> arguments = new ArrayList<>();
        for (String script : scripts) {
            arguments.add(Files.writeString(home.resolve(arguments.size() + ".lua"), script)
                    .toString());
        }
        CommandResult run = check(arguments.toArray(String[]::new));
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(scripts.size()).doesNotContain("Error");
    }

    @Test
    void theLabFollowsAFileAndTheSetupScreenPutsItInTheShop() throws Exception {
        Path file = Files.createDirectories(home.resolve("patterns")).resolve("mine.lua");
        Files.writeString(file, "ring{}");
        try (VirtualDisplay display = new VirtualDisplay(home);
                RunningGame game = new RunningGame(display, home, "lab", file.toString())) {
            game.awaitLog("Pattern Lab", 1);
            Files.writeString(file, "ring{} oops()");
            game.awaitLog("Lab: refused mine.lua:1: oops is not defined", 1);
            int reads = game.logged("Lab: read").size();
            Files.writeString(file, "fan{count = 7}");
            game.awaitLog("Lab: read", reads + 1);

            display.press("l", "x", "c", "space", "Right", "Escape", "Escape");
            game.choose("New match");
            game.choose("Add your own barrages");
            game.choose("Row 1");
            game.focus("Plane");
            display.press("Right");
            game.choose("Done");
            game.choose("Start");
            game.skipDraft();
            assertThat(LoadedSave.read(Path.of(game.logged("Match: ").get(0)))
                            .recording()
                            .header()
                            .setup()
                            .barrages())
                    .last()
                    .isEqualTo(PlayerBarrageFolder.read(file).lifted(Lift.REVOLVE));
        }
    }
}
