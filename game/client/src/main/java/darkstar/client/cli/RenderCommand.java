package darkstar.client.cli;

import darkstar.client.replay.ReplayCameraMode;
import darkstar.client.replay.ReplayFootage;
import darkstar.client.replay.ReplayPosition;
import darkstar.core.content.BadInputException;
import darkstar.core.save.RecordedTurn;
import darkstar.core.save.Recording;
import darkstar.core.save.TurnSummary;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "render", description = "Draws a moment of a save as PNG, or a turn as GIF or MP4, with no window.")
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

    @Option(
            names = "--to-tick",
            paramLabel = "T",
            description = "The tick at which a film ends. Default: the turn's end, with any pulse.")
    private @Nullable Integer toTick;

    @Option(
            names = "--camera",
            paramLabel = "C",
            description = "One of: ${COMPLETION-CANDIDATES}. Default: ${DEFAULT-VALUE}.")
    private ReplayCameraMode camera = ReplayCameraMode.AUTO;

    @Override
    public Integer call() throws Exception {
        String format = out.format("png", "gif", "mp4");
        Recording recording = source.read().recording();
        RecordedTurn turn = source.turnIn(recording);
        TurnSummary survey = TurnSummary.of(recording.header().setup(), turn);
        if (tick < 0 || tick > survey.ticks()) {
            throw new BadInputException(
                    "--tick is " + tick + ", but turn " + turn.number() + " has ticks 0 to " + survey.ticks());
        }
        if (toTick != null && (toTick < tick || toTick > survey.ticks())) {
            throw new BadInputException("--to-tick is " + toTick + "; give a tick from " + tick
                    + ", where the film starts, to " + survey.ticks() + ", where turn " + turn.number() + " ends");
        }
        if (survey.differs()) {
            Logger.warn("Turn {} comes out differently from the record.", turn.number());
        }
        ReplayPosition from = new ReplayPosition(recording.turns().indexOf(turn), tick);
        ReplayPosition to = toTick == null ? from.turnEnd() : new ReplayPosition(from.turnIndex(), toTick);
        FootageExport.write(new ReplayFootage(recording, from, to, camera, null), format, out, source.file());
        return ExitCode.DONE;
    }
}
