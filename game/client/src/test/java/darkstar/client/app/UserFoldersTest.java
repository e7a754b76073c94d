package darkstar.client.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UserFoldersTest {
    @ParameterizedTest
    @CsvSource({
        "Windows 11, APPDATA, /roaming, /roaming/Darkstar/data",
        "Windows 11, APPDATA, '', /me/AppData/Roaming/Darkstar/data",
        "Windows 11, DARKSTAR_HOME, /chosen, /chosen",
        "Mac OS X, XDG_DATA_HOME, /data, /me/Library/Application Support/Darkstar",
        "Linux, XDG_DATA_HOME, /data, /data/darkstar",
        "Linux, DARKSTAR_HOME, '', /me/.local/share/darkstar"
    })
    void eachSystemHasItsDocumentedFolder(String system, String variable, String value, String home) {
        assertThat(UserFolders.find(system, "/me", Map.of(variable, value)::get).home())
                .isEqualTo(Path.of(home).toAbsolutePath());
    }
}
