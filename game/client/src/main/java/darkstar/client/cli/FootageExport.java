package darkstar.client.cli;

import darkstar.client.app.UserFolders;
import darkstar.client.export.FilmFormat;
import darkstar.client.export.FilmRenderer;
import darkstar.client.export.FilmWriter;
import darkstar.client.packs.PackCheckLevel;
import darkstar.client.replay.Footage;
import darkstar.client.scene.materials.GraphicsQuality;
import darkstar.client.sound.FilmSoundtrack;
import darkstar.core.content.Content;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import me.tongfei.progressbar.ProgressBar;

/** Writes footage to the file that a command names: its first picture as PNG, or all of it as a film. */
final class FootageExport {
    private static final int PERCENT = 100;

    private FootageExport() {}

    /** {@code format} is the file's extension, and {@code source} the save, which is never overwritten. */
    static void write(Footage footage, String format, PictureOptions out, Path source) throws Exception {
        PictureOptions.Size size = out.size();
        out.write(source, draft -> {
            Content content = UserFolders.find().content(PackCheckLevel.EVERYTHING);
            if (format.equals("png")) {
                try (FilmRenderer renderer =
                        new FilmRenderer(content, GraphicsQuality.HIGH, footage, size.width(), size.height(), null)) {
                    Files.write(draft, renderer.still().png());
                }
            } else {
                film(
                        content,
                        footage,
                        FilmFormat.valueOf(format.toUpperCase(Locale.ROOT)).open(draft, size.width(), size.height()),
                        size);
            }
        });
    }

    private static void film(Content content, Footage footage, FilmWriter writer, PictureOptions.Size size)
            throws IOException {
        try (writer;
                FilmSoundtrack sound =
                        writer.takesSound() ? FilmSoundtrack.open(content).orElse(null) : null;
                FilmRenderer renderer =
                        new FilmRenderer(content, GraphicsQuality.HIGH, footage, size.width(), size.height(), sound);
                ProgressBar bar = ProgressBars.bar("Filming", PERCENT, true)) {
            while (!renderer.isOver()) {
                renderer.nextFrame().writeTo(writer);
                bar.stepTo(Math.round(PERCENT * renderer.progress()));
            }
            writer.finish();
            bar.stepTo(PERCENT);
        }
    }
}
