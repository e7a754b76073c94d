package darkstar.client.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GamepadMappingsTest {
    private static final String PAD = "03000000aa0b00001200000000000000,Manette à moi,a:b0,leftx:a0,platform:Windows,";

    private final List<String> loaded = new ArrayList<>();

    @TempDir
    Path home;

    private Path file() {
        return new UserFolders(home).gamepadMappings();
    }

    private List<String> noticesOfLoading(byte[] bytes) throws IOException {
        GamepadMappings mappings = new GamepadMappings(Files.write(file(), bytes));
        mappings.load(loaded::add);
        return mappings.takeNotices(List.of());
    }

    @Test
    void aFileFromNotepadLoadsAndABadLineCostsOnlyItself() throws IOException {
        String text = "\uFEFF" + PAD + "\r\n\r\n# Mine\r\nMy pad,a:b0\r\n " + PAD + "\r\n";
        assertThat(noticesOfLoading(text.getBytes(StandardCharsets.UTF_8)))
                .singleElement()
                .asString()
                .startsWith("gamecontrollerdb.txt:4: skipped");
        assertThat(loaded).containsExactly(PAD + "\n" + PAD);
    }

    @Test
    void aFileThatCannotBeUsedSaysWhy() throws IOException {
        assertThat(noticesOfLoading(PAD.getBytes(StandardCharsets.UTF_16)))
                .singleElement()
                .asString()
                .contains("UTF-8");
        assertThat(noticesOfLoading(new byte[(8 << 20) + 1]))
                .singleElement()
                .asString()
                .contains("larger than 8 MB");
    }

    @Test
    void aPadWithNoMappingIsNamedOnce() {
        GamepadMappings mappings = new GamepadMappings(file());
        mappings.load(loaded::add);
        assertThat(mappings.takeNotices(List.of("Retro 8")))
                .singleElement()
                .asString()
                .contains("“Retro 8” has no mapping", file().toString());
        assertThat(mappings.takeNotices(List.of("Retro 8"))).isEmpty();
    }
}
