package darkstar.client.play;

import static java.util.Objects.requireNonNull;

import darkstar.client.input.Action;
import darkstar.client.replay.ReplayCameraMode;
import darkstar.client.replay.ReplayPlayer;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Form;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Screen;
import darkstar.client.ui.Ui;
import darkstar.core.content.PlainText;
import darkstar.core.save.Recording;
import darkstar.core.solo.SoloMode;
import darkstar.core.stage.Stage;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Side;
import darkstar.core.state.StageProgress;
import darkstar.danmaku.Body;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import java.util.List;
import java.util.Locale;
import org.tinylog.Logger;

/** How a run of a solo stage went, beside its last moments on a loop. */
final class StageResultScreen implements Screen {
    private static final int LAST_TICKS = 300;
    private static final float ROW = 28;

    private final ScreenContext context;
    private final Recording recording;
    private final int bestBefore;
    private final ReplayPlayer replayPlayer;
    private final Form form = new Form();

    StageResultScreen(ScreenContext context, Recording recording, int bestBefore) {
        this.context = context;
        this.recording = recording;
        this.bestBefore = bestBefore;
        replayPlayer = new ReplayPlayer(context.scene(), recording);
        Logger.info("Result: {}", ResultText.state(recording));
    }

    @Override
    public void enter() {
        int last = recording.turns().size() - 1;
        replayPlayer.cutTo(last, Math.max(0, replayPlayer.survey(last).ticks() - LAST_TICKS));
    }

    @Override
    public void frame(Ui ui) {
        if (replayPlayer.isTurnOver()) {
            enter();
        }
        replayPlayer.play(ui.seconds(), 1);
        replayPlayer.draw(ui, ReplayCameraMode.AUTO);
        ui.canvas().gradient(ui.bounds().column(0, 900), 0xC0060510, 0x00060510);
        ui.tag(
                "The last moments",
                (ui.bounds().width() + 430) / 2,
                40,
                ui.type().body(),
                Palette.TEXT);
        boolean won = recording.outcome().orElseThrow().winner() == Side.P1;
        int colour = won ? Palette.SAFE : Palette.DANGER;
        Box room = ui.panel(new Box(24, ui.bounds().centreY() - 284, 400, 568), colour);
        ui.text(
                won ? "The star is out" : "Shot down",
                room.row(-4, 40),
                ui.type().title(),
                Align.CENTRE,
                colour);
        ui.text(recording.header().title(), room.row(38, 22), ui.type().body(), Align.CENTRE, Palette.MUTED);
        showFigures(ui, room.row(84, 250), won);
        Box choices = room.row(room.height() - 152, 152);
        if (form.button(ui, choices.row(0, 44), "Fly it again")) {
            context.screens().replace(context.newMatch(recording.rematch()));
        }
        if (form.button(ui, choices.row(54, 44), "Watch the replay")) {
            context.screens().open(context.viewer(recording, recording.turns().get(0), List.of()));
        }
        if (form.button(ui, choices.row(108, 44), "Back") || ui.input().take(Action.BACK)) {
            context.screens().back();
        }
        form.end(ui);
    }

    private void showFigures(Ui ui, Box box, boolean won) {
        Keyframe last = recording.current().start();
        StageProgress run = requireNonNull(last.run());
        Stage stage = SoloMode.stageOf(recording.header().setup());
        ui.text(EnglishText.number(run.score()), box.row(0, 56), ui.type().figure(), Align.CENTRE, Palette.TEXT);
        boolean record = run.score() > bestBefore;
        ui.text(
                record ? "Your best yet" : "Your best is " + EnglishText.number(bestBefore),
                box.row(60, 22),
                ui.type().strong(),
                Align.CENTRE,
                record ? Palette.SCRAP : Palette.MUTED);
        int seconds = last.ticks() / Body.TICKS_PER_SECOND;
        List<String> labels = List.of(won ? "Lives left" : "Fell at", "Drones", "Grazes", "Time");
        List<Object> values = List.of(
                won
                        ? last.pilot(Side.P1).hull()
                        : PlainText.oneLine(stage.act(last.turn() - 1).name()),
                run.drones(),
                last.pilot(Side.P1).tally().grazes(),
                String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60));
        for (int i = 0; i < labels.size(); i++) {
            Box row = box.row(112 + i * ROW, ROW);
            ui.text(labels.get(i), row, ui.type().body(), Align.LEFT, Palette.MUTED);
            ui.text(
                    values.get(i).toString(),
                    row.column(110, row.width() - 110),
                    ui.type().strong(),
                    Align.RIGHT,
                    Palette.TEXT);
        }
    }
}
