package darkstar.client.play;

import darkstar.client.input.Action;
import darkstar.client.replay.ReplayCameraMode;
import darkstar.client.replay.ReplayPlayer;
import darkstar.client.scene.display.LiveryColours;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Form;
import darkstar.client.ui.NoticeDialog;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelSlot;
import darkstar.client.ui.Screen;
import darkstar.client.ui.Ui;
import darkstar.core.content.BadInputException;
import darkstar.core.match.Event;
import darkstar.core.save.Recording;
import darkstar.core.save.TurnSummary;
import darkstar.core.state.Outcome;
import darkstar.core.state.PilotStatistics;
import darkstar.core.state.Side;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.tinylog.Logger;

/** Who won and how, beside the deciding moment on a loop. */
final class ResultScreen implements Screen {
    /** So that a key meant for the last shot does not start a rematch. */
    private static final float DEAF_SECONDS = 0.6f;

    /** How much of the last turn is shown if no shell decided it. */
    private static final int LAST_TICKS = 150;

    private static final float ROW = 24;

    private final ScreenContext context;
    private final Recording recording;
    private final Outcome outcome;
    private final ReplayPlayer replayPlayer;
    private final Form form = new Form();
    private final PanelSlot dialogue = new PanelSlot();
    private final int lastTurn;
    private final boolean wonByShell;
    private final int loopStart;
    private float age;

    ResultScreen(ScreenContext context, Recording recording) {
        this.context = context;
        this.recording = recording;
        outcome = recording.outcome().orElseThrow();
        replayPlayer = new ReplayPlayer(context.scene(), recording);
        lastTurn = recording.turns().size() - 1;
        TurnSummary survey = replayPlayer.survey(lastTurn);
        wonByShell = outcome.winner() != null
                && !survey.hits().isEmpty()
                && survey.hits().get(survey.hits().size() - 1).harm() == Event.Harm.SHELL;
        loopStart = wonByShell ? survey.lastShotTick() : Math.max(0, survey.ticks() - LAST_TICKS);
    }

    @Override
    public void enter() {
        replayPlayer.cutTo(lastTurn, loopStart);
    }

    @Override
    public void frame(Ui ui) {
        if (age <= DEAF_SECONDS && age + ui.seconds() > DEAF_SECONDS) {
            Logger.info("Result: {}", outcome.winner() == null ? "a draw" : outcome.winner() + " wins");
        }
        age += ui.seconds();
        if (replayPlayer.isTurnOver()) {
            enter();
        }
        replayPlayer.play(ui.seconds(), 1);
        replayPlayer.draw(ui, ReplayCameraMode.AUTO);
        if (dialogue.show(ui)) {
            return;
        }
        ui.canvas().gradient(ui.bounds().column(0, 900), 0xC0060510, 0x00060510);
        String caption = (wonByShell ? "The winning shot" : "The last moments")
                + (replayPlayer.survey(lastTurn).differs() ? ", which this version plays differently" : "");
        ui.tag(caption, (ui.bounds().width() + 470) / 2, 40, ui.type().body(), Palette.TEXT);

        int colour = outcome.winner() == null ? Palette.STAR : colour(outcome.winner());
        Box room = ui.panel(new Box(24, ui.bounds().centreY() - 336, 440, 672), colour);
        showVerdict(ui, room, colour);
        showTallies(ui, room.row(106, 6 * ROW));
        HullChart.draw(ui, room.row(268, 176), recording);
        showChoices(ui, room.row(room.height() - 152, 152));
    }

    private void showVerdict(Ui ui, Box room, int colour) {
        Side winner = outcome.winner();
        String title = winner == null
                ? "A draw"
                : ui.canvas()
                                .fit(
                                        winner.of(recording.header().players()).name(),
                                        ui.type().title(),
                                        room.width() - 90) + " wins";
        ui.text(title, room.row(-4, 40), ui.type().title(), Align.CENTRE, colour);
        String how = outcome.implosion()
                ? "The star took both ships"
                : winner == null ? "Both ships were lost" : "The last ship flying";
        ui.text(
                how + " after " + EnglishText.count(recording.current().number() - 1, "turn"),
                room.row(38, 22),
                ui.type().body(),
                Align.CENTRE,
                Palette.MUTED);
        if (bestOf() > 1) {
            ui.text(ResultText.score(recording), room.row(64, 22), ui.type().strong(), Align.CENTRE, Palette.TEXT);
        }
    }

    private void showTallies(Ui ui, Box table) {
        List<String> labels = List.of("", "Accuracy", "Shell damage", "Lost to bullets", "Grazes", "Scrap mined");
        for (int i = 0; i < labels.size(); i++) {
            ui.text(labels.get(i), table.row(i * ROW, ROW), ui.type().small(), Align.LEFT, Palette.MUTED);
        }
        for (Side side : Side.values()) {
            PilotStatistics tally = recording.current().start().pilot(side).tally();
            String accuracy = tally.shots() == 0
                    ? "no shots"
                    : Math.round(100f * tally.hits() / tally.shots()) + "%  (" + tally.hits() + "/" + tally.shots()
                            + ")";
            List<Object> values = List.of(
                    side.of(recording.header().players()).name(),
                    accuracy,
                    tally.damage(),
                    tally.bulletDamage(),
                    tally.grazes(),
                    tally.salvage());
            Box column = table.column(table.width() - (side == Side.P1 ? 292 : 142), 142);
            for (int i = 0; i < values.size(); i++) {
                ui.text(
                        values.get(i).toString(),
                        column.row(i * ROW, ROW),
                        i == 0 ? ui.type().small() : ui.type().strong(),
                        Align.RIGHT,
                        i == 0 ? colour(side) : Palette.TEXT);
            }
        }
    }

    private void showChoices(Ui ui, Box box) {
        boolean again = form.button(
                ui,
                box.row(0, 44),
                recording.isSettled()
                        ? "Rematch"
                        : "Match " + (recording.series().played() + 1) + " of " + bestOf());
        boolean watch = form.button(ui, box.row(54, 44), "Watch the replay");
        boolean leave =
                form.button(ui, box.row(108, 44), "Main menu") || ui.input().take(Action.BACK);
        form.end(ui);
        if (age <= DEAF_SECONDS) {
            return;
        }
        if (again) {
            playNext();
        } else if (watch) {
            context.screens().open(context.viewer(recording, recording.turns().get(0), List.of()));
        } else if (leave) {
            context.screens().back();
        }
    }

    /** Goes back to the series' next match if that has been started, so that a series never forks. */
    private void playNext() {
        Optional<Path> sequel = context.saves().sequelTo(recording);
        try {
            context.screens()
                    .replace(sequel.isPresent() ? context.resume(sequel.get()) : context.newMatch(recording.rematch()));
        } catch (BadInputException e) {
            dialogue.open(new NoticeDialog("The next match cannot be resumed", e));
        }
    }

    private int bestOf() {
        return recording.header().setup().rules().match().bestOf();
    }

    private int colour(Side side) {
        return LiveryColours.colour(side.of(recording.header().players()).livery());
    }
}
