package darkstar.client.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import darkstar.client.hud.ArenaMatches;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.ImpactFeedback;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.content.ShellLook;
import darkstar.core.content.ShellPlan;
import darkstar.core.content.Weapon;
import darkstar.core.content.WeaponSymbol;
import darkstar.core.match.Command;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.pack.FaultList;
import darkstar.core.pack.StoredPack;
import darkstar.core.state.Aim;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WeaponLookAndSoundTest {
    private final List<Weapon> builtIn = Content.builtIn().arsenal().weapons();

    @TempDir
    Path folder;

    @Test
    void noTwoBuiltInWeaponsShareAnIconATrailABlastOrASound() {
        Stream.<Function<Weapon, Object>>of(
                        Weapon::icon,
                        Weapon::sound,
                        weapon -> weapon.first().look().trail(),
                        weapon -> weapon.first().look().blast(),
                        weapon -> weapon.first().look().blastSound())
                .forEach(part -> assertThat(builtIn.stream().map(part)).doesNotHaveDuplicates());
    }

    @Test
    void eachIsHeardByItsOwnCuesAsItIsFiredAndAsItHits() {
        Match match = ArenaMatches.armed(rival -> rival).match();
        DisplayedMatch displayed = new DisplayedMatch(match, ArenaMatches.PLAYERS, new ImpactFeedback());
        match.play(new Command.Begin());
        Aim aim = ArenaMatches.aimEnding(match, ShotRecord.Ending.BURST);
        ShotRecord shot = match.field().forecast(aim, false).shot();

        for (Weapon weapon : builtIn) {
            assertThat(Stream.of(
                                    new Event.Fired(Side.P1, shot.origin(), aim, false, weapon),
                                    new Event.WeaponEnded(Side.P1, weapon, 0, true, shot))
                            .map(event -> SoundLibrary.name(EventSounds.of(event, displayed)
                                    .orElseThrow()
                                    .cue())))
                    .containsExactly(weapon.sound(), weapon.first().look().blastSound());
        }
    }

    @Test
    void aShellTakesItsWeaponsLookUnlessItNamesItsOwn() throws Exception {
        Weapon weapon = pack("trail = 'helix'\nblast_sound = 'gong'").weapons().get(0);

        assertThat(weapon.icon()).isEqualTo(WeaponSymbol.CLUSTER);
        assertThat(weapon.shells().stream().map(ShellPlan::look))
                .containsExactly(
                        new ShellLook(ShellLook.Trail.HELIX, ShellLook.Blast.FIREBALL, "gong"),
                        new ShellLook(ShellLook.Trail.STARS, ShellLook.Blast.FIREBALL, "gong"));
    }

    @Test
    void anUnknownTrailOrSoundIsRefusedWithTheChoices() throws Exception {
        FaultList faults = new FaultList();
        SoundLibrary.check(pack("blast_sound = 'kaboom'"), faults);

        assertThatThrownBy(faults::refuseIfAny).hasMessageContainingAll("kaboom", "thunder");
        assertThatThrownBy(() -> pack("trail = 'glitter'")).hasMessageContainingAll("glitter", "helix");
    }

    private Manifest pack(String look) throws IOException, BadInputException {
        Files.writeString(folder.resolve("pack.toml"), """
                format = 1
                id = "mine"
                name = "Mine"
                [[weapon]]
                id = "firework"
                name = "Firework"
                """ + look + """

                [[weapon.shell]]
                effects = [{ do = "launch", shell = "spark" }]
                [[weapon.shell]]
                id = "spark"
                count = 5
                trail = "stars"
                """);
        return Manifest.of(StoredPack.open(folder));
    }
}
