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
import dev.dirs.ProjectDirectories;
import java.nio.file.Path;
import java.util.List;

/** Where the game keeps what it writes: the platform's usual place, or {@code DARKSTAR_HOME}. Each is made when first needed. */
public record UserFolders(Path home) {
    /** Looked up once, since on Windows that starts a process. */
    private static final class PlatformFolders {
        static final String HOME = ProjectDirectories.from("", "", "Darkstar").dataDir;
    }

    public static UserFolders find() {
        String chosen = System.getenv("DARKSTAR_HOME");
        return new UserFolders(Path.of(chosen == null || chosen.isEmpty() ? PlatformFolders.HOME : chosen)
                .toAbsolutePath());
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
