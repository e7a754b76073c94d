package darkstar.danmaku.paint;

import static darkstar.danmaku.Range.assertNear;
import static org.assertj.core.api.Assertions.assertThat;

import darkstar.danmaku.Range;
import darkstar.danmaku.math.Vec3;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StencilTest {
    @Test
    void aRaggedPictureFacesTheTargetUprightAndUnmirrored() throws Exception {
        // The target looks down -z, so its right is +x.
        assertNear(
                new Range(Stencil.of("\n  #\n  é x\n\n").pattern(), 99).positions(),
                new Vec3(-1.5f, 0.75f, 0),
                new Vec3(-1.5f, -0.75f, 0),
                new Vec3(1.5f, -0.75f, 0));
    }

    @Test
    void oneColumnWorksWholeAndRowByRow() throws Exception {
        assertNear(Range.of("paint{picture = '#\\n#'}").positions(), new Vec3(0, 1, 0), new Vec3(0, -1, 0));
        Range rows = Range.of("paint{picture = '#\\n#', spread = 40, every = 1}");
        assertNear(rows.velocities(), new Vec3(0, 0, 16));
        assertThat(rows.run(60).positions()).hasSize(2);
    }

    @Test
    void everyPrintableAsciiCharacterHasItsOwnGlyph() throws Exception {
        Set<Stencil> glyphs = new HashSet<>(List.of(Stencil.spelling("I漢I")));
        for (char c = '!'; c <= '~'; c++) {
            assertThat(glyphs.add(Stencil.spelling("I" + c + "I"))).as("%s", c).isEqualTo(!Character.isLowerCase(c));
        }
        assertThat(Stencil.spelling("été")).isEqualTo(Stencil.spelling("ETE"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\t", "\u00A0", "\u2003", "\u202F", "\u3000", "\u2800", "\u3164", " \u200B"})
    void anyBlankIsOneGap(String blank) throws Exception {
        assertThat(Stencil.of("#_#\n_#_".replace("_", blank))).isEqualTo(Stencil.of("# #\n #"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "❤\uFE0F",
                "👍🏽",
                "🇳🇴",
                "👩\u200D👩\u200D👧",
                "q\u0307\u0323",
                "1\uFE0F\u20E3",
                "\u1112\u1161\u11AB",
                "\u200E#"
            })
    void oneVisibleCharacterIsOneBullet(String ink) throws Exception {
        Stencil plain = Stencil.of("## #\n #");
        assertThat(Stencil.of("## #\n #".replace("#", ink))).isEqualTo(plain);
        assertThat(Range.of("paint{picture = [[## #\n #]]}".replace("#", ink)).positions())
                .hasSize(4);
    }

    @Test
    void spelledTextHasTheSameGapsAndCharacters() throws Exception {
        assertThat(Stencil.spelling("A\tB👩\u200D👧")).isEqualTo(Stencil.spelling("A B漢"));
    }
}
