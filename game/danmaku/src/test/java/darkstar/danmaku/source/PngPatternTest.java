package darkstar.danmaku.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import darkstar.danmaku.paint.Stencil;
import darkstar.danmaku.pattern.Look;
import darkstar.danmaku.pattern.Pattern;
import darkstar.danmaku.pattern.PatternException;
import darkstar.danmaku.pattern.Step;
import darkstar.danmaku.pattern.Trait;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PngPatternTest {
    private static final int BLACK = 0xFF000000;
    private static final int WHITE = 0xFFFFFFFF;
    private static final List<String> ARROW = List.of("      ", " ###  ", " #  # ", "      ");

    private static byte[] png(int width, int height, int type, IntBinaryOperator argb) throws IOException {
        BufferedImage image = new BufferedImage(width, height, type);
        for (int i = 0; i < width * height; i++) {
            image.setRGB(i % width, i / width, argb.applyAsInt(i % width, i / width));
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(image, "png", file);
        return file.toByteArray();
    }

    private static Pattern compile(byte[] png) throws IOException, PatternException {
        return PatternFiles.compile("a.PNG", new ByteArrayInputStream(png));
    }

    private static Pattern arrow(int type, int ink, int paper) throws IOException, PatternException {
        return compile(png(6, 4, type, (x, y) -> ARROW.get(y).charAt(x) == '#' ? ink : paper));
    }

    private static List<Step> shots(Pattern pattern) {
        return pattern.routine(0).steps();
    }

    @ParameterizedTest
    @ValueSource(
            ints = {
                BufferedImage.TYPE_INT_RGB,
                BufferedImage.TYPE_INT_ARGB,
                BufferedImage.TYPE_BYTE_GRAY,
                BufferedImage.TYPE_USHORT_GRAY,
                BufferedImage.TYPE_BYTE_INDEXED,
                BufferedImage.TYPE_BYTE_BINARY
            })
    void blackOnWhiteIsTheSameAsThePictureInText(int type) throws Exception {
        assertThat(arrow(type, BLACK, WHITE))
                .isEqualTo(Stencil.of(String.join("\n", ARROW)).pattern());
    }

    @Test
    void theBackgroundIsWhatIsTransparentOrElseTheColourOfTheEdge() throws Exception {
        assertThat(arrow(BufferedImage.TYPE_INT_ARGB, BLACK, 0x20000000))
                .isEqualTo(arrow(BufferedImage.TYPE_INT_RGB, BLACK, WHITE));
        assertThat(shots(arrow(BufferedImage.TYPE_INT_RGB, WHITE, 0xFF102080))).hasSize(5);
    }

    @ParameterizedTest
    @CsvSource({
        "FF0000,RED",
        "800010,RED",
        "FF8000,ORANGE",
        "FFFF00,YELLOW",
        "008000,GREEN",
        "00FFFF,CYAN",
        "0000FF,BLUE",
        "8000FF,VIOLET",
        "FF69B4,PINK",
        "FFFFFF,WHITE"
    })
    void aBulletTakesTheNearestColour(String rgb, Look.Colour colour) throws Exception {
        Pattern dot = compile(
                png(2, 1, BufferedImage.TYPE_INT_ARGB, (x, y) -> x == 0 ? 0 : BLACK | Integer.parseInt(rgb, 16)));
        Step.Fire plain = (Step.Fire) shots(Stencil.of("#").pattern()).get(0);
        assertThat(shots(dot))
                .containsExactly(new Step.Fire(
                        plain.traits()
                                .with(
                                        Trait.COLOUR,
                                        List.of(Look.Colour.values()).indexOf(colour)),
                        null));
    }

    @Test
    void aLargePictureIsShrunkToTheLimitsAndKeepsItsThinLines() throws Exception {
        assertThat(shots(compile(png(600, 600, BufferedImage.TYPE_INT_ARGB, (x, y) -> x == y ? BLACK : 0))))
                .hasSize(200);
        assertThat(shots(compile(png(200, 200, BufferedImage.TYPE_INT_ARGB, (x, y) -> x + y == 0 ? 0 : 0xFFFF69B4))))
                .hasSize(10_000);
    }

    @Test
    void aBadPictureIsRefusedWithTheFix() throws Exception {
        byte[] wide = png(2049, 1, BufferedImage.TYPE_INT_RGB, (x, y) -> x);
        byte[] plain = png(9, 9, BufferedImage.TYPE_INT_RGB, (x, y) -> WHITE);
        assertThatThrownBy(() -> compile(wide)).hasMessageContaining("within 2048 by 2048");
        assertThatThrownBy(() -> compile(plain)).hasMessageContaining("the picture is empty");
        assertThatThrownBy(() -> compile(new byte[PatternFiles.MOST_BYTES + 1])).hasMessageContaining("scale it down");
        for (int length : List.of(0, 20, 44)) {
            assertThatThrownBy(() -> compile(Arrays.copyOf(plain, length)))
                    .hasMessageContaining("export it again as PNG");
        }
    }
}
