package darkstar.client.play;

import static java.util.Objects.requireNonNull;

import darkstar.client.input.Action;
import darkstar.client.replay.ReplayCameraMode;
import darkstar.client.replay.ReplayPlayer;
import darkstar.client.ui.Button;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Form;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Screen;
import darkstar.client.ui.ScreenStack;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveHeader;
import darkstar.core.solo.SoloMode;
import darkstar.core.stage.Stage;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Side;
import darkstar.danmaku.Body;
import java.util.List;
import java.util.Locale;
import org.tinylog.Logger;

/** Shows how a run of a solo stage went, beside its last moments on a loop. */
final class StageResultScreen implements Screen {
    private static final int LAST_TICKS = 300;
    private static final float ROW = 28;

    private final ScreenContext context;
    private final Recording recording;
    private final int bestBefore;
    private final Stage stage;

    /** Where the run ended. */
    private final Stage.Part lastPart;

    private final ReplayPlayer replayPlayer;
    private final Form form = new Form();

    StageResultScreen(ScreenContext context, Recording recording, int bestBefore, Stage.Part lastPart) {
        this.lastPart = lastPart;
        stage = SoloMode.stageOf(recording.header().setup());
        this.context = context;
        this.recording = recording;
        this.bestBefore = bestBefore;
        replayPlayer = new ReplayPlayer(context.scene(), recording);
        Logger.info("Result: {}", ResultText.state(recording));
    }

    @Override
    public void enter() {
        int last = recording.turns().size() - 1;
        replayPlayer.cutTo(last, Math.max(0, replayPlayer.summary(last).ticks() - LAST_TICKS));
    }

    @Override
    public void frame(Ui ui) {
        if (replayPlayer.isTurnOver()) {
            enter();
        }
        replayPlayer.play(ui.seconds(), 1);
        replayPlayer.draw(ui, ReplayCameraMode.AUTO);

        boolean won = recording.outcome().orElseThrow().winner() == Side.P1;
        int colour = won ? Palette.SAFE : Palette.DANGER;
        ScreenStack screens = context.screens();
        Button back = new Button(ui, form, "Back");
        Layout heading = Layout.column(3)
                .add(Text.title(ui, !won ? "Shot down" : stage.practice() == null ? "The star is out" : "Practice over")
                        .colour(colour)
                        .centred())
                .add(Text.body(ui, recording.header().title()).muted().centred());
        Layout choices = Layout.column(10)
                .add(new Button(ui, form, "Fly it again")
                        .onPress(() -> screens.replace(context.newMatch(recording.rematch()))));
        if (!won && !lastPart.equals(stage.practice())) {
            choices.add(new Button(ui, form, "Practise that phase")
                    .onPress(() -> screens.replace(context.newMatch(practice()))));
        }
        choices.add(new Button(ui, form, "Watch the replay")
                        .onPress(() -> screens.open(
                                context.viewer(recording, recording.turns().get(0), List.of()))))
                .add(back);
        Layout content = Layout.column(24)
                .add(heading)
                .add(score(ui))
                .add(figures(ui, won))
                .add(choices);
        ResultLayout.draw(
                ui,
                400,
                colour,
                content,
                Widgets.tag(ui, "The last moments", ui.type().body(), Palette.TEXT)
                        .aligned(Anchor.TOP));
        if (back.wasPressed() || ui.input().take(Action.BACK)) {
            screens.back();
        }
        form.end(ui);
    }

    private Recording practice() {
        SaveHeader next = recording.rematch().header();
        return Recording.opening(SaveHeader.now(SoloMode.practice(next.setup(), lastPart), next.players()));
    }

    private Element score(Ui ui) {
        int score = requireNonNull(recording.current().start().run()).score();
        Text comparison = stage.practice() != null
                ? Text.strong(ui, "Practice sets no best").muted()
                : score > bestBefore
                        ? Text.strong(ui, "Your best yet").colour(Palette.SCRAP)
                        : Text.strong(ui, "Your best is " + EnglishText.number(bestBefore))
                                .muted();
        return Layout.column(0)
                .add(new Text(ui, EnglishText.number(score), ui.type().figure(), Palette.TEXT).centred())
                .add(comparison.centred());
    }

    private Element figures(Ui ui, boolean won) {
        Keyframe last = recording.current().start();
        int seconds = last.ticks() / Body.TICKS_PER_SECOND;
        return Layout.column(0)
                .add(
                        won
                                ? figure(ui, "Lives left", last.pilot(Side.P1).hull())
                                : figure(ui, "Fell at", stage.nameOf(lastPart)))
                .add(figure(ui, "Drones", requireNonNull(last.run()).drones()))
                .add(figure(ui, "Grazes", last.pilot(Side.P1).tally().grazes()))
                .add(figure(ui, "Time", String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60)));
    }

    private static Element figure(Ui ui, String label, Object value) {
        return Layout.row(16)
                .add(Text.body(ui, label).muted())
                .fill(Text.strong(ui, value.toString()).right())
                .withHeight(ROW);
    }
}
