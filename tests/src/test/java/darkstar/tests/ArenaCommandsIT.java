package darkstar.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import darkstar.core.arena.DistinctRoutes;
import darkstar.core.content.Content;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Match;
import darkstar.core.rules.RulesReader;
import darkstar.core.state.StarRelativeAim;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The {@code arena} commands, and {@code --arena} on the others. */
class ArenaCommandsIT {
    private static final String POND = "name = \"Mill Pond\"\n[[body]]\nkind = \"ice_world\"\n";

    @TempDir
    Path folder;

    @Test
    void listGivesEachArenaAndNotRandom() throws Exception {
        JsonNode arenas = InProcessCommand.run("arena", "list", "--json").json().get("arenas");

        assertThat(arenas)
                .hasSizeGreaterThanOrEqualTo(10)
                .allMatch(arena -> !arena.get("name").asText().isEmpty()
                        && !arena.get("about").asText().isEmpty());
        assertThat(arenas.findValuesAsText("id"))
                .contains("twins")
                .doesNotContain("random")
                .doesNotHaveDuplicates();
    }

    @Test
    void tryFiresEachAimFromTheUntouchedOpening() throws Exception {
        Content content = Content.builtIn();
        Match match = new Match(
                DuelMode.seeded(new RulesReader(content).read("standard").inArena("twins"), 4, content.arsenal()));
        StarRelativeAim hit = StarRelativeAim.of(
                DistinctRoutes.inPlay(match, match.active()).get(0).route().aim(),
                match.pilot(match.active()).position());
        String aim = "--aim=" + hit.right() + "," + hit.up() + "," + hit.power();

        List<String> lines = InProcessCommand.run(
                        "arena",
                        "try",
                        "--arena",
                        "twins",
                        "--seed",
                        4,
                        "--matches",
                        2,
                        aim,
                        "--aim=-180,0,120",
                        aim,
                        "--json")
                .out()
                .lines()
                .toList();

        assertThat(lines).hasSize(6);
        assertThat(lines.get(0))
                .isEqualTo(lines.get(2))
                .startsWith("{\"seed\":4,\"arena\":\"twins\",\"aim\":[")
                .contains("\"direct\":true,\"damage\":10,\"miss\":0.0");
        assertThat(lines.get(1)).contains("\"aim\":[-180.0,0.0,120.0],\"direct\":false,\"damage\":0");
        assertThat(lines.get(3)).startsWith("{\"seed\":5,");
    }

    @Test
    void badAimsAndArenasAreRefusedWithTheFix() {
        Map.of(
                        List.of("--aim=1,2"), "give it like --aim=",
                        List.of("--aim=NaN,0,60"), "out of range",
                        List.of("--aim=0,0,999"), "40.0 to 120.0 for POWER",
                        List.of("--aim=0,0,60", "--arena=twin"), "twin: no such arena or file",
                        List.of("--aim=0,0,60", "--weapon=spoon"), "no weapon")
                .forEach((options, message) -> {
                    CommandResult run = InProcessCommand.run(Stream.concat(Stream.of("arena", "try"), options.stream())
                            .toArray());
                    assertThat(run.code()).isEqualTo(2);
                    assertThat(run.err()).contains(message);
                });
    }

    @Test
    void checkPassesASoundFileAndRefusesOneThatCannotBeSolved() throws Exception {
        Path pond = Files.writeString(folder.resolve("mill pond.toml"), POND);
        Path buried = Files.writeString(folder.resolve("buried.toml"), POND + "distance = 5\n");

        assertThat(InProcessCommand.run("arena", "check", pond, "--json")
                        .json()
                        .get("solvable")
                        .asInt())
                .isEqualTo(12);
        CommandResult refused = InProcessCommand.run("arena", "check", buried);
        assertThat(refused.code()).isEqualTo(2);
        assertThat(refused.err()).startsWith(buried + ": its layouts can't be solved");
    }

    @Test
    void aMatchInAFilesArenaVerifiesOnceTheFileIsGone() throws Exception {
        Path pond = Files.writeString(folder.resolve("pond.toml"), POND);
        JsonNode played = InProcessCommand.run(
                        "simulate", "--rules", "quick", "--arena", pond, "--save-dir", folder, "--json")
                .json()
                .at("/matches/0");
        Files.delete(pond);

        assertThat(played.get("arena").asText()).isEqualTo("pond");
        assertThat(InProcessCommand.run("verify", played.get("save").asText()).out())
                .contains("all as recorded", played.get("hash").asText());
    }

    @Test
    void aPacksArenaIsListedAndItsPresetCanNameIt() throws Exception {
        Path pack = folder.resolve("packs/mine");
        Files.writeString(Files.createDirectories(pack.resolve("arenas")).resolve("pond.toml"), POND);
        Files.writeString(
                Files.createDirectories(pack.resolve("rules")).resolve("wet.toml"), "[arena]\nkind = \"pond\"\n");
        Files.writeString(
                pack.resolve("pack.toml"),
                "id = \"mine\"\nname = \"Mine\"\narenas = [\"pond\"]\npresets = [\"wet\"]\n");

        assertThat(GameProcess.run(GameProcess.of(
                                folder, "arena", "try", "--rules", "mine/wet", "--aim=50,0,60", "--json"))
                        .json()
                        .get("arena")
                        .asText())
                .isEqualTo("mine/pond");
    }

    @Test
    void drawShowsBothPilotsRoutes() throws Exception {
        CommandResult run = GameProcess.run(
                GameProcess.of(folder, "arena", "draw", "shortcut", "--out", "map.png", "--size", "640x360"));
        if (run.code() == 3) {
            TestEnvironment.skipForLackOf("there is no OpenGL");
        }
        BufferedImage map = ImageIO.read(folder.resolve("map.png").toFile()).getSubimage(200, 0, 440, 360);
        List<Color> pixels = IntStream.of(map.getRGB(0, 0, 440, 360, null, 0, 440))
                .mapToObj(Color::new)
                .toList();

        assertThat(pixels)
                .filteredOn(pixel -> pixel.getRed() > pixel.getBlue() + 60)
                .hasSizeGreaterThan(300);
        assertThat(pixels)
                .filteredOn(pixel -> pixel.getGreen() > pixel.getRed() + 60)
                .hasSizeGreaterThan(300);
    }
}
