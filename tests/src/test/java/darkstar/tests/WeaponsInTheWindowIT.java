package darkstar.tests;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.content.Content;
import darkstar.core.content.Munition;
import darkstar.core.content.Weapon;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Command;
import darkstar.core.match.Draft;
import darkstar.core.match.Event;
import darkstar.core.match.Setup;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.LoadedSave;
import darkstar.core.save.Verification;
import darkstar.core.state.ShotRecord;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The standard rules in the packaged game, with real key and mouse events. */
class WeaponsInTheWindowIT {
    @TempDir
    Path home;

    @Test
    void aDraftedWeaponIsFiredAndPressedInFlightAcrossARestart() throws Exception {
        Content content = Content.builtIn();
        Setup setup = DuelMode.seeded(new RulesReader(content).standard(), 5, content.arsenal());
        List<Munition> pool = Draft.of(setup).pool();
        Munition pressable = pool.stream()
                .filter(munition -> munition instanceof Weapon weapon
                        && weapon.first().trigger().press())
                .findFirst()
                .orElseThrow();
        Munition other = pool.stream()
                .filter(munition -> !munition.equals(pressable))
                .findFirst()
                .orElseThrow();
        try (VirtualDisplay display = new VirtualDisplay(home)) {
            WindowPlayer player;
            Path save;
            try (RunningGame game = new RunningGame(display, home, "--seed", "5")) {
                player = new WindowPlayer(display, game, setup);
                game.awaitLog("Main menu", 1);
                display.press("Escape");
                game.click("New match");
                game.click("Start");
                save = player.save();

                game.awaitLog("Draft", 1);
                game.choose(other.name());
                player.expect(Command.Pick.class);
                game.click(pressable.name());
                player.expect(Command.Pick.class);
                assertThat(player.rival().rounds(other)).isPositive();
                assertThat(player.self().rounds(pressable)).isPositive();
                display.press("f");
                player.expect(Command.Begin.class);

                // Fired high, the shell meets nothing before it is pressed.
                player.aim(player.self().aim().yaw(), 60);
                // Button 6 scrolls sideways, which is how macOS sends the wheel while Shift is held.
                float power = player.self().aim().power();
                display.xdotool("keydown", "shift", "click", 6, "keyup", "shift");
                display.press(String.valueOf(2 + player.mirror.weapons().indexOf(pressable)), "f");
                display.hold("shift", 300);
                display.press("Escape");
                game.choose("Save and quit");
                assertThat(game.exitCode()).isZero();
                player.expect(Command.Fire.class);
                assertThat(player.mirror.awaitsPress()).isTrue();
                assertThat(player.self().aim().power()).isGreaterThan(power);
            }
            try (RunningGame game = new RunningGame(display, home, "resume", save.toString())) {
                player.continueIn(game);
                game.awaitLog("Resumed in turn 1", 1);
                game.choose("Resume");
                display.press("f");
                player.expect(Command.Press.class);
                assertThat(player.events)
                        .anyMatch(event -> event instanceof Event.WeaponEnded shell
                                && shell.weapon().equals(pressable)
                                && shell.shot().ending() == ShotRecord.Ending.PRESSED);
                display.press("Return", "Return");
                player.expect(Command.EndTurn.class);
                game.awaitLog("Hand-over to turn 2", 1);
                assertThat(Verification.on(LoadedSave.read(save)))
                        .isEqualTo(new Verification(1, player.mirror.keyframe().hash(), null));
                assertThat(game.output()).doesNotContain("Exception");
            }
        }
    }
}
