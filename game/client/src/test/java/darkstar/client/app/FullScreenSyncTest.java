package darkstar.client.app;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.client.settings.Setting;
import darkstar.client.settings.Settings;
import darkstar.client.storage.JsonFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FullScreenSyncTest {
    private boolean windowIsFull;

    @Test
    void theSettingFollowsTheGreenButtonAndASlowWindowIsAskedOnce(@TempDir Path home) {
        JsonFile<Settings> settings = new UserFolders(home).settingsFile();
        List<Boolean> requests = new ArrayList<>();
        FullScreenSync sync = new FullScreenSync(() -> windowIsFull, requests::add);

        windowIsFull = true;
        assertThat(sync.update(settings)).isTrue();
        assertThat(settings.get().fullscreen()).isTrue();

        settings.change(old -> old.with(Setting.FULLSCREEN, false));
        assertThat(List.of(sync.update(settings), sync.update(settings))).containsOnly(false);
        windowIsFull = false;
        assertThat(sync.update(settings)).isTrue();
        assertThat(settings.get().fullscreen()).isFalse();
        assertThat(requests).containsExactly(false);
    }
}
