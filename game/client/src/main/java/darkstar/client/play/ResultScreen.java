package darkstar.client.play;

import darkstar.client.hud.ArenaText;
import darkstar.client.input.Action;
import darkstar.client.pilots.PairRecords;
import darkstar.client.scene.display.LiveryColours;
import darkstar.client.ui.Button;
import darkstar.client.ui.DialogSlot;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Form;
import darkstar.client.ui.NoticeDialog;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Screen;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.BadInputException;
import darkstar.core.highlight.Award;
import darkstar.core.highlight.MatchMoments;
import darkstar.core.save.Recording;
import darkstar.core.state.Outcome;
import darkstar.core.state.Side;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** Shows who won a duel and how, the awards and the pair's record, beside the reel of its highlights. */
final class ResultScreen implements Screen {
    /** Input is ignored for this long, so that a key meant for the last shot does not start a rematch. */
    private static final float INPUT_DELAY_SECONDS = 0.6f;

    private static final int MOST_AWARDS = 4;

    private final ScreenContext context;
    private final Recording recording;
    private final List<Player> players;
    private final Outcome outcome;
    private final MatchMoments moments;
    private final ResultBackdrop backdrop;
    private final Form form = new Form();
    private final DialogSlot dialog = new DialogSlot();

    /** The save whose shots have yet to be offered to the pair's best, or null if there is none. */
    private @Nullable Path unrankedSave;

    private List<Award> awards = List.of();
    private boolean searched;
    private float age;

    /** {@code countedSave} is null unless the match has just ended, and has been counted in its pair's record. */
    ResultScreen(ScreenContext context, Recording recording, @Nullable Path countedSave) {
        this.context = context;
        this.recording = recording;
        unrankedSave = countedSave;
        players = recording.header().players();
        outcome = recording.outcome().orElseThrow();
        moments = new MatchMoments(recording);
        backdrop = new ResultBackdrop(context.scene(), recording, moments);
    }

    @Override
    public void enter() {
        backdrop.enter();
    }

    @Override
    public void frame(Ui ui) {
        if (age <= INPUT_DELAY_SECONDS && age + ui.seconds() > INPUT_DELAY_SECONDS) {
            Logger.info("Result: {}", outcome.winner() == null ? "a draw" : outcome.winner() + " wins");
        }
        age += ui.seconds();
        moments.searchAnotherTurn();
        if (moments.isComplete() && !searched) {
            searched = true;
            awards = Award.from(moments.all()).stream().limit(MOST_AWARDS).toList();
            rankShots();
        }
        backdrop.draw(ui);
        if (dialog.show(ui)) {
            return;
        }
        int colour = outcome.winner() == null ? Palette.STAR : colour(outcome.winner());
        Button next = new Button(
                ui,
                form,
                recording.isSettled()
                        ? "Rematch"
                        : "Match " + (recording.series().played() + 1) + " of " + bestOf());
        Button watch = new Button(ui, form, "Watch the replay");
        Button menu = new Button(ui, form, "Main menu");
        Layout content = Layout.column(14)
                .add(verdict(ui, colour))
                .add(new ResultStatistics(recording).layout(ui))
                .add(HullChart.layout(ui, recording))
                .add(Layout.column(10).add(next).add(Button.row(watch, menu)))
                .addIf(
                        PairRecords.areKept(players)
                                && context.pilots().records().get().of(players).played() > 0,
                        PairRecordPanel.layout(ui, form, context, players, dialog));
        ResultLayout.draw(
                ui,
                440,
                colour,
                content,
                Layout.column(8)
                        .add(backdrop.title(ui))
                        .spring()
                        .add(awards(ui))
                        .addIf(hasSomethingToFilm(), prompts(ui).aligned(Anchor.BOTTOM)));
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
        } else if (hasSomethingToFilm() && ui.input().take(Action.CLIP)) {
            context.clips().accept(backdrop.footage());
        } else if (ui.input().take(Action.TURN_ON)) {
            backdrop.skip(1);
        } else if (ui.input().take(Action.TURN_BACK)) {
            backdrop.skip(-1);
        }
    }

    @Override
    public void close() {
        rankShots();
    }

    private void rankShots() {
        Path save = unrankedSave;
        if (save != null) {
            unrankedSave = null;
            context.pilots()
                    .records()
                    .change(records -> records.offering(
                            recording.header(), moments.complete().all(), save, context.saves()));
        }
    }

    private Element verdict(Ui ui, int colour) {
        Side winner = outcome.winner();
        String how = outcome.implosion()
                ? "The star took both ships"
                : winner == null
                        ? "Both ships were lost"
                        : outcome.conceded() ? winner.rival().of(players).name() + " conceded" : "The last ship flying";
        Optional<String> arena = ArenaText.name(recording.header().setup());
        int turns = recording.current().number() - 1;
        String when = outcome.conceded() ? " in turn " + turns : " after " + EnglishText.count(turns, "turn");
        return Layout.column(3)
                .add(
                        winner == null
                                ? Text.title(ui, "A draw").colour(colour).centred()
                                : PilotNameTitle.of(ui, winner.of(players).name(), " wins", colour))
                .add(Text.body(ui, how + when).muted().centred())
                .addIf(
                        arena.isPresent(),
                        Text.body(ui, arena.orElse("")).colour(Palette.STAR).centred())
                .addIf(
                        bestOf() > 1,
                        Text.strong(ui, ResultText.score(recording)).centred());
    }

    private Element awards(Ui ui) {
        Layout cards = Layout.row(8);
        for (Award award : awards) {
            cards.add(Layout.column(1)
                    .padding(12, 9)
                    .background(PanelFrames.glass(ui))
                    .add(Text.label(ui, award.name().toUpperCase(Locale.ROOT)).colour(Palette.AMBER))
                    .add(Text.strong(ui, award.side().of(players).name()).colour(colour(award.side())))
                    .add(Text.small(ui, award.detail())));
        }
        return cards.aligned(Anchor.BOTTOM);
    }

    private Element prompts(Ui ui) {
        return Layout.row(14)
                .padding(10, 3)
                .background(PanelFrames.glass(ui))
                .addIf(
                        backdrop.hasSeveral(),
                        Widgets.clickablePrompt(ui, Text.small(ui, "Next highlight"), Action.TURN_ON))
                .add(Widgets.clickablePrompt(
                        ui,
                        Text.small(ui, backdrop.hasSeveral() ? "Save them all as a clip" : "Save this as a clip"),
                        Action.CLIP));
    }

    /** Resumes the series' next match if that has already been started, so that a series never forks. */
    private void playNext() {
        Optional<Path> nextSave = context.saves().sequelTo(recording);
        Optional<Player> picker = Optional.ofNullable(outcome.winner())
                .map(winner -> winner.rival().of(players))
                .filter(loser -> loser.seat() == PlayerKind.HUMAN
                        && !recording.isSettled()
                        && recording.arenasForRematch().size() > 1);
        if (nextSave.isPresent()) {
            try {
                context.screens().replace(context.resume(nextSave.get()));
            } catch (BadInputException e) {
                dialog.open(new NoticeDialog("The next match cannot be resumed", e));
            }
        } else if (picker.isPresent()) {
            dialog.open(new ArenaPickDialog(
                    picker.get(),
                    recording.arenasForRematch(),
                    recording.header().setup().rules(),
                    arena -> context.screens().replace(context.newMatch(recording.rematchIn(arena)))));
        } else {
            context.screens().replace(context.newMatch(recording.rematch()));
        }
    }

    private boolean hasSomethingToFilm() {
        return !outcome.conceded() || !moments.highlights().isEmpty();
    }

    private int bestOf() {
        return recording.header().setup().rules().match().bestOf();
    }

    private int colour(Side side) {
        return LiveryColours.colour(side.of(players).livery());
    }
}
