package darkstar.client.cli;

import darkstar.client.replay.Reel;
import darkstar.core.content.BadInputException;
import darkstar.core.content.TextSanitiser;
import darkstar.core.highlight.MatchMoments;
import darkstar.core.highlight.Moment;
import darkstar.core.save.Recording;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "highlights", description = "Lists a save's best moments, the best first, or films them as a reel.")
final class HighlightsCommand extends ReportingCommand {
    record Highlight(int turn, int tick, int toTick, String title) {}

    @Parameters(paramLabel = "FILE", description = "A save.")
    private Path file = Path.of("");

    @Option(names = "--out", paramLabel = "OUT", description = "A GIF or MP4 to write, of about 20 seconds.")
    private @Nullable Path out;

    @Option(names = "--size", paramLabel = "WxH", description = PictureOptions.SIZE_HELP)
    private @Nullable String size;

    @Override
    public Integer call() throws Exception {
        Recording recording = SavedTurnOptions.read(file).recording();
        List<Moment> highlights = new MatchMoments(recording).complete().highlights();
        if (out != null) {
            PictureOptions film = new PictureOptions(out, size);
            String format = film.format("gif", "mp4");
            if (highlights.isEmpty()) {
                throw new BadInputException(
                        TextSanitiser.oneLine(file + ": has no highlights to film; darkstar render films any turn"));
            }
            FootageExport.write(Reel.of(recording, highlights), format, film, file);
        }
        highlights.forEach(moment -> tell("Turn " + moment.turn() + ", ticks " + moment.tick() + " to "
                + moment.toTick() + ": " + moment.title()));
        if (highlights.isEmpty()) {
            tell("It has no highlights.");
        }
        report(Map.of(
                "highlights",
                highlights.stream()
                        .map(moment -> new Highlight(moment.turn(), moment.tick(), moment.toTick(), moment.title()))
                        .toList()));
        return ExitCode.DONE;
    }
}
