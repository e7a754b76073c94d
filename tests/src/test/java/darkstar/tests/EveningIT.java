package darkstar.tests;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.content.Content;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Event;
import darkstar.core.rules.RuleValues;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.LoadedSave;
import darkstar.core.save.SaveHeader;
import darkstar.core.state.Side;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An evening for two in the real window, from an empty home, and what is left of it the next day. */
class EveningIT {
    private static final int SEED = 5;

    @TempDir
    Path home;

    @Test
    void namesHouseRulesAMatchItsReelAndAClipWithNoFfmpegAndThenARestart() throws Exception {
        Content content = Content.builtIn();
        Rules house = RuleValues.of(new RulesReader(content).standard())
                .setArenaKind("classic")
                .set("ship.hull", 50)
                .set("weapon.draft", 0)
                .set("weapon.stock", 0)
                .set("weapon.crates", 0)
                .set("barrage.enabled", 0)
                .set("flare.enabled", 0)
                .toRules("Changed Standard", "");
        try (VirtualDisplay display = new VirtualDisplay(home)) {
            Side winner;
            try (RunningGame game = new RunningGame(display, home, withoutFfmpeg("--seed", String.valueOf(SEED)))) {
                setUp(display, game);
                WindowPlayer player = new WindowPlayer(display, game, DuelMode.seeded(house, SEED, content.arsenal()));
                assertThat(LoadedSave.read(player.save())
                                .recording()
                                .header()
                                .setup()
                                .rules())
                        .isEqualTo(house);
                winner = hitOnceAndHaveTheRivalConcede(display, game, player);

                game.awaitLog("Reel of 1 highlights", 1);
                display.press("k");
                game.awaitLog("Clip saved: ", 1);
                assertThat(Path.of(game.logged("Clip saved: ").get(0)))
                        .hasParent(home.resolve("clips"))
                        .content(StandardCharsets.ISO_8859_1)
                        .contains("ftyp", "JCodec")
                        .hasSizeBetween(100_000, 8_000_000);

                display.xdotool("search", "--name", "Darkstar", "windowsize", 1000, 600, "windowmove", 40, 10);
                game.await(
                        "the window's place",
                        () -> Files.readString(home.resolve("window.json")).contains("1000"));
            }

            try (RunningGame game = new RunningGame(display, home, withoutFfmpeg())) {
                game.awaitLog("Main menu", 1);
                assertThat(display.xdotool("search", "--name", "Darkstar", "getwindowgeometry"))
                        .contains("40,10", "1000x600");
                game.choose("New match");
                game.choose("Best shots");
                game.awaitLog("Record: ", 1);
                assertThat(game.logged("Record: ")).containsExactly(winner.of(List.of("Ada", "Bo")) + " leads 1–0");
                display.press("Return");
                game.awaitLog("Replay of turn 1", 1);
                display.press("Escape", "Escape", "Escape");
                game.awaitLog("Main menu", 2);

                display.press("f");
                game.awaitLog("Hand-over to turn 1", 1);
                SaveHeader next = LoadedSave.read(Path.of(game.logged("Match: ").get(0)))
                        .recording()
                        .header();
                assertThat(next.title()).isEqualTo("Ada vs Bo");
                assertThat(next.setup().rules()).isEqualTo(house);
                assertThat(game.output()).doesNotContain("Exception");
            }
        }
    }

    private ProcessBuilder withoutFfmpeg(String... arguments) {
        ProcessBuilder game = GameProcess.of(home, arguments);
        game.environment().put("PATH", home.toString());
        return game;
    }

    private static void setUp(VirtualDisplay display, RunningGame game) throws Exception {
        game.awaitLog("Main menu", 1);
        display.press("Escape");
        game.choose("New match");
        game.focus("Cyan");
        display.xdotool("type", "da");
        display.press("Home", "shift+a");
        game.focus("Amber");
        display.xdotool("type", "Bo");
        game.choose("Change the rules");
        display.press("Right");
        game.focus("Length: ");
        display.press("Left", "Left", "Left");
        game.focus("Weapons: ");
        display.press("Left");
        game.focus("Barrages: ");
        display.press("Right", "Right", "Escape");
        game.choose("Start");
    }

    /** Returns the winner. */
    private static Side hitOnceAndHaveTheRivalConcede(VirtualDisplay display, RunningGame game, WindowPlayer player)
            throws Exception {
        player.beginTurn();
        Side shooter = player.mirror.active();
        player.shootAt(player.rival().position());
        assertThat(player.saw(Event.Damaged.class)).isTrue();
        display.press("Escape");
        game.choose("Concede");
        game.choose(shooter.rival().of(List.of("Ada", "Bo")) + " concedes");
        game.awaitLog("Result: " + shooter + " wins", 1);
        return shooter;
    }
}
