package darkstar.tests;

import static darkstar.tests.InProcessCommand.run;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import darkstar.core.bot.Bot;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.Content;
import darkstar.core.content.MatchContent;
import darkstar.core.content.PlayerBarrageFolder;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Setup;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.LoadedSave;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveHeader;
import darkstar.core.save.Session;
import darkstar.core.save.TurnSummary;
import darkstar.core.save.Verification;
import darkstar.core.state.Side;
import java.awt.image.BufferedImage;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands that write and read saves with no window. */
class SaveCommandsIT {
    private static final Path RECORDED = TestEnvironment.ROOT.resolve("tests/recorded/quick.jsonl");

    @TempDir
    Path home;

    @ParameterizedTest
    @ValueSource(strings = {"classic", "quick", "duel", "storm", "arcade"})
    void botMatchesOfEachPresetVerify(String preset) throws Exception {
        int count = TestEnvironment.THOROUGH ? 40 : 2;
        JsonNode matches = run(
                        "simulate",
                        "--rules",
                        preset,
                        "--p1",
                        "rookie",
                        "--p2",
                        "rookie",
                        "--matches",
                        count,
                        "--save-dir",
                        home.resolve("mes parties é"),
                        "--json")
                .json()
                .get("matches");
        assertThat(matches).hasSize(count);
        for (JsonNode match : matches) {
            assertThat(Verification.on(
                            LoadedSave.read(home.resolve(match.get("save").asText()))))
                    .isEqualTo(new Verification(
                            match.get("turns").asInt(), match.get("hash").asText(), null));
        }
    }

    @Test
    void aRecordedMatchStillVerifiesAndAnAlteredCommandFailsAtItsTurn() throws Exception {
        CommandResult intact = run("verify", RECORDED.toString(), "--json");
        assertThat(intact.code()).isZero();
        assertThat(intact.json().fieldNames())
                .toIterable()
                .containsExactly("ok", "turns", "hash", "first_mismatch", "finished", "unchecked");
        assertThat(intact.json().get("unchecked")).isEmpty();
        assertThat(run("verify", RECORDED).out()).contains("4 complete turns, all as recorded");
        assertThat(intact.json().get("first_mismatch").isNull()).isTrue();

        String text = Files.readString(RECORDED);
        int third = text.indexOf("\"turn\":3,");
        Files.writeString(
                home.resolve("altered.jsonl"),
                text.substring(0, third)
                        + text.substring(third).replaceFirst("(\"fire\",\"aim\":\\{\"yaw\":)[^,]*", "$1 12"));
        CommandResult altered = run("verify", home.resolve("altered.jsonl"), "--json");
        assertThat(altered.code()).isEqualTo(1);
        assertThat(altered.json().get("first_mismatch").asInt()).isEqualTo(3);
        assertThat(run("verify", home.resolve("altered.jsonl")).out()).contains("turn 3 differs at ");
    }

    @Test
    void verifySaysInWordsAndInJsonWhatItCouldNotCheck() throws Exception {
        String text = Files.readString(RECORDED).replace("\"simulation\":1", "\"simulation\":0");
        Path save = Files.writeString(home.resolve("older.jsonl"), text.substring(0, text.lastIndexOf("{\"keyframe")));
        CommandResult words = run("verify", save);
        assertThat(words.code()).isZero();
        assertThat(words.out())
                .doesNotContain("all as recorded")
                .contains("unfinished match", "Not checked in turns 1 to 3: the hashes", "in turn 4: the commands");
        JsonNode answer = run("verify", save, "--json").json();
        assertThat(answer.get("ok").asBoolean()).isTrue();
        assertThat(answer.get("finished").asBoolean(true)).isFalse();
        assertThat(answer.get("unchecked"))
                .map(JsonNode::toString)
                .containsExactly(
                        "{\"part\":\"hashes\",\"first_turn\":1,\"last_turn\":3}",
                        "{\"part\":\"commands\",\"first_turn\":4,\"last_turn\":4}");
    }

    @Test
    void aSavePlaysByItsOwnRulesAndPatternsAfterTheOriginalsAreGone() throws Exception {
        Content content = Content.builtIn();
        Path file = Files.writeString(home.resolve("gone.toml"), "extends = 'storm'\n[ship]\nhull = 60\n");
        Path dart = Files.writeString(home.resolve("dart.lua"), "aimed{radius = 3, speed = 900}");
        Setup setup = DuelMode.seeded(
                new RulesReader(content).read(file.toString()),
                1,
                MatchContent.NONE.with(PlayerBarrageFolder.read(dart)));
        try (Session session = Session.start(
                Recording.opening(SaveHeader.now(setup, Player.unnamed(PlayerKind.ROOKIE, PlayerKind.ROOKIE))),
                home.resolve("old.jsonl"))) {
            Bot.playOut(Side.both(side -> Bot.rookie()), session.match(), session::submit);
            assertThat(session.match().keyframe().pilots())
                    .anyMatch(pilot -> pilot.tally().bulletDamage() > 0);
        }
        Files.delete(file);
        Files.delete(dart);
        assertThat(run("verify", home.resolve("old.jsonl")).code()).isZero();
    }

    @Test
    void oversizedAndDeeplyNestedFilesAreRefusedInASmallHeap() throws Exception {
        assertThat(Runtime.getRuntime().maxMemory())
                .as("the heap that the build gives this JVM")
                .isLessThanOrEqualTo(256 << 20);
        try (RandomAccessFile huge = new RandomAccessFile(home.resolve("huge").toFile(), "rw")) {
            huge.setLength(1L << 30);
        }
        Files.writeString(home.resolve("deep"), "a = " + "[".repeat(60_000));
        Files.writeString(home.resolve("deeper"), "{\"a\":".repeat(100_000));
        for (String line : List.of("verify huge", "verify deeper", "rules check huge", "rules check deep")) {
            Object[] words = Stream.of(line.split(" ", -1)).toArray();
            words[words.length - 1] = home.resolve(line.substring(line.lastIndexOf(' ') + 1));
            CommandResult run = run(words);
            assertThat(run.code()).as(line).isEqualTo(2);
            assertThat(run.err())
                    .containsPattern("larger than|nested over|too deep")
                    .hasSizeLessThan(500)
                    .doesNotContain("\tat ");
        }
    }

    @Test
    void renderDrawsTheMomentAskedForAndAlwaysTheSame() throws Exception {
        render("a.png", "--tick", "0");
        for (String line : List.of("b.png 0", "c.png 40")) {
            CommandResult run = run(
                    "render",
                    RECORDED,
                    "--size",
                    "321x180",
                    "--out",
                    home.resolve(line.substring(0, 5)),
                    "--tick",
                    line.substring(6));
            assertThat(run.code()).as(run.err()).isZero();
        }
        BufferedImage picture = ImageIO.read(home.resolve("a.png").toFile());
        assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(321, 180);
        assertThat(IntStream.of(picture.getRGB(0, 0, 321, 180, null, 0, 321))
                        .distinct()
                        .count())
                .isGreaterThan(1000);
        assertThat(home.resolve("a.png")).hasSameBinaryContentAs(home.resolve("b.png"));
        assertThat(Files.mismatch(home.resolve("a.png"), home.resolve("c.png"))).isNotNegative();
        assertThat(run("render", RECORDED.toString(), "--out", home.resolve("d.png"), "--turn", "99")
                        .err())
                .contains("it has turns 1 to");
    }

    @ParameterizedTest
    @CsvSource({"-film é.gif, GIF89a", "film:1.mp4, mp4a"})
    void renderFilmsATurn(String name, String mark) throws Exception {
        TestEnvironment.require("ffmpeg");
        Recording recording = LoadedSave.read(RECORDED).recording();
        int ticks = TurnSummary.of(recording.header().setup(), recording.turns().get(0))
                .ticks();
        assertThat(render(name, "--tick", String.valueOf(ticks - 12)).code()).isZero();
        assertThat(new String(Files.readAllBytes(home.resolve(name)), StandardCharsets.ISO_8859_1))
                .hasSizeGreaterThan(5000)
                .contains(mark);
    }

    @Test
    void aHighlightIsListedAndFilmedFromAnyCameraWithNoFfmpeg() throws Exception {
        JsonNode best =
                run("highlights", RECORDED, "--json").json().get("highlights").get(0);
        assertThat(best.fieldNames()).toIterable().containsExactly("turn", "tick", "to_tick", "title");
        assertThat(best.get("turn").asInt()).as("the turn of the kill").isEqualTo(4);
        String tick = best.get("tick").asText();
        ProcessBuilder game = GameProcess.of(
                home,
                "render",
                RECORDED.toString(),
                "--out=a.mp4",
                "--size=160x90",
                "--camera=above",
                "--turn=4",
                "--tick",
                tick,
                "--to-tick",
                tick);
        game.environment().put("PATH", home.toString());

        CommandResult run = GameProcess.run(game);

        assertThat(run.code()).as(run.err()).isZero();
        assertThat(home.resolve("a.mp4")).content(StandardCharsets.ISO_8859_1).contains("avc1");
        assertThat(home).isDirectoryNotContaining("glob:**.darkstar*");
        assertThat(run("render", RECORDED, "--out", home.resolve("b.gif"), "--tick=9", "--to-tick=8")
                        .err())
                .contains("--to-tick is 8; give a tick from 9");
    }

    private CommandResult render(String out, String... options) throws Exception {
        CommandResult run = GameProcess.run(GameProcess.of(
                home,
                Stream.concat(
                                Stream.of("render", RECORDED.toString(), "--size", "321x180", "--out=" + out),
                                Stream.of(options))
                        .toArray(String[]::new)));
        if (run.err().contains("OpenGL 3.3 is not available")) {
            TestEnvironment.skipForLackOf(run.err());
        }
        assertThat(run.code()).as(run.err()).isZero();
        return run;
    }
}
