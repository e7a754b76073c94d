package darkstar.client.app;

import darkstar.client.packs.InstalledPacks;
import darkstar.client.packs.PackCheckLevel;
import darkstar.client.pilots.LastSetup;
import darkstar.client.pilots.PairRecords;
import darkstar.client.pilots.PilotFiles;
import darkstar.client.pilots.Profiles;
import darkstar.client.settings.Settings;
import darkstar.client.storage.JsonFile;
import darkstar.core.content.Content;
import darkstar.core.content.PlayerBarrageFolder;
import darkstar.core.pack.PackInstallFolder;
import darkstar.core.rules.RulesFolder;
import darkstar.core.save.SaveFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Where the game keeps what it writes: the platform's usual place, or {@code DARKSTAR_HOME}. Each is made when first needed. */
public record UserFolders(Path home) {
    public static UserFolders find() {
        return find(System.getProperty("os.name"), System.getProperty("user.home"), System::getenv);
    }

    static UserFolders find(String system, String userHome, Function<String, @Nullable String> environment) {
        Function<String, Optional<Path>> folderNamedBy = variable -> Optional.ofNullable(environment.apply(variable))
                .filter(value -> !value.isEmpty())
                .map(Path::of);
        Path home = folderNamedBy.apply("DARKSTAR_HOME").orElseGet(() -> {
            if (system.startsWith("Windows")) {
                return folderNamedBy
                        .apply("APPDATA")
                        .orElseGet(() -> Path.of(userHome, "AppData", "Roaming"))
                        .resolve(Path.of("Darkstar", "data"));
            } else if (system.startsWith("Mac")) {
                return Path.of(userHome, "Library", "Application Support", "Darkstar");
            }
            return folderNamedBy
                    .apply("XDG_DATA_HOME")
                    .orElseGet(() -> Path.of(userHome, ".local", "share"))
                    .resolve("darkstar");
        });
        return new UserFolders(home.toAbsolutePath());
    }

    public SaveFolder saves() {
        return new SaveFolder(home.resolve("saves"));
    }

    public RulesFolder rules() {
        return new RulesFolder(home.resolve("rules"));
    }

    public PlayerBarrageFolder patterns() {
        return new PlayerBarrageFolder(home.resolve("patterns"));
    }

    public Path settings() {
        return home.resolve("settings.json");
    }

    JsonFile<Settings> settingsFile() {
        return new JsonFile<>(settings(), Settings.class, Settings.USUAL);
    }

    public PackInstallFolder packs() {
        return new PackInstallFolder(home.resolve("packs"));
    }

    /** The built-in content with the packs that are on, for a command with no window. */
    public Content content(PackCheckLevel level) {
        return library(level).warningOfSkipped().content();
    }

    public InstalledPacks library(PackCheckLevel level) {
        return InstalledPacks.load(packs(), Content.builtIn(), packsOff(), level);
    }

    /** The file names of the packs that are switched off. */
    public List<String> packsOff() {
        return packs().packs().isEmpty() ? List.of() : settingsFile().get().packsOff();
    }

    public Path trials() {
        return home.resolve("trials.json");
    }

    public Path progress() {
        return home.resolve("progress.json");
    }

    Path window() {
        return home.resolve("window.json");
    }

    Path gamepadMappings() {
        return home.resolve("gamecontrollerdb.txt");
    }

    PilotFiles pilotFiles() {
        return new PilotFiles(
                new JsonFile<>(home.resolve("pilots.json"), Profiles.class, Profiles.NONE),
                JsonFile.complete(home.resolve("records.json"), PairRecords.class, PairRecords.NONE),
                new JsonFile<>(home.resolve("setup.json"), LastSetup.class, LastSetup.USUAL));
    }

    /** Where clips and screenshots go. */
    public Path clips() {
        return home.resolve("clips");
    }

    public Path logs() {
        return home.resolve("logs");
    }
}
