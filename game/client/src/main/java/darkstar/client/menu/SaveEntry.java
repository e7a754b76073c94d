package darkstar.client.menu;

import darkstar.client.hud.ArenaText;
import darkstar.client.play.ResultText;
import darkstar.client.play.ScreenContext;
import darkstar.client.ui.DialogSlot;
import darkstar.client.ui.NoticeDialog;
import darkstar.client.ui.Screen;
import darkstar.core.content.BadInputException;
import darkstar.core.content.TextSanitiser;
import darkstar.core.save.LoadedSave;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveFolder;
import darkstar.core.save.SaveHeader;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A save as the menus show it.
 *
 * @param save null if the file cannot be opened at all
 * @param problem why the file cannot be opened
 * @param hasMoreToPlay whether the match or its series is unfinished
 */
record SaveEntry(Path path, @Nullable LoadedSave save, String problem, boolean hasMoreToPlay) {
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm", Locale.ENGLISH);

    static SaveEntry read(Path path, SaveFolder folder) {
        try {
            LoadedSave save = LoadedSave.read(path);
            return new SaveEntry(path, save, "", folder.hasMoreToPlay(save.recording()));
        } catch (BadInputException e) {
            return new SaveEntry(
                    path,
                    null,
                    String.valueOf(e.getMessage())
                            .replace(TextSanitiser.oneLine(path.toString()), "")
                            .replaceFirst("^[:\\d]*\\s*", ""),
                    false);
        }
    }

    boolean isOver() {
        return save != null && save.recording().outcome().isPresent();
    }

    String name() {
        return SaveFolder.nameOf(path);
    }

    String players() {
        return save == null ? "" : save.recording().header().title();
    }

    /** Who played, when, and under which rules, less what the save's usual name already says. */
    String origin() {
        if (save == null) {
            return "";
        }
        SaveHeader header = save.recording().header();
        String whoAndWhen = players() + " · " + DATE.format(header.started().atZone(ZoneId.systemDefault())) + " · ";
        return (name().startsWith(SaveFolder.usualName(header)) ? "" : whoAndWhen)
                + TextSanitiser.oneLine(header.setup().rules().name()) + " rules"
                + ArenaText.name(header.setup()).map(arena -> " · " + arena).orElse("");
    }

    String state() {
        if (save == null) {
            return "Cannot be opened";
        }
        Recording recording = save.recording();
        boolean inSeries = recording.header().setup().rules().match().bestOf() > 1;
        return ResultText.state(recording)
                + (inSeries
                        ? " · Match " + (recording.header().series().played() + 1) + " · " + ResultText.score(recording)
                        : "")
                + (save.damage().isEmpty() ? "" : " · partly damaged");
    }

    /** Opens it on top of the main menu, or says why not. */
    void resume(ScreenContext context, DialogSlot dialog) {
        try {
            Screen match = context.resume(path);
            context.screens().backToFirst();
            context.screens().open(match);
        } catch (BadInputException e) {
            dialog.open(new NoticeDialog("This save cannot be resumed", e));
        }
    }
}
