package darkstar.client.app;

import darkstar.core.content.PatternFolder;
import darkstar.core.rules.RulesFolder;
import darkstar.core.save.SaveFolder;
import dev.dirs.ProjectDirectories;
import java.nio.file.Path;

/** Where the game keeps what it writes: the platform's usual place, or {@code DARKSTAR_HOME}. Each is made when first needed. */
public record Folders(Path home) {
    public static Folders find() {
        String chosen = System.getenv("DARKSTAR_HOME");
        return new Folders(Path.of(
                        chosen == null || chosen.isEmpty()
                                ? ProjectDirectories.from("", "", "Darkstar").dataDir
                                : chosen)
                .toAbsolutePath());
    }

    public SaveFolder saves() {
        return new SaveFolder(home.resolve("saves"));
    }

    public RulesFolder rules() {
        return new RulesFolder(home.resolve("rules"));
    }

    public PatternFolder patterns() {
        return new PatternFolder(home.resolve("patterns"));
    }

    public Path settings() {
        return home.resolve("settings.json");
    }

    public Path progress() {
        return home.resolve("progress.json");
    }

    public Path logs() {
        return home.resolve("logs");
    }
}
