package darkstar.client.storage;

import darkstar.core.content.BadInputException;
import darkstar.core.content.TextSanitiser;
import darkstar.core.save.LoadedSave;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveFolder;
import darkstar.core.solo.SoloMode;
import darkstar.core.stage.Stage;
import darkstar.core.state.StageProgress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Works out which stage a best score belongs to when it was written by version 1.0, which kept only the title. */
public final class TitleOnlyScores {
    /** The ids of the stages that came with that version, by title. */
    private static final Map<String, String> BUILT_IN = Map.of(
            "The Gauntlet (Easy)",
            "cf210ff47c6aa95a",
            "The Gauntlet (Normal)",
            "07614490a1919c41",
            "The Gauntlet (Hard)",
            "60291c8824a1d5c0");

    private TitleOnlyScores() {}

    /**
     * Gives each title-only score of a player's own stage to the stage that earned it, where the save of that run is
     * still in the folder under its usual name. It opens no save unless there is such a score.
     */
    public static SoloProgress identifyFromSaves(SoloProgress progress, SaveFolder saves) {
        List<SoloProgress.Best> scores = progress.best().stream()
                .map(entry ->
                        entry.id() != null || BUILT_IN.containsKey(entry.stage()) ? entry : identified(entry, saves))
                .toList();
        return new SoloProgress(progress.welcomed(), progress.lessons(), scores, progress.reached());
    }

    /** A built-in stage's title means that stage alone. Any other title may mean any stage that has it. */
    static boolean mayBelongTo(String title, StageIdentity stage) {
        String builtIn = BUILT_IN.get(title);
        return builtIn == null ? title.equals(stage.title()) : builtIn.equals(stage.id());
    }

    private static SoloProgress.Best identified(SoloProgress.Best entry, SaveFolder saves) {
        return saves.saves().stream()
                .filter(save ->
                        letters(SaveFolder.nameOf(save)).contains(letters(TextSanitiser.shorten(entry.stage(), 20))))
                .flatMap(save -> stageThatScored(save, entry).stream())
                .findFirst()
                .map(stage -> new SoloProgress.Best(
                        entry.stage(), StageIdentity.of(stage).id(), entry.score()))
                .orElse(entry);
    }

    /** A file's name may have lost a title's punctuation and its end, so names are compared by their first letters. */
    private static String letters(String text) {
        return text.replaceAll("[^\\p{L}\\p{N}]", "");
    }

    private static Optional<Stage> stageThatScored(Path save, SoloProgress.Best entry) {
        try {
            Recording recording = LoadedSave.read(save).recording();
            StageProgress run = recording.current().start().run();
            if (run == null || run.score() != entry.score()) {
                return Optional.empty();
            }
            return Optional.of(SoloMode.stageOf(recording.header().setup()))
                    .filter(stage -> stage.title().equals(entry.stage()));
        } catch (BadInputException e) {
            // A save that cannot be opened is no evidence, and the list of saves reports it.
            return Optional.empty();
        }
    }
}
