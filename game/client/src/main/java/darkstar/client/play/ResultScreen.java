package darkstar.client.play;

import darkstar.client.hud.ArenaText;
import darkstar.client.input.Action;
import darkstar.client.replay.ReplayCameraMode;
import darkstar.client.replay.ReplayPlayer;
import darkstar.client.scene.display.LiveryColours;
import darkstar.client.ui.Button;
import darkstar.client.ui.DialogSlot;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Form;
import darkstar.client.ui.NoticeDialog;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Screen;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.BadInputException;
import darkstar.core.match.Event;
import darkstar.core.save.Recording;
import darkstar.core.save.TurnSummary;
import darkstar.core.state.Outcome;
import darkstar.core.state.PilotStatistics;
import darkstar.core.state.Side;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.tinylog.Logger;

/** Shows who won a duel and how, beside the deciding moment on a loop. */
final class ResultScreen implements Screen {
    /** Input is ignored for this long, so that a key meant for the last shot does not start a rematch. */
    private static final float INPUT_DELAY_SECONDS = 0.6f;

    /** How much of the last turn is shown if no shell decided it. */
    private static final int LAST_TICKS = 150;

    private static final float ROW = 24;
    private static final float NARROWEST_COLUMN = 116;
    private static final float BOTH_COLUMNS = 270;

    private final ScreenContext context;
    private final Recording recording;
    private final Outcome outcome;
    private final ReplayPlayer replayPlayer;
    private final Form form = new Form();
    private final DialogSlot dialog = new DialogSlot();
    private final int lastTurn;
    private final boolean wonByShell;
    private final boolean wonByBlast;
    private final int loopStart;
    private float age;

    ResultScreen(ScreenContext context, Recording recording) {
        this.context = context;
        this.recording = recording;
        outcome = recording.outcome().orElseThrow();
        replayPlayer = new ReplayPlayer(context.scene(), recording);
        lastTurn = recording.turns().size() - 1;
        TurnSummary summary = replayPlayer.summary(lastTurn);
        Event.Harm last = summary.hits().isEmpty()
                ? null
                : summary.hits().get(summary.hits().size() - 1).harm();
        wonByBlast = outcome.winner() != null && last == Event.Harm.BLAST;
        wonByShell = outcome.winner() != null && last == Event.Harm.SHELL;
        int lastTicks = Math.max(0, summary.ticks() - LAST_TICKS);
        // A blast may have been set off by a collision, long after the last shot.
        boolean shotLitIt = wonByBlast && summary.ticks() - summary.lastShotTick() < 4 * LAST_TICKS;
        loopStart = wonByShell || shotLitIt ? summary.lastShotTick() : lastTicks;
    }

    @Override
    public void enter() {
        replayPlayer.cutTo(lastTurn, loopStart);
    }

    @Override
    public void frame(Ui ui) {
        if (age <= INPUT_DELAY_SECONDS && age + ui.seconds() > INPUT_DELAY_SECONDS) {
            Logger.info("Result: {}", outcome.winner() == null ? "a draw" : outcome.winner() + " wins");
        }
        age += ui.seconds();
        if (replayPlayer.isTurnOver()) {
            enter();
        }
        replayPlayer.play(ui.seconds(), 1);
        replayPlayer.draw(ui, ReplayCameraMode.AUTO);
        if (dialog.show(ui)) {
            return;
        }

        String caption = (wonByShell ? "The winning shot" : wonByBlast ? "The deciding blast" : "The last moments")
                + (replayPlayer.summary(lastTurn).differs() ? ", which this version plays differently" : "");

        int colour = outcome.winner() == null ? Palette.STAR : colour(outcome.winner());
        Button next = new Button(
                ui,
                form,
                recording.isSettled()
                        ? "Rematch"
                        : "Match " + (recording.series().played() + 1) + " of " + bestOf());
        Button watch = new Button(ui, form, "Watch the replay");
        Button menu = new Button(ui, form, "Main menu");
        Layout content = Layout.column(20)
                .add(verdict(ui, colour))
                .add(statistics(ui))
                .add(HullChart.layout(ui, recording))
                .add(Layout.column(10).add(next).add(watch).add(menu));
        ResultLayout.draw(ui, 440, colour, content, caption);
        boolean leave = menu.wasPressed() || ui.input().take(Action.BACK);
        form.end(ui);
        if (age <= INPUT_DELAY_SECONDS) {
            return;
        }
        if (next.wasPressed()) {
            playNext();
        } else if (watch.wasPressed()) {
            context.screens().open(context.viewer(recording, recording.turns().get(0), List.of()));
        } else if (leave) {
            context.screens().back();
        }
    }

    private Element verdict(Ui ui, int colour) {
        Side winner = outcome.winner();
        String how = outcome.implosion()
                ? "The star took both ships"
                : winner == null ? "Both ships were lost" : "The last ship flying";
        Optional<String> arena = ArenaText.name(recording.header().setup());
        String when = " after " + EnglishText.count(recording.current().number() - 1, "turn");
        return Layout.column(3)
                .add(
                        winner == null
                                ? Text.title(ui, "A draw").colour(colour).centred()
                                : PilotNameTitle.of(ui, name(winner), " wins", colour))
                .add(Text.body(ui, how + when).muted().centred())
                .addIf(
                        arena.isPresent(),
                        Text.body(ui, arena.orElse("")).colour(Palette.STAR).centred())
                .addIf(
                        bestOf() > 1,
                        Text.strong(ui, ResultText.score(recording)).centred());
    }

    private Element statistics(Ui ui) {
        Layout names = Layout.row(10).spring();
        for (Side side : Side.values()) {
            names.add(
                    columnWidth(ui, side),
                    Text.small(ui, name(side)).colour(colour(side)).right());
        }
        return Layout.column(0)
                .add(ROW, names)
                .add(ROW, statistic(ui, "Accuracy", ResultScreen::accuracy))
                .add(ROW, statistic(ui, hasBlasts() ? "Shells and blasts" : "Shell damage", PilotStatistics::damage))
                .add(ROW, statistic(ui, "Lost to bullets", PilotStatistics::bulletDamage))
                .add(ROW, statistic(ui, "Grazes", PilotStatistics::grazes))
                .add(ROW, statistic(ui, "Scrap mined", PilotStatistics::salvage));
    }

    private Element statistic(Ui ui, String label, Function<PilotStatistics, Object> figure) {
        Layout row = Layout.row(10).fill(Text.small(ui, label));
        for (Side side : Side.values()) {
            Object value = figure.apply(recording.current().start().pilot(side).tally());
            row.add(columnWidth(ui, side), Text.strong(ui, value.toString()).right());
        }
        return row;
    }

    /** A pilot's column is wider for a long name, as far as the labels and the other pilot's column allow. */
    private float columnWidth(Ui ui, Side side) {
        float own = Math.max(NARROWEST_COLUMN, Text.small(ui, name(side)).width());
        float other =
                Math.max(NARROWEST_COLUMN, Text.small(ui, name(side.rival())).width());
        return Math.min(own, BOTH_COLUMNS - Math.min(other, BOTH_COLUMNS / 2));
    }

    private static String accuracy(PilotStatistics statistics) {
        return statistics.shots() == 0
                ? "no shots"
                : Math.round(100f * statistics.hits() / statistics.shots()) + "%  (" + statistics.hits() + "/"
                        + statistics.shots() + ")";
    }

    private String name(Side side) {
        return side.of(recording.header().players()).name();
    }

    /** Resumes the series' next match if that has already been started, so that a series never forks. */
    private void playNext() {
        Optional<Path> nextSave = context.saves().sequelTo(recording);
        try {
            context.screens()
                    .replace(
                            nextSave.isPresent()
                                    ? context.resume(nextSave.get())
                                    : context.newMatch(recording.rematch()));
        } catch (BadInputException e) {
            dialog.open(new NoticeDialog("The next match cannot be resumed", e));
        }
    }

    private boolean hasBlasts() {
        return recording
                .header()
                .setup()
                .mode()
                .arena()
                .filter(arena -> arena.volatileRocks() > 0)
                .isPresent();
    }

    private int bestOf() {
        return recording.header().setup().rules().match().bestOf();
    }

    private int colour(Side side) {
        return LiveryColours.colour(side.of(recording.header().players()).livery());
    }
}
