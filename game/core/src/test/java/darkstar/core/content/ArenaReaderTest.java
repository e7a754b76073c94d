package darkstar.core.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import darkstar.danmaku.math.Dice;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArenaReaderTest {
    private static final String SOUND =
            "name = \"Café\"\nwind = [2, 4.5]\n\n[[body]]\nkind = \"wormhole\"\nradius = 9\n[body.exit]\nbearing = 170\n";

    @TempDir
    Path folder;

    @Test
    void aNumberIsFixedAndAPairIsARange() throws Exception {
        ArenaPlan plan = read(SOUND);

        assertThat(plan.id()).isEqualTo("my arena");
        assertThat(plan.wind()).isEqualTo(new Range(2, 4.5f));
        assertThat(plan.bodies().get(0).radius()).isEqualTo(Range.of(9));
        assertThat(plan.bodies().get(0).exit().bearing()).isEqualTo(Range.of(170));
    }

    @Test
    void aByteOrderMarkAndCrLfMakeNoDifference() throws Exception {
        assertThat(read("\uFEFF" + SOUND.replace("\n", "\r\n"))).isEqualTo(read(SOUND));
    }

    @Test
    void everyProblemIsListedByLine() {
        assertThatThrownBy(
                        () -> read(
                                "name = \"A\"\nwind = [9, 2]\nroute = \"bounce\"\n[sky]\nhew = 3\n[[body]]\nkind = \"comet\"\npull = nan\n"))
                .isInstanceOf(BadInputException.class)
                .extracting(refusal -> refusal.getMessage()
                        .replace(folder + File.separator, "")
                        .lines()
                        .toList())
                .isEqualTo(
                        List.of(
                                "my arena.toml:2:1: wind must be a number from 0 to 40 without quotes, or two of them like [0, 40] with the lesser first",
                                "my arena.toml:3:1: route = \"bounce\" needs a body of kind \"ice_world\"; add one, or take this line out",
                                "my arena.toml:5:1: unknown key \"hew\"; here there can be hue, second_hue, clouds",
                                "my arena.toml:7:1: \"comet\" is not one of planet, moon, companion, gas_giant, ice_world, wormhole, white_hole, black_hole",
                                "my arena.toml:8:1: pull must be a number from 0 to 2 without quotes, or two of them like [0, 2] with the lesser first"));
    }

    @Test
    void thereAreAtMost32BodiesAndAWormholeIsTwo() throws Exception {
        String mouths = "name = \"A\"\n" + "[[body]]\nkind = \"wormhole\"\n".repeat(16);

        assertThat(read(mouths).isWithinLimits()).isTrue();
        assertThatThrownBy(() -> read(mouths + "[[body]]\nkind = \"moon\"\n"))
                .hasMessageContaining("at most 32 bodies");
        assertThatThrownBy(() -> read(SOUND + "#".repeat(70_000))).hasMessageContaining("larger than 64 KB");
        assertThatThrownBy(() -> read("format = 2\n" + SOUND)).hasMessageContaining("update Darkstar");
    }

    @Test
    void aDamagedFileGivesASoundPlanOrARefusal() throws Exception {
        String whole = Content.builtIn().asset("arenas/crossroads.toml").text();
        Dice dice = new Dice(1, "damage", 0);
        int refused = 0;
        for (int i = 0; i < 60; i++) {
            int at = dice.below(whole.length() - 3);
            try {
                assertThat(read(whole.substring(0, at)
                                        + "-9[\"e\n".charAt(dice.below(6))
                                        + whole.substring(at + dice.below(3)))
                                .isWithinLimits())
                        .isTrue();
            } catch (BadInputException e) {
                assertThat(e.faults()).allMatch(fault -> fault.matches("(?s).*my arena.toml:\\d+:\\d+: .+"));
                refused++;
            }
        }
        assertThat(refused).isBetween(1, 59);
    }

    private ArenaPlan read(String text) throws IOException, BadInputException {
        return ArenaReader.read(Files.writeString(folder.resolve("my arena.toml"), text));
    }
}
