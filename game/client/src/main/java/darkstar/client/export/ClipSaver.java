package darkstar.client.export;

import static java.util.Objects.requireNonNull;

import darkstar.client.input.Action;
import darkstar.client.replay.Footage;
import darkstar.client.scene.materials.GraphicsQuality;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.Content;
import darkstar.core.content.FileErrorText;
import darkstar.core.content.FolderFiles;
import darkstar.core.content.TextSanitiser;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.scene.Picture;
import darkstar.render3d.scene.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** Saves clips and screenshots while the game goes on, and shows how that is going over whatever screen is in view. */
public final class ClipSaver implements AutoCloseable {
    private static final float NOTICE_SECONDS = 12;
    private static final float WIDTH = 400;

    /** Clear of the pilot's panel and the timer. */
    private static final float TOP = 176;

    /** {@code saved} is whether there is a file to go and see. */
    private record Notice(String headline, String detail, boolean saved) {}

    private final Content content;
    private final ClipsFolder folder;
    private @Nullable BackgroundFilm film;
    private CompletableFuture<@Nullable Notice> screenshot = CompletableFuture.completedFuture(null);
    private @Nullable Notice notice;
    private float noticeSecondsLeft;
    private boolean screenshotDue;

    /** Where the notice was last drawn. It takes its clicks before the screen beneath can. */
    private Box panel = new Box(0, 0, 0, 0);

    private Box prompt = panel;

    public ClipSaver(Content content, ClipsFolder folder) {
        this.content = content;
        this.folder = folder;
    }

    /** One clip is made at a time, and asking for another meanwhile changes nothing. */
    public void save(Footage footage, FilmFormat format, GraphicsQuality quality) {
        if (film == null) {
            film = new BackgroundFilm(
                    content, quality, footage, format, folder.freshFile(footage.title(), format.toString()));
            Logger.info("Clip started: {}", TextSanitiser.oneLine(footage.title()));
        }
    }

    public boolean isSavingAClip() {
        return film != null;
    }

    /** Draws a frame of the clip, if one is due. Call it outside any frame of the game's. */
    public void advance() {
        try {
            if (film != null && film.advance()) {
                endFilm(saved("Clip saved", film.file()));
            }
        } catch (IOException e) {
            endFilm(failed("The clip was not saved", e));
        }
        Notice written = screenshot.getNow(null);
        if (written != null) {
            screenshot = CompletableFuture.completedFuture(null);
            show(written);
        }
    }

    /** Call it before the screen reads its input. */
    public void takeInput(Ui ui) {
        screenshotDue |= ui.input().take(Action.SCREENSHOT);
        boolean pressed = ui.takeClick(prompt) || ui.input().take(Action.CLIP_NOTICE);
        if (pressed && film != null) {
            endFilm(new Notice("Clip cancelled", "", false));
        } else if (pressed) {
            reveal();
        } else if (ui.takeClick(panel)) {
            noticeSecondsLeft = 0;
        }
    }

    /** Call it after the screen has drawn. A screenshot is taken first, so that it has no notice in it. */
    public void draw(Ui ui) {
        if (screenshotDue) {
            screenshotDue = false;
            takeScreenshot(ui);
        }
        noticeSecondsLeft -= ui.realSeconds();
        Notice shown = noticeSecondsLeft > 0 ? notice : null;
        panel = new Box(0, 0, 0, 0);
        prompt = panel;
        Layout lines = Layout.column(6).padding(14, 12).background(PanelFrames.solid(ui, Palette.STAR));
        if (film != null) {
            lines.add(Widgets.nameAndValue(
                            Text.strong(ui, "Saving a clip"), Text.small(ui, Math.round(100 * film.progress()) + "%")))
                    .add(6, Widgets.bar(ui, 6, film.progress(), Palette.STAR))
                    .add(prompt(ui, "Cancel"));
        } else if (shown != null) {
            lines.add(Text.strong(ui, shown.headline()))
                    .addIf(
                            !shown.detail().isEmpty(),
                            Text.small(ui, shown.detail()).wrapped())
                    .addIf(shown.saved(), prompt(ui, "Open the folder"));
        } else {
            return;
        }
        panel = lines.withWidth(film != null ? WIDTH / 2 + 40 : WIDTH)
                .drawIn(ui.bounds().inset(16).row(TOP, 300), Anchor.TOP_RIGHT);
    }

    /** Abandons a clip that is not whole, and waits for a screenshot that is being written. */
    @Override
    public void close() {
        if (film != null) {
            endFilm(new Notice("Clip cancelled", "", false));
        }
        screenshot.join();
    }

    private Element prompt(Ui ui, String label) {
        return Widgets.prompt(ui, Text.small(ui, label).colour(Palette.TEXT), Action.CLIP_NOTICE)
                .background(box -> {
                    prompt = box;
                    ui.canvas().fill(box, 6, ui.input().pointer().isOver(box) ? Palette.LINE : Palette.WELL);
                });
    }

    private void takeScreenshot(Ui ui) {
        try (Target copy = new Target(ui.pixelsWide(), ui.pixelsHigh(), 1)) {
            ui.copyInto(copy);
            Picture picture = copy.read();
            screenshot = screenshot.thenApplyAsync(earlier -> write(picture));
        }
    }

    private Notice write(Picture picture) {
        try {
            Files.createDirectories(folder.folder());
            return saved(
                    "Screenshot saved",
                    FolderFiles.replace(
                            folder.freshFile("Darkstar", "png"), draft -> Files.write(draft, picture.png())));
        } catch (IOException e) {
            return failed("The screenshot was not saved", e);
        }
    }

    private void reveal() {
        try {
            Files.createDirectories(folder.folder());
            folder.reveal();
            noticeSecondsLeft = 0;
        } catch (IOException e) {
            show(new Notice(
                    "No file manager would open",
                    "The folder is " + TextSanitiser.oneLine(folder.folder().toString()),
                    false));
        }
    }

    private void endFilm(Notice result) {
        requireNonNull(film).close();
        film = null;
        // A film can double the heap, which shrinks again only at a full collection.
        System.gc();
        show(result);
    }

    private void show(Notice next) {
        Logger.info("{}: {}", next.headline(), next.detail());
        notice = next;
        noticeSecondsLeft = next.detail().isEmpty() ? 2 : NOTICE_SECONDS;
    }

    private static Notice saved(String headline, Path file) {
        return new Notice(headline, TextSanitiser.oneLine(file.toString()), true);
    }

    private Notice failed(String headline, IOException cause) {
        return new Notice(
                headline,
                TextSanitiser.oneLine(folder.folder() + " can't be written (" + FileErrorText.describe(cause)
                        + "). Make room, or check its permissions."),
                false);
    }
}
