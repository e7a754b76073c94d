package darkstar.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The game as a script sees it. A case starts a process only for what a process alone can show. */
class CommandLineIT {
    @TempDir
    Path home;

    private CommandResult runProcess(String... arguments) throws Exception {
        return GameProcess.run(GameProcess.of(home, arguments));
    }

    @Test
    void simulateFinishesEveryMatchAndTheInterpreterAgrees() throws Exception {
        CommandResult run = InProcessCommand.run("simulate", "--rules", "quick", "--matches", 4, "--json");
        assertThat(run.err()).isEmpty();
        JsonNode matches = run.json().get("matches");
        assertThat(run.json().at("/summary/draws/of").asInt()).isEqualTo(4);
        assertThat(matches).hasSize(4).allSatisfy(match -> {
            assertThat(match.fieldNames())
                    .toIterable()
                    .containsExactly("seed", "arena", "first", "winner", "turns", "pulses", "ticks", "hash");
            assertThat(match.get("winner").asText()).isIn("p1", "p2", "null");
            assertThat(match.get("turns").asInt()).isBetween(1, 27);
        });
        ProcessBuilder interpreted = GameProcess.of(home, "simulate", "--rules", "quick", "--seed", "2", "--json");
        interpreted.environment().put("JAVA_TOOL_OPTIONS", "-Xint");
        assertThat(GameProcess.run(interpreted).json().get("matches")).containsExactly(matches.get(1));
    }

    @Test
    void rulesShowResolvesEveryValueInTheShapeOfAFile() throws Exception {
        Files.writeString(home.resolve("mine.toml"), "extends = 'duel'\nname = 'Soirée'\n[ship]\nhull = 80.0\n");
        JsonNode rules = InProcessCommand.run("rules", "show", home.resolve("mine.toml"), "--json")
                .json();
        assertThat(Stream.of("/name", "/ship/hull", "/turn/shots", "/shell/gravity", "/star/shrink", "/barrage/enabled")
                        .map(key -> rules.at(key).toString()))
                .containsExactly("\"Soirée\"", "80", "1", "200000", "0.86", "false");
        assertThat(InProcessCommand.run("rules", "list")
                        .out()
                        .lines()
                        .map(line -> line.substring(0, line.indexOf(' '))))
                .startsWith("classic", "quick", "duel", "storm", "arcade");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rules show quick", "rules list --json", "licences", "--help"})
    void outputThatCannotBeWrittenIsAFailure(String command) {
        CommandResult run = InProcessCommand.runWithFailingOutput((Object[]) command.split(" "));
        assertThat(run.code()).isEqualTo(3);
        assertThat(run.err()).startsWith("Standard output could not be written");
    }

    @Test
    void aLogGetsNoProgressBar() throws Exception {
        Files.writeString(home.resolve("short.toml"), "[star]\npulse_every = 1\npulses_to_implosion = 1\n");
        CommandResult run =
                runProcess("simulate", "--rules", "short.toml", "--p1", "rookie", "--p2", "rookie", "--matches", "50");
        assertThat(run.code()).isZero();
        assertThat(run.err()).isEmpty();
    }

    @Test
    void aDrawHasANullWinner() throws Exception {
        Files.writeString(home.resolve("short.toml"), "[star]\npulses_to_implosion = 1\n");
        assertThat(InProcessCommand.run("simulate", "--rules", home.resolve("short.toml"), "--json")
                        .json()
                        .at("/matches/0/winner")
                        .isNull())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "simulate --matches 0 | use 1 to",
                "simulate --p1 human | no window for a human",
                "play --rules nothing.toml | nothing.toml: no such preset or file",
                "play --seed x | --seed",
                "play --p1 wizard | not one of [human, rookie, veteran, ace]",
                "rules check nothing.toml | no such preset or file",
                "verify nothing.jsonl | nothing.jsonl: can't be read (no such file)",
                "resume | holds no save to resume",
                "simulat | Did you mean"
            })
    void badUsageExitsWithTwoAndSaysWhy(String line, String message) throws Exception {
        CommandResult run = InProcessCommand.run((Object[]) line.split(" ", -1));
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(message).doesNotContain("\tat ");
    }

    @Test
    void aProcessReadsRelativePathsAndPassesOnItsExitCodeAndItsMessage() throws Exception {
        Files.writeString(home.resolve("à moi.toml"), "[ship]\nhull = 0\n");
        CommandResult run = runProcess("rules", "check", "à moi.toml");
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).startsWith("à moi.toml:2:1: ").hasLineCount(1);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withNoDisplayItSaysWhatToDoAndExitsWithThree() throws Exception {
        CommandResult play = runProcess("play");
        assertThat(play.code()).isEqualTo(3);
        assertThat(play.err()).contains("no display", "set DISPLAY").hasLineCount(1);
        CommandResult doctor = runProcess("doctor");
        assertThat(doctor.code()).isEqualTo(3);
        assertThat(doctor.out()).contains("java", "no display", home.toString());
    }

    @Test
    void withTooOldAnOpenGlItSaysWhatToDoAndExitsWithThree() throws Exception {
        try (VirtualDisplay display = new VirtualDisplay(home)) {
            ProcessBuilder old = display.attach(GameProcess.of(home));
            old.environment().put("MESA_GL_VERSION_OVERRIDE", "2.1");
            CommandResult run = GameProcess.run(old);
            assertThat(run.code()).isEqualTo(3);
            assertThat(run.err()).contains("OpenGL 3.3 is not available", "Update the graphics driver");
            assertThat(home.resolve("logs/darkstar-0.log")).content().contains("could not start: OpenGL 3.3");
        }
    }

    /** {@code script} runs a command on a terminal of its own, and here only standard error stays on that. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aConsoleGetsItsOwnEncodingAndAFileGetsUtf8() throws Exception {
        TestEnvironment.require("script");
        Files.writeString(home.resolve("é.toml"), "name = 'Soirée'\n");
        ProcessBuilder game = GameProcess.java(
                home, "-Dstdout.encoding=IBM850", "-Dstderr.encoding=IBM850", "-jar", GameProcess.JAR, "rules", "show");
        String show = "'" + String.join("' '", game.command()) + "' ";
        GameProcess.run(game.command(
                "sh", "-c", "script -qc \"$0\" /dev/null >console", show + "é.toml >file; " + show + "è.toml >>file"));
        assertThat(home.resolve("file")).content(StandardCharsets.UTF_8).contains("Soirée");
        assertThat(home.resolve("console")).content(Charset.forName("IBM850")).contains("è.toml: no such");
    }

    @Test
    void aHomeThatCannotBeWrittenCostsOnlyTheLog() throws Exception {
        ProcessBuilder game = GameProcess.of(home, "simulate", "--json");
        game.environment()
                .put("DARKSTAR_HOME", Files.createFile(home.resolve("a file")).toString());
        CommandResult run = GameProcess.run(game);
        assertThat(run.json().get("matches")).hasSize(1);
        assertThat(run.err()).contains("No log is kept").hasLineCount(1);
    }
}
