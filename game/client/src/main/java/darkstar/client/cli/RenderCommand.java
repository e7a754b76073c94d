package darkstar.client.cli;

import darkstar.client.app.UserFolders;
import darkstar.client.export.FfmpegEncoder;
import darkstar.client.export.TurnFrameRenderer;
import darkstar.client.packs.PackCheckLevel;
import darkstar.core.content.BadInputException;
import darkstar.core.save.RecordedTurn;
import darkstar.core.save.Recording;
import darkstar.core.save.TurnSummary;
import java.io.IOException;
import java.nio.file.Files;
import java.util.concurrent.Callable;
import me.tongfei.progressbar.ProgressBar;
import org.tinylog.Logger;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "render",
        description = "Draws a moment of a save as PNG, or a turn as GIF or MP4 (which need ffmpeg), with no window.")
final class RenderCommand implements Callable<Integer> {

    @Mixin
    private final SavedTurnOptions source = new SavedTurnOptions();

    @Mixin
    private final PictureOptions out = new PictureOptions();

    @Option(
            names = "--tick",
            paramLabel = "T",
            description = "Ticks from the turn's start, 60 a second. A film starts there. Default: 0.")
    private int tick;

    @Override
    public Integer call() throws Exception {
        String format = out.format("png", "gif", "mp4");
        PictureOptions.Size pixels = out.size();
        Recording recording = source.read().recording();
        RecordedTurn turn = source.turnIn(recording);
        TurnSummary survey = TurnSummary.of(recording.header().setup(), turn);
        if (tick < 0 || tick > survey.ticks()) {
            throw new BadInputException(
                    "--tick is " + tick + ", but turn " + turn.number() + " has ticks 0 to " + survey.ticks());
        }
        if (survey.differs()) {
            Logger.warn("Turn {} comes out differently from the record.", turn.number());
        }
        out.write(source.file(), draft -> {
            try (TurnFrameRenderer studio = new TurnFrameRenderer(
                    UserFolders.find().content(PackCheckLevel.EVERYTHING),
                    recording,
                    turn,
                    pixels.width(),
                    pixels.height())) {
                if (format.equals("png")) {
                    Files.write(draft, studio.still(tick).png());
                } else {
                    film(
                            studio,
                            new FfmpegEncoder(draft, format.equals("gif"), pixels.width(), pixels.height()),
                            survey.ticks());
                }
            }
        });
        return ExitCode.DONE;
    }

    private void film(TurnFrameRenderer studio, FfmpegEncoder encoder, int ticks) throws IOException {

        try (encoder;
                ProgressBar bar = ProgressBars.bar("Ticks", ticks, true)) {
            studio.film(tick, FfmpegEncoder.FRAMES_A_SECOND, (frame, played) -> {
                encoder.add(frame);
                bar.stepTo(played);
            });
            encoder.finish();
            bar.stepTo(bar.getMax());
        }
    }
}
