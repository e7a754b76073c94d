package darkstar.tests;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.client.ui.Palette;
import darkstar.core.content.Content;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Command;
import darkstar.core.match.Event;
import darkstar.core.match.Setup;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.LoadedSave;
import darkstar.core.save.SaveHeader;
import darkstar.core.save.Verification;
import darkstar.core.state.Rock;
import darkstar.core.state.TurnRecap;
import darkstar.core.state.Upgrade;
import darkstar.danmaku.math.Vec3;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two pilots play the packaged game from the menu to a rematch, with real key and mouse events. */
class WholeMatchIT {
    /** A short match: one rock pays for an upgrade, and one shell wins. */
    private static final String RULES = """
            [turn]
            opening_shots = 3
            [flare]
            enabled = false
            [shell]
            damage = 100
            [rocks]
            count = 4
            speed = 0
            scrap = 20
            """;

    @TempDir
    Path home;

    @Test
    void fromTheMenuToARematch() throws Exception {
        Content content = Content.builtIn();
        String rules = Files.writeString(home.resolve("short.toml"), RULES).toString();
        Setup setup = DuelMode.seeded(new RulesReader(content).read(rules), 5, content.arsenal());
        try (VirtualDisplay display = new VirtualDisplay(home);
                RunningGame game = new RunningGame(display, home, "--rules", rules, "--seed", "5")) {
            WindowPlayer player = new WindowPlayer(display, game, setup);
            game.awaitLog("Main menu", 1);
            display.press("Escape");
            game.click("New match");
            game.click("Cyan");
            display.xdotool("type", "Ada");
            game.click("Start");

            player.beginTurn();
            game.await(
                    "both hulls on screen",
                    () -> display.countPixels(Palette.CYAN) > 1500 && display.countPixels(Palette.AMBER) > 1500);
            mineAndBuy(display, game, player);
            display.press("2");
            player.shootAt(player.rival().position());
            assertThat(player.rival().carriers()).hasSize(1);
            display.press("Return", "Return");
            player.expect(Command.EndTurn.class);

            player.beginTurn();
            waitOutTheBarrage(display, player);
            player.aim(player.self().position().times(-1).bearing(), 0);
            display.press("f", "Return");
            player.expect(Command.Fire.class);
            assertThat(player.mirror.keyframe().recap().pulse()).isEqualTo(TurnRecap.Pulse.SHOT);

            player.beginTurn();
            player.shootAt(player.rival().position());
            game.awaitLog("Result: ", 1);
            assertThat(game.logged("Result: ")).containsExactly(setup.first() + " wins");
            LoadedSave save = LoadedSave.read(player.save());
            assertThat(save.recording().header().title()).isEqualTo("Ada vs Amber");
            assertThat(Verification.on(save))
                    .isEqualTo(new Verification(3, player.mirror.keyframe().hash(), null));

            game.choose("Rematch");
            game.awaitLog("Hand-over to turn 1", 2);
            assertThat(LoadedSave.read(Path.of(game.logged("Match: ").get(1)))
                            .recording()
                            .header()
                            .setup())
                    .isEqualTo(SaveHeader.now(
                                    setup.rematch(), save.recording().header().players())
                            .setup());
            display.press("Escape");
            game.choose("Save and quit");
            assertThat(game.exitCode()).isZero();
            assertThat(game.output()).doesNotContain("Exception");
        }
    }

    private static void mineAndBuy(VirtualDisplay display, RunningGame game, WindowPlayer player) throws Exception {
        Vec3 ship = player.self().position();
        Vec3 rock = player.mirror.field().rocks().stream()
                .map(Rock::position)
                .min(Comparator.comparingDouble(ship::distance))
                .orElseThrow();
        player.shootAt(rock);
        assertThat(player.saw(Event.RockBroke.class)).isTrue();
        // How far one tap flies depends on the frame rate, so the fuel limits the taps.
        while (player.self().scrap() < 20) {
            assertThat(player.self().fuel())
                    .as("fuel, with the scrap still out")
                    .isPositive();
            float rise = rock.y() - player.self().position().y();
            display.hold(rise > 3 ? "e" : rise < -3 ? "q" : "w", 250);
            player.expect(Command.Fly.class);
        }
        assertThat(player.self().fuel()).isLessThan(90);
        display.press("b");
        game.click("Engine");
        player.expect(Command.Buy.class);
        display.press("Escape");
        assertThat(player.self().upgrades()).containsExactly(Upgrade.ENGINE);
    }

    private static void waitOutTheBarrage(VirtualDisplay display, WindowPlayer player) throws Exception {
        assertThat(player.saw(Event.BarrageOpened.class)).isTrue();
        while (player.mirror.field().isUnderFire()) {
            display.hold("space", 2000);
            player.expect(Command.Wait.class);
        }
        assertThat(player.self().hull()).isEqualTo(68);
    }
}
