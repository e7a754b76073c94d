package darkstar.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The packaged game as a script sees it. */
class CommandLineIT {
    @TempDir
    Path home;

    private Machine.Run run(String... arguments) throws Exception {
        return Machine.run(Machine.game(home, arguments));
    }

    @Test
    void simulateFinishesEveryMatchAndTheInterpreterAgrees() throws Exception {
        Machine.Run run = run("simulate", "--rules", "quick", "--matches", "20", "--json");
        assertThat(run.err()).isEmpty();
        JsonNode matches = run.json().get("matches");
        assertThat(run.json().at("/summary/draws/of").asInt()).isEqualTo(20);
        assertThat(matches).hasSize(20).allSatisfy(match -> {
            assertThat(match.fieldNames())
                    .toIterable()
                    .containsExactly("seed", "first", "winner", "turns", "pulses", "ticks", "hash");
            assertThat(match.get("winner").asText()).isIn("p1", "p2", "null");
            assertThat(match.get("turns").asInt()).isBetween(1, 27);
        });
        ProcessBuilder interpreted =
                Machine.game(home, "simulate", "--rules", "quick", "--seed", "2", "--matches", "2", "--json");
        interpreted.environment().put("JAVA_TOOL_OPTIONS", "-Xint");
        assertThat(Machine.run(interpreted).json().get("matches")).containsExactly(matches.get(1), matches.get(2));
    }

    @Test
    void rulesShowResolvesEveryValueInTheShapeOfAFile() throws Exception {
        Files.writeString(home.resolve("mine.toml"), "extends = 'duel'\nname = 'Soirée'\n[ship]\nhull = 80.0\n");
        JsonNode rules = run("rules", "show", "mine.toml", "--json").json();
        assertThat(Stream.of("/name", "/ship/hull", "/turn/shots", "/shell/gravity", "/star/shrink", "/barrage/enabled")
                        .map(key -> rules.at(key).toString()))
                .containsExactly("\"Soirée\"", "80", "1", "200000", "0.86", "false");
        assertThat(run("rules", "list").out().lines().map(line -> line.substring(0, line.indexOf(' '))))
                .containsExactly("classic", "quick", "duel", "storm", "arcade");
    }

    @Test
    void aDrawHasANullWinner() throws Exception {
        Files.writeString(home.resolve("doomed.toml"), "[star]\npulses_to_implosion = 1\n");
        assertThat(run("simulate", "--rules", "doomed.toml", "--json")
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
        Machine.Run run = run(line.split(" ", -1));
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(message).doesNotContain("\tat ");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withNoDisplayItSaysWhatToDoAndExitsWithThree() throws Exception {
        Machine.Run play = run("play");
        assertThat(play.code()).isEqualTo(3);
        assertThat(play.err()).contains("no display", "set DISPLAY").hasLineCount(1);
        Machine.Run doctor = run("doctor");
        assertThat(doctor.code()).isEqualTo(3);
        assertThat(doctor.out()).contains("java", "no display", home.toString());
    }

    @Test
    void withTooOldAnOpenGlItSaysWhatToDoAndExitsWithThree() throws Exception {
        try (Desk desk = new Desk(home)) {
            ProcessBuilder old = desk.seat(Machine.game(home));
            old.environment().put("MESA_GL_VERSION_OVERRIDE", "2.1");
            Machine.Run run = Machine.run(old);
            assertThat(run.code()).isEqualTo(3);
            assertThat(run.err()).contains("OpenGL 3.3 is not available", "Update the graphics driver");
        }
    }

    @Test
    void aHomeThatCannotBeWrittenCostsOnlyTheLog() throws Exception {
        ProcessBuilder game = Machine.game(home, "simulate", "--json");
        game.environment()
                .put("DARKSTAR_HOME", Files.createFile(home.resolve("a file")).toString());
        Machine.Run run = Machine.run(game);
        assertThat(run.json().get("matches")).hasSize(1);
        assertThat(run.err()).contains("No log is kept").hasLineCount(1);
    }
}
