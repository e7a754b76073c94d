package darkstar.danmaku.lua;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import darkstar.danmaku.pattern.PatternException;
import darkstar.danmaku.text.MarkedLine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LuaSlipsTest {
    private static String refusal(String script) {
        return assertThrows(PatternException.class, () -> LuaPattern.compile(script))
                .withLineIn("a.lua");
    }

    /** The mark belongs under the character after the @. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "ring{colour = @“red”}          | “ is not a plain quote; use straight quotes",
                "ring{colour = 'red@’}          | ’ is not a plain quote",
                "ring{colour = @'red}           | no closing quote",
                "aimed{aimed = @True}           | write true",
                "ring{colour = @red}            | put it in quotes: \"red\"",
                "ring{count = 3, speed = -0@,5} | a fraction with a point, as in 0.5",
                "paint{picture = 'C:@\\xy'}     | / in a path",
                "paint{picture = '#@\\'}        | a backslash hides the quote",
                "ring{count =@\u00A012}         | U+00A0 (no-break space)",
                "ring{angle = @−5}              | type a plain -",
                "ring{count = 1 @speed = 3}     | a comma is missing",
                "if 1 @!= 2 then end            | write ~=",
                "if rank @= 1 then end          | write == to compare",
                "local @😀 = 1                  | '😀' can stand only in quotes",
                "local a = 'é' @)               | ')' is out of place",
                "ring{count = 1@                | '}' expected",
                "ring{} @--[[ note              | close it with ]]"
            })
    void aSlipIsMarkedAndSaysHowToWriteIt(String marked, String advice) {
        String line = marked.replace("@", "");
        assertThat(refusal("--[[ “fine” ]] local fine = [[\r\n]];\r\n\t" + line + "\r\n")
                        .lines())
                .satisfiesExactly(
                        words -> assertThat(words).startsWith("a.lua:3: ").contains(advice),
                        text -> assertThat(text).isEqualTo("  | " + line),
                        mark -> assertThat(mark).isEqualTo("  | " + " ".repeat(marked.indexOf('@')) + "^"));
    }

    @Test
    void aFenceFromAWebPageIsNamedAsSuch() {
        assertThat(refusal("```lua\nring{}\n```\n")).startsWith("a.lua:1: ``` only marks code");
    }

    @Test
    void theMarkAllowsForWideCharactersAndReadsBackForAWindow() {
        String refusal = refusal("local a = '漢e\u0301' $ 1");
        assertThat(refusal).endsWith("  |            \u3000   ^");
        assertThat(MarkedLine.in(refusal)).contains(new MarkedLine("local a = '漢e\u0301' ", "$", " 1"));
    }

    @Test
    void aLongLineIsCutRoundTheMarkAndCannotControlATerminal() {
        String refusal = refusal("ring{} ".repeat(5000) + "local a = '\u001B[2J\u202E' $" + " ring{}".repeat(5000));
        assertThat(refusal.lines())
                .allSatisfy(line -> assertThat(line).hasSizeLessThan(80).doesNotContain("\u001B", "\u202E"));
        assertThat(MarkedLine.in(refusal).map(MarkedLine::marked)).contains("$");
    }
}
