package darkstar.tests;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.client.ui.Palette;
import darkstar.core.content.Content;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Command;
import darkstar.core.match.Event;
import darkstar.core.match.Setup;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.Save;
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
        try (Desk desk = new Desk(home);
                RunningGame game = new RunningGame(desk, home, "--rules", rules, "--seed", "5")) {
            Gamer gamer = new Gamer(desk, game, setup);
            game.awaitLog("Main menu", 1);
            desk.press("Escape");
            desk.click(230, 188);
            desk.click(150, 126);
            desk.xdotool("type", "Ada");
            desk.click(170, 656);

            gamer.beginTurn();
            game.await(
                    "both hulls on screen", () -> desk.count(Palette.CYAN) > 1500 && desk.count(Palette.AMBER) > 1500);
            mineAndBuy(desk, gamer);
            desk.press("2");
            gamer.shootAt(gamer.rival().position());
            assertThat(gamer.rival().carriers()).hasSize(1);
            desk.press("Return", "Return");
            gamer.expect(Command.EndTurn.class);

            gamer.beginTurn();
            sitThroughTheBarrage(desk, gamer);
            gamer.aim(gamer.self().position().times(-1).bearing(), 0);
            desk.press("f", "Return");
            gamer.expect(Command.Fire.class);
            assertThat(gamer.mirror.keyframe().recap().pulse()).isEqualTo(TurnRecap.Pulse.SHOT);

            gamer.beginTurn();
            gamer.shootAt(gamer.rival().position());
            game.awaitLog("Result: ", 1);
            assertThat(game.logged("Result: ")).containsExactly(setup.first() + " wins");
            Save save = Save.read(gamer.save());
            assertThat(save.recording().header().title()).isEqualTo("Ada vs Amber");
            assertThat(Verification.on(save))
                    .isEqualTo(new Verification(3, gamer.mirror.keyframe().hash(), null));

            desk.press("Return");
            game.awaitLog("Hand-over to turn 1", 2);
            assertThat(Save.read(Path.of(game.logged("Match: ").get(1)))
                            .recording()
                            .header()
                            .setup())
                    .isEqualTo(setup.rematch());
            desk.press("Escape", "Up", "Return");
            assertThat(game.exitCode()).isZero();
            assertThat(game.output()).doesNotContain("Exception");
        }
    }

    private static void mineAndBuy(Desk desk, Gamer gamer) throws Exception {
        Vec3 ship = gamer.self().position();
        Vec3 rock = gamer.mirror.field().rocks().stream()
                .map(Rock::position)
                .min(Comparator.comparingDouble(ship::distance))
                .orElseThrow();
        gamer.shootAt(rock);
        assertThat(gamer.saw(Event.RockBroke.class)).isTrue();
        for (int taps = 0; taps < 60 && gamer.self().scrap() < 20; taps++) {
            float rise = rock.y() - gamer.self().position().y();
            desk.hold(rise > 3 ? "e" : rise < -3 ? "q" : "w", 250);
            gamer.expect(Command.Fly.class);
        }
        assertThat(gamer.self().fuel()).isLessThan(90);
        desk.press("b");
        desk.click(640, 258);
        gamer.expect(Command.Buy.class);
        desk.press("Escape");
        assertThat(gamer.self().upgrades()).containsExactly(Upgrade.ENGINE);
    }

    private static void sitThroughTheBarrage(Desk desk, Gamer gamer) throws Exception {
        assertThat(gamer.saw(Event.BarrageOpened.class)).isTrue();
        while (gamer.mirror.field().isUnderFire()) {
            desk.hold("space", 2000);
            gamer.expect(Command.Wait.class);
        }
        assertThat(gamer.self().hull()).isEqualTo(68);
    }
}
