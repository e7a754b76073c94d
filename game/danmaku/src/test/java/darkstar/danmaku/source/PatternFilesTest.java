package darkstar.danmaku.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import darkstar.danmaku.Range;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.pattern.Packed;
import darkstar.danmaku.pattern.Pattern;
import darkstar.danmaku.pattern.PatternException;
import darkstar.danmaku.pattern.Routine;
import darkstar.danmaku.pattern.Staging;
import darkstar.danmaku.pattern.Step;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PatternFilesTest {
    private static final Map<String, String> SAMPLES = new TreeMap<>(Map.of(
            "a.lua", """
                    -- été
                    local spin = rand(0, 360)
                    task(function() laser{turn = 9} paint{text = "é!"} end)
                    for i = 1, 3 do
                      ring{count = 4 + rank, angle = spin, move = dampened(9, 1), run = function()
                        wait(1) change{aimed = true} steer{speed = 2, over = 1} vanish()
                      end}
                    end
                    """,
            "a.xml", """
                    <?xml version="1.0"?>
                    <bulletml><action label="top"><repeat><times>3+$rank</times><action>
                    <fireRef label="é"><param>$rand</param></fireRef><wait>2</wait></action></repeat></action>
                    <fire label="é"><bullet><action><accel><vertical>$1</vertical><term>9</term></accel></action></bullet></fire>
                    </bulletml>
                    """,
            "a.txt", "é #\n #\n"));

    private static Pattern compile(String name, String text) throws IOException, PatternException {
        return PatternFiles.compile(name, new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.lua", "a.xml", "a.txt"})
    void aFileFromNotepadReadsLikeACleanOneAndIsStoredWhole(String name) throws Exception {
        Pattern clean = compile(name, SAMPLES.get(name));
        assertThat(compile(
                        name.toUpperCase(Locale.ROOT),
                        "\uFEFF" + SAMPLES.get(name).replace("\n", "\r\n")))
                .isEqualTo(clean);
        assertThat(clean.warnings(name)).isEmpty();
        assertThat(Pattern.unpack(clean.packed())).isEqualTo(clean);
    }

    @Property(seed = "5", tries = 400)
    void aMangledFileIsRefusedOrPlaysAndIsStoredWhole(@ForAll long seed) throws Exception {
        Dice dice = new Dice(seed, "mangle", 0);
        String name = List.copyOf(SAMPLES.keySet()).get(dice.below(SAMPLES.size()));
        StringBuilder text = new StringBuilder(SAMPLES.get(name));
        int at = dice.below(text.length());
        List<String> scraps = List.of("", "-", "0", "9", "/0", "(", "\"", "<", "\n", "nil", "rank");
        text.replace(at, at + dice.below(3), scraps.get(dice.below(scraps.size())));
        Pattern pattern;
        try {
            pattern = compile(name, text.toString());
        } catch (PatternException e) {
            assertThat(e.in(name)).hasLineCount(1).doesNotContain("Exception");
            return;
        }
        assertThat(new Range(Pattern.unpack(pattern.packed()), 999).run(90).positions())
                .isEqualTo(new Range(pattern, 999).run(90).positions());
    }

    @Test
    void whatIsNoPatternIsRefused() {
        assertThatThrownBy(() -> compile("a.doc", "x")).hasMessageContaining(".lua, .xml");
        assertThatThrownBy(() -> compile("a.txt", " \n")).hasMessageContaining("empty");
        assertThatThrownBy(() -> compile("a.lua", " ".repeat(300_000))).hasMessageContaining("256 KB");
        assertThatThrownBy(() -> Pattern.unpack(new Packed(9, "AAAA"))).hasMessageContaining("damaged");
        assertThatThrownBy(() -> new Pattern(
                        List.of(new Routine(0, List.of(new Step.Call(1, List.of())))), 1, Staging.AS_WRITTEN))
                .hasMessageContaining("a routine or slot that it lacks");
    }
}
