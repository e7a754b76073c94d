package darkstar.client.cli;

import darkstar.client.export.Encoder;
import darkstar.client.export.MachineLacksException;
import darkstar.client.export.Studio;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.FileTrouble;
import darkstar.core.save.RecordedTurn;
import darkstar.core.save.Recording;
import darkstar.core.save.Survey;
import darkstar.render3d.display.Headless;
import darkstar.render3d.display.NoGraphicsException;
import darkstar.render3d.display.Window;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "render", description = "Draws a moment of a save as PNG, or a turn as GIF or MP4, with no window.")
final class RenderCommand implements Callable<Integer> {
    private static final int SMALLEST = 16;
    private static final int LARGEST = 4096;

    @Mixin
    private final TurnOfSave source = new TurnOfSave();

    @Option(
            names = "--out",
            paramLabel = "OUT",
            required = true,
            description = "A .png, .gif or .mp4 file. The last two need ffmpeg.")
    private Path out = Path.of("");

    @Option(
            names = "--tick",
            paramLabel = "T",
            description = "Ticks from the turn's start, 60 a second. A film starts there. Default: 0.")
    private int tick;

    @Option(names = "--size", paramLabel = "WxH", description = "In pixels. Default: 1280x720, or 640x360 for a GIF.")
    private @Nullable String size;

    private record Size(int width, int height) {}

    @Override
    public Integer call() throws Exception {
        String format = FilenameUtils.getExtension(out.toString()).toLowerCase(Locale.ROOT);
        Size pixels = parse(size != null ? size : format.equals("gif") ? "640x360" : "1280x720");
        if (!List.of("png", "gif", "mp4").contains(format)) {
            throw new BadInputException(
                    out + ": not a kind of file that can be rendered; end its name in .png, .gif or .mp4");
        }
        Recording recording = source.read().recording();
        RecordedTurn turn = source.turnIn(recording);
        Survey survey = Survey.of(recording.header().setup(), turn);
        if (tick < 0 || tick > survey.ticks()) {
            throw new BadInputException(
                    "--tick is " + tick + ", but turn " + turn.number() + " has ticks 0 to " + survey.ticks());
        }
        if (survey.differs()) {
            Logger.warn("Turn {} comes out differently from the record.", turn.number());
        }
        Path draft = draftBeside(out);
        AutoCloseable context = openContext();
        try (context;
                Studio studio = new Studio(Content.builtIn(), recording, turn, pixels.width(), pixels.height())) {
            if (format.equals("png")) {
                Files.write(draft, studio.still(tick).png());
            } else {
                film(studio, new Encoder(draft, format.equals("gif"), pixels.width(), pixels.height()), survey.ticks());
            }
            Files.move(draft, out, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new MachineLacksException(
                    out + ": could not be written (" + FileTrouble.describe(e) + "); check that the disk has room", e);
        }
        return Exit.DONE;
    }

    private void film(Studio studio, Encoder encoder, int ticks) throws IOException {
        ProgressBarBuilder style = new ProgressBarBuilder()
                .setTaskName("Ticks")
                .setInitialMax(Math.max(1, ticks))
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(500)
                .setConsumer(new DelegatingProgressBarConsumer(line -> System.err.print("\r" + line), 78));
        try (encoder;
                ProgressBar bar = style.build()) {
            studio.film(tick, Encoder.FRAMES_A_SECOND, (frame, played) -> {
                encoder.add(frame);
                bar.stepTo(played);
            });
            encoder.finish();
            bar.stepTo(bar.getMax());
        } finally {
            System.err.println();
        }
    }

    /** Where the picture is made, so that an older file is replaced only by a whole one. */
    private Path draftBeside(Path target) throws BadInputException {
        try {
            if (Files.isDirectory(target) || (Files.exists(target) && Files.isSameFile(target, source.file()))) {
                throw new BadInputException(target + ": is a folder or the save itself; choose another name for --out");
            }
            Path draft = Files.createFile(
                    target.resolveSibling(".darkstar-" + ProcessHandle.current().pid() + ".tmp"));
            draft.toFile().deleteOnExit();
            return draft;
        } catch (IOException e) {
            throw new BadInputException(
                    target + ": can't be written (" + FileTrouble.describe(e)
                            + "); choose a folder that exists and is yours",
                    e);
        }
    }

    /** Only Linux has EGL as a matter of course. Other systems always have a desktop to hide a window on. */
    private static AutoCloseable openContext() throws NoGraphicsException {
        return System.getProperty("os.name").equals("Linux")
                ? Headless.open()
                : Window.open("Darkstar", 960, 540, false);
    }

    private static Size parse(String text) throws BadInputException {
        List<Integer> sides = text.matches("\\d{1,5}[xX×]\\d{1,5}")
                ? Stream.of(text.split("\\D", -1)).map(Integer::valueOf).toList()
                : List.of(0, 0);
        if (sides.stream().anyMatch(side -> side < SMALLEST || side > LARGEST)) {
            throw new BadInputException("--size is " + text + "; give it like 1280x720, with each side from " + SMALLEST
                    + " to " + LARGEST);
        }
        return new Size(sides.get(0), sides.get(1));
    }
}
