package darkstar.danmaku.source;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.danmaku.Rehearsal;
import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.Lift;
import darkstar.danmaku.pattern.Pattern;
import darkstar.danmaku.pattern.PatternException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a file asks for that has no effect still loads, with a warning that gives its line. */
class WarningsTest {
    private static Pattern compile(String name, String text) throws IOException, PatternException {
        return PatternFiles.compile(name, new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "for i = 1, 9 do change{colour = 'red'} end  | an emitter has no colour",
                "task(function() change{radius = 2} end)     | an emitter has no radius",
                "ring{speed = 3, move = linear(9)}           | speed replaces the speed that move gives",
                "laser{x = 9, spin = 30}                     | spin turns a laser about its own start",
                "laser{length = 0}                           | length 0",
                "laser{warning = 101}                        | warning is out of range",
                "spawn{move = towards(1, {}, 1, 9)}          | exponent is out of range",
                "spawn{move = dampened(1, -0.001)}           | half-life is out of range",
                "steer{over = 1}                             | steer has no angle, pitch or speed",
                "wait(0,5)                                   | wait takes 1 value, so the rest are ignored",
                "spawn{move = linear(1, 2)}                  | linear takes 1 value",
                "ring({count = 3}, 5)                        | ring takes 1 value",
                "return wait(0,5)                            | wait takes 1 value",
                "wait(1, math.abs(2))                        | wait takes 1 value",
                "ring{speed = 1 + math.sqrt(0,5)}            | sqrt takes 1 value",
                "local function f(a) end f(0,5)              | the function of line 2 takes 1 value",
                "local speed = 0,5                           | a fraction with a point, as in 0.5",
                "paint{picture = '/\\_/\\ '}                 | a backslash in quotes is dropped",
                "vanish(2)                                   | vanish takes 0 values",
                "aimed{aimed = false}                        | aimed{} always aims",
                "paint{text = 'a', picture = '#'}            | text is ignored",
                "paint{text = 'a', every = 1}                | every is ignored",
                "paint{text = 'a', spread = 9, spacing = 1}  | spacing is ignored"
            })
    void inLua(String line, String warning) throws Exception {
        assertThat(compile("a.lua", "local fine = 1;\n" + line).warnings("a.lua"))
                .singleElement()
                .asString()
                .startsWith("a.lua:2: ")
                .contains(warning);
    }

    @Test
    void aBackslashThatIsKeptOrStartsAnEscapeGetsNoWarning() throws Exception {
        String script = "paint{picture = '/\\\\_\\n\\'\\35'} paint{picture = [[/\\_]]} -- C:\\Users";
        assertThat(compile("a.lua", script).warnings("a.lua")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "<fire><sped>2</sped><bullet/></fire>                   | <sped> is ignored inside <fire>; did you mean <speed>?",
                "<fire><bullet><wait>2</wait></bullet></fire>           | <wait> is ignored inside <bullet>",
                "<fire><colour>2</colour><bullet/></fire>               | <colour> is ignored inside <fire>; use direction, speed",
                "<changespeed/>                                         | did you mean <changeSpeed>?",
                "<speed>2</speed>                                       | <speed> is ignored inside <action>",
                "<fire><speed>1</speed><speed>2</speed><bullet/></fire> | more than one <speed>",
                "<fire><bullet/><bulletRef label='b'/></fire>           | more than one <bullet>",
                "<fire><speed typ='relative'>1</speed><bullet/></fire>  | \"typ\", so that is ignored; did you mean \"type\"?",
                "<wait type='relative'>1</wait>                         | no attribute \"type\"",
                "<fire>3<bullet/></fire>                                | <fire> holds text",
                "</action><action>                                      | <action> has no label"
            })
    void inBulletMl(String markup, String warning) throws Exception {
        String xml = "<bulletml><action label='top'>\n" + markup + "</action></bulletml>";
        assertThat(compile("a.xml", xml).warnings("a.xml"))
                .singleElement()
                .asString()
                .startsWith("a.xml:2: ")
                .contains(warning);
    }

    @Test
    void aWarningSurvivesAChangeOfLiftAndIsNoPartOfTheData() throws Exception {
        Pattern warned = compile("a.xml", "<bulletml type='sideways'><action label='top'/></bulletml>");
        assertThat(warned.staged(warned.staging().lifted(Lift.CURTAIN)).warnings("a.xml"))
                .singleElement()
                .asString()
                .contains("sideways");
        assertThat(warned).isEqualTo(compile("a.xml", "<bulletml><action label='top'/></bulletml>"));
    }

    @Test
    void aSecondDeclarationKeepsTheLiftOfTheFirst() throws Exception {
        assertThat(compile("a.lua", "pattern{lift = 'curtain'} pattern{duration = 2}")
                        .staging()
                        .lift())
                .isEqualTo(Lift.CURTAIN);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "local a, b = 1,2",
                "for i = 1,2 do ring{} end",
                "ring{angle = sin(lead{})}",
                "task(aimed)",
                "local function f() end for i = 1, 2 do f(i) end",
                "wait(math.max(1,2,3))"
            })
    void soundLuaHasNoWarning(String script) throws Exception {
        assertThat(compile("a.lua", script).warnings("a.lua")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.lua | spawn{} spawn{} wait(1)~spawn{}~spawn{}",
                "a.xml | <bulletml><action label='top'><fire><bullet/></fire><fire><bullet/></fire>~<wait>60</wait><fire><bullet/></fire>~<fire><bullet/></fire></action></bulletml>"
            })
    void passingTheBulletLimitNamesTheLineOfTheFirstShotDropped(String name, String text) throws Exception {
        Pattern pattern = compile(name, text.replace('~', '\n'));
        Rehearsal rehearsal = new Rehearsal(
                pattern.staged(pattern.staging().lifted(Lift.PLANE)),
                new Rehearsal.Conditions(40, 0, 0, 0, 300, 3, 0, 0));
        while (rehearsal.field().fired() < 3) {
            assertThat(rehearsal.limitWarning()).isEmpty();
            rehearsal.tick(Vec3.ZERO);
        }
        assertThat(rehearsal.limitWarning().orElseThrow().in(name))
                .startsWith(name + ":3: ")
                .contains("the limit of 3 bullets");
    }
}
