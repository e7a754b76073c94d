package darkstar.danmaku.bulletml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.within;

import darkstar.danmaku.Figures;
import darkstar.danmaku.pattern.PatternException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BulletMlTest {
    private static Figures run(String type, String top, String rest, int ticks) throws PatternException {
        String xml = "<!DOCTYPE bulletml SYSTEM 'never-loaded.dtd'>\n<bulletml type='" + type
                + "'>\n<action label='top'>" + top + "</action>" + rest + "</bulletml>";
        return Figures.of(BulletMl.compile(xml.getBytes(StandardCharsets.UTF_8)), ticks, 0.5f, OptionalDouble.of(0.25));
    }

    private static String bullet(String actions) {
        return "<fire><direction type='absolute'>0</direction><bullet><action>" + actions + "</action></bullet></fire>";
    }

    /** Each is worked out from the format's rules. A bullet fired in the first of 11 ticks moves ten times. */
    static Stream<Arguments> cases() {
        return Stream.of(
                Arguments.of("<fire><bullet/></fire>", 1, 0, -10),
                Arguments.of(
                        "<fire><direction type='absolute'>90</direction><speed>$rank*4</speed><bullet/></fire>",
                        1,
                        20,
                        0),
                Arguments.of("<fire><speed>9</speed><bullet><speed>2*-(1-$rand*8)</speed></bullet></fire>", 1, 0, -20),
                Arguments.of(
                        "<fire><direction type='sequence'>90</direction><speed type='sequence'>5</speed><bullet/></fire>",
                        1,
                        0,
                        -10),
                Arguments.of(
                        "<repeat><times>2.9</times><fire><direction type='sequence'>90</direction><bullet/></fire></repeat>",
                        2,
                        -5,
                        -5),
                Arguments.of(
                        "<repeat><times>0</times><action><wait>4</wait><fire><bullet/></fire></action></repeat>",
                        1,
                        0,
                        -6),
                Arguments.of("<fireRef label='shot'><param>3</param></fireRef>", 1, 0, -40),
                Arguments.of(bullet("<changeSpeed><speed>3</speed><term>2</term></changeSpeed>"), 1, 0, 27),
                Arguments.of(
                        bullet(
                                "<changeDirection><direction type='relative'>90</direction><term>0</term></changeDirection>"),
                        1,
                        9,
                        1),
                Arguments.of(
                        bullet(
                                "<changeDirection><direction type='absolute'>180</direction><term>2</term></changeDirection>"),
                        1,
                        -1,
                        -7),
                Arguments.of(
                        bullet("<accel><vertical>1</vertical><horizontal>2</horizontal><term>1</term></accel>"),
                        1,
                        18,
                        1),
                Arguments.of(
                        bullet(
                                "<wait>2</wait><vanish/><fire><direction type='relative'>90</direction><bullet/></fire>"),
                        1,
                        7,
                        2),
                Arguments.of(
                        "<changeSpeed><speed>1</speed><term>1</term></changeSpeed><wait>5</wait><fire><speed>0</speed><bullet/></fire>",
                        1,
                        0,
                        4));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void eachElementDoesAsTheFormatSays(String top, int alive, double x, double y) throws Exception {
        Figures figures = run("vertical", top, "<fire label='shot'><speed>$1+$2</speed><bullet/></fire>", 11);
        assertThat(new double[] {figures.alive(), figures.x(), figures.y()})
                .containsExactly(new double[] {alive, x, y}, within(1e-3));
    }

    @Test
    void aHorizontalFileIsTurned() throws Exception {
        Figures figures = run("horizontal", bullet("<accel><horizontal>2</horizontal><term>1</term></accel>"), "", 11);
        assertThat(new double[] {figures.x(), figures.y()}).containsExactly(new double[] {-10, 18}, within(1e-3));
    }

    @Test
    void anActionThatWaitsMayRecurForEver() throws Exception {
        assertThat(run("none", "<fire><bullet/></fire><wait>1</wait><actionRef label='top'/>", "", 5000)
                        .fired())
                .isEqualTo(5000);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "<actionRef label='gone'/>                 | mine.xml:3: <actionRef> names the label \"gone\"",
                "<wait>0</wait><actionRef label='top'/>    | mine.xml:3: <action> \"top\" comes back to itself",
                "<wait>$rand</wait><actionRef label='top'/> | too much happens in one tick",
                "<repeat><times>999999</times><fire><bullet/></fire></repeat> | over 200000 bullets",
                "<wait>1 +</wait>                          | mine.xml:3: <wait> needs a number",
                "<fire/>                                   | mine.xml:3: <fire> needs a <bullet>",
                "<fire>                                    | mine.xml:3: not sound XML"
            })
    void aFaultSaysWhereAndWhy(String top, String message) {
        assertThat(catchThrowableOfType(PatternException.class, () -> run("none", top, "", 9))
                        .in("mine.xml"))
                .contains(message);
    }

    @Test
    void anEntityIsRefusedAndNeverRead(@TempDir Path folder) throws Exception {
        Path secret = Files.writeString(folder.resolve("secret"), "7");
        String xml = "<!DOCTYPE bulletml [<!ENTITY n SYSTEM '" + secret.toUri()
                + "'>]><bulletml><action label='top'><wait>&n;</wait></action></bulletml>";
        assertThatThrownBy(() -> BulletMl.compile(xml.getBytes(StandardCharsets.UTF_8)))
                .hasMessageContaining("entities");
    }
}
