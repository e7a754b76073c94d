package darkstar.client.scene;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.client.scene.display.ImpactFeedback;
import darkstar.client.scene.display.LiveryColours;
import darkstar.client.ui.Palette;
import darkstar.core.bot.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ComfortTest {
    @ParameterizedTest
    @ValueSource(ints = {24, 60, 144})
    void howeverOftenAFlashIsAskedForNoSecondHoldsMoreThanThree(int framesASecond) {
        ImpactFeedback impacts = new ImpactFeedback();
        List<Integer> flashes = new ArrayList<>();
        for (int frame = 0; frame < 5 * framesASecond; frame++) {
            impacts.advance(1f / framesASecond);
            if (impacts.takeFlash()) {
                flashes.add(frame);
            }
        }
        assertThat(flashes).hasSizeGreaterThan(10);
        for (int i = 3; i < flashes.size(); i++) {
            assertThat(flashes.get(i) - flashes.get(i - 3)).isGreaterThan(framesASecond);
        }
    }

    /** The matrices are Machado, Oliveira and Fernandes's (2009), for each kind at full severity, on linear light. */
    @ParameterizedTest
    @CsvSource({
        "protanopia,   0.152 1.053 -0.205   0.115 0.786 0.099   -0.004 -0.048 1.052",
        "deuteranopia, 0.367 0.861 -0.228   0.280 0.673 0.047   -0.012 0.043 0.969",
        "tritanopia,   1.256 -0.077 -0.179  -0.078 0.931 0.148  0.005 0.691 0.304"
    })
    void theUsualSidesDifferAndEveryLiveryShowsOnTheDark(String kind, String rows) {
        double[] matrix =
                Stream.of(rows.split(" +", -1)).mapToDouble(Double::parseDouble).toArray();
        assertThat(seen(Palette.CYAN, matrix).distance(seen(Palette.AMBER, matrix)))
                .as(kind)
                .isGreaterThan(0.6f);
        Vector3f luminance = new Vector3f(0.2126f, 0.7152f, 0.0722f);
        for (Player.Livery livery : Player.Livery.values()) {
            float contrast = (seen(LiveryColours.colour(livery), matrix).dot(luminance) + 0.05f)
                    / (seen(Palette.PANEL, matrix).dot(luminance) + 0.05f);
            assertThat(contrast).as("%s with %s", livery, kind).isGreaterThan(4.5f);
        }
    }

    private static Vector3f seen(int colour, double[] matrix) {
        Vector3f seen = new Vector3f();
        for (int i = 0; i < matrix.length; i++) {
            double light = Math.pow(((colour >> (8 * (2 - i % 3))) & 0xFF) / 255.0, 2.2);
            seen.setComponent(i / 3, (float) (seen.get(i / 3) + matrix[i] * light));
        }
        return seen;
    }
}
