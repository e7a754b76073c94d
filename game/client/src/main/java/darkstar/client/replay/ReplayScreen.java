package darkstar.client.replay;

import darkstar.client.hud.Hud;
import darkstar.client.input.Action;
import darkstar.client.input.Input;
import darkstar.client.input.KeyAdjustedValue;
import darkstar.client.input.MouseState;
import darkstar.client.scene.Scene;
import darkstar.client.ui.ConfirmDialog;
import darkstar.client.ui.DialogSlot;
import darkstar.client.ui.NoticeDialog;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Screen;
import darkstar.client.ui.ScreenStack;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.highlight.MatchMoments;
import darkstar.core.highlight.Moment;
import darkstar.core.save.RecordedTurn;
import darkstar.core.save.Recording;
import darkstar.core.save.TakeOver;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Outcome;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.motion.Viewpoint;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** The replay viewer. */
public final class ReplayScreen implements Screen {
    private static final List<Float> SPEEDS = List.of(0.25f, 0.5f, 1f, 2f, 4f, 8f);
    private static final List<String> SPEED_NAMES = List.of("¼×", "½×", "1×", "2×", "4×", "8×");
    private static final int TICKS_A_SCRUB_NOTCH = 15;
    private static final float SCRUB_TICKS_A_SECOND = 500;

    /** Going back a turn from later than this goes to the start of the same turn first. */
    private static final int TICKS_OF_A_FRESH_TURN = 30;

    private final ScreenStack screens;
    private final Recording recording;
    private final ReplayPlayer replayPlayer;
    private final Consumer<Footage> clips;
    private final MatchMoments moments;
    private final ClipMarks marks = new ClipMarks();
    private final Timeline timeline;
    private final DialogSlot dialog = new DialogSlot();
    private final KeyAdjustedValue scrub =
            new KeyAdjustedValue(Action.SCRUB_BACK, Action.SCRUB_ON, TICKS_A_SCRUB_NOTCH, SCRUB_TICKS_A_SECOND);

    /** Where play starts, or goes on from after another screen has covered this one. */
    private ReplayPosition resumeAt;

    /** Null for a replay within a live match, which closes by itself and cannot be taken over. */
    private final @Nullable Consumer<TakeOver> takeOver;

    private ReplayCameraMode cameraMode = ReplayCameraMode.AUTO;
    private int speed = SPEEDS.indexOf(1f);
    private boolean playing = true;

    /** Where the panel of controls was last drawn. A drag anywhere else turns the camera. */
    private Box panel = new Box(0, 0, 0, 0);

    private ReplayScreen(
            Scene scene,
            ScreenStack screens,
            Consumer<Footage> clips,
            Recording recording,
            RecordedTurn turn,
            @Nullable Consumer<TakeOver> takeOver) {
        this.screens = screens;
        this.recording = recording;
        this.takeOver = takeOver;
        replayPlayer = new ReplayPlayer(scene, recording);
        this.clips = clips;
        moments = new MatchMoments(recording);
        timeline = new Timeline(replayPlayer, recording.header().players());
        resumeAt = new ReplayPosition(replayPlayer.turns().indexOf(turn), 0);
    }

    /** {@code takeOver} is given the new match, if the viewer asks for one. */
    public static ReplayScreen viewer(
            Scene scene,
            ScreenStack screens,
            Consumer<Footage> clips,
            Recording recording,
            RecordedTurn turn,
            List<String> notices,
            Consumer<TakeOver> takeOver) {
        ReplayScreen screen = new ReplayScreen(scene, screens, clips, recording, turn, takeOver);
        if (!notices.isEmpty()) {
            screen.dialog.open(new NoticeDialog("About this save", notices));
        }
        return screen;
    }

    /** Plays from a turn of a live match to the present, then goes back to it. */
    public static ReplayScreen ofLastTurn(
            Scene scene, ScreenStack screens, Consumer<Footage> clips, Recording recording, RecordedTurn turn) {
        return new ReplayScreen(scene, screens, clips, recording, turn, null);
    }

    /** Starts at a tick of the first turn that it shows. */
    public ReplayScreen startingAt(int tick) {
        resumeAt = new ReplayPosition(resumeAt.turnIndex(), tick);
        return this;
    }

    @Override
    public void enter() {
        replayPlayer.cutTo(resumeAt.turnIndex(), resumeAt.tick());
        Logger.info("Replay of turn {}", turn().number());
    }

    @Override
    public void frame(Ui ui) {

        boolean free = dialog.current().isEmpty();
        boolean held = !free || timeline.drag(ui.input().pointer()) || takeKeys(ui);
        replayPlayer.summariseAnotherTurn();
        moments.searchAnotherTurn();
        replayPlayer.play(ui.seconds(), playing && !held ? SPEEDS.get(speed) : 0);
        replayPlayer.draw(ui, cameraMode);
        replayPlayer.drawScoreboard(ui);
        drawPanel(ui, free);
        resumeAt = replayPlayer.position();
        if (!free) {
            dialog.show(ui);
        } else if (ui.input().take(Action.BACK)) {
            screens.back();
        } else if (playing && !held && replayPlayer.isTurnOver()) {
            goOn();
        }
    }

    private void goOn() {
        if (!isLastTurn()) {
            replayPlayer.seek(replayPlayer.index() + 1, 0);
        } else if (takeOver == null) {
            screens.back();
        } else {
            playing = false;
        }
    }

    /** Returns whether the player is scrubbing. */
    private boolean takeKeys(Ui ui) {
        Input input = ui.input();
        MouseState pointer = input.pointer();
        if (pointer.isRightHeld() || (pointer.isLeftHeld() && !pointer.isOver(panel))) {
            replayPlayer.director().drag(pointer.dx(), pointer.dy());
        }
        if (input.take(Action.PLAY_OR_PAUSE)) {
            playing = !playing;
            if (playing && isAtTheEnd()) {
                replayPlayer.cutTo(0, 0);
            }
        } else if (input.take(Action.SLOWER)) {
            speed = Math.max(0, speed - 1);
        } else if (input.take(Action.FASTER)) {
            speed = Math.min(SPEEDS.size() - 1, speed + 1);
        } else if (input.take(Action.CAMERA)) {
            cameraMode = cameraMode.next();
        } else if (input.takeRepeating(Action.TICK_BACK)) {
            playing = false;
            jump(-1);
        } else if (input.takeRepeating(Action.TICK_ON)) {
            playing = false;
            jump(1);
        } else if (input.takeRepeating(Action.TURN_BACK)) {
            replayPlayer.seek(
                    Math.max(0, replayPlayer.index() - (replayPlayer.tick() > TICKS_OF_A_FRESH_TURN ? 0 : 1)), 0);
        } else if (input.takeRepeating(Action.TURN_ON)) {
            replayPlayer.seek(replayPlayer.index() + (isLastTurn() ? 0 : 1), isLastTurn() ? Integer.MAX_VALUE : 0);
        } else if (input.take(Action.TAKE_OVER)) {
            offerTakeOver();
        } else if (input.take(Action.NEXT_HIGHLIGHT)) {
            jumpToHighlight(true);
        } else if (input.take(Action.LAST_HIGHLIGHT)) {
            jumpToHighlight(false);
        } else if (input.take(Action.MARK)) {
            marks.mark(replayPlayer.position());
        } else if (input.take(Action.CLIP)) {
            clips.accept(footage());
        }
        jump(Math.round(scrub.turn(input, ui.seconds())));
        return input.axis(Action.SCRUB_BACK, Action.SCRUB_ON) != 0;
    }

    /** Moves by some ticks either way. From either end of a turn it moves into the neighbouring turn. */
    private void jump(int ticks) {
        int index = replayPlayer.index();
        int target = replayPlayer.tick() + ticks;
        if (target < 0 && index > 0) {
            replayPlayer.seek(
                    index - 1, Math.max(0, replayPlayer.summary(index - 1).ticks() - 1));
        } else if (ticks > 0 && target >= replayPlayer.summary(index).ticks() && !isLastTurn()) {
            replayPlayer.seek(index + 1, 0);
        } else if (ticks == 1) {
            replayPlayer.stepOn();
        } else if (ticks != 0) {
            replayPlayer.seek(index, Math.max(0, target));
        }
    }

    /** Goes to the start of the next or the last highlight, and round at either end. */
    private void jumpToHighlight(boolean onwards) {
        List<ReplayPosition> starts = moments.highlights().stream()
                .map(moment -> ReplayPosition.startOf(moment, recording))
                .sorted()
                .toList();
        // Going back passes over a highlight that has only just started.
        ReplayPosition here =
                new ReplayPosition(replayPlayer.index(), replayPlayer.tick() - (onwards ? 0 : TICKS_OF_A_FRESH_TURN));
        long passed = starts.stream()
                .filter(start -> start.compareTo(here) < (onwards ? 1 : 0))
                .count();
        if (!starts.isEmpty()) {
            ReplayPosition next = starts.get(Math.floorMod(passed - (onwards ? 0 : 1), starts.size()));
            replayPlayer.cutTo(next.turnIndex(), next.tick());
        }
    }

    /** One shot ends in the tick in which the next is fired, and is in view for as long as the camera stays on it. */
    private Optional<Moment> highlightInView() {
        return moments.highlights().stream()
                .filter(moment ->
                        moment.covers(turn().number(), replayPlayer.tick() - (replayPlayer.isDwelling() ? 1 : 0)))
                .max(Comparator.comparingInt(Moment::tick));
    }

    /** What was marked, or else the highlight in view, or else this turn, through the camera that is in use. */
    private Footage footage() {
        Optional<ClipMarks.Span> marked =
                marks.span(replayPlayer.position()).filter(span -> !span.from().equals(span.to()));
        Optional<Moment> highlight = highlightInView();
        if (marked.isEmpty() && highlight.isPresent() && cameraMode == ReplayCameraMode.AUTO) {
            return new Reel(recording, List.of(highlight.get()));
        }
        int index = replayPlayer.index();
        ClipMarks.Span span = marked.orElseGet(() -> new ClipMarks.Span(
                new ReplayPosition(index, highlight.map(Moment::tick).orElse(0)),
                new ReplayPosition(index, highlight.map(Moment::toTick).orElse(Integer.MAX_VALUE))));
        Viewpoint view = new Viewpoint();
        view.set(replayPlayer.director().viewpoint());
        return new ReplayFootage(recording, span.from(), span.to(), cameraMode, view);
    }

    private void offerTakeOver() {
        Consumer<TakeOver> start = takeOver;
        if (start != null && turn().start().outcome() == null) {
            TakeOver here = TakeOver.at(recording, turn(), replayPlayer.tick());
            Keyframe from = here.branch().current().start();
            dialog.open(new ConfirmDialog(
                    "Take over " + (here.undoneShot() == null ? "from here?" : "from just before this shot?"),
                    "A new match starts in turn " + from.turn() + ", with you flying for "
                            + from.active().of(recording.header().players()).name()
                            + ". This one stays as it is, and the new one counts in no record.",
                    "Take over",
                    Action.TAKE_OVER,
                    () -> start.accept(here)));
        }
    }

    private void drawPanel(Ui ui, boolean clickable) {
        Layout heading = Layout.row(6)
                .add(60, Text.label(ui, "REPLAY").colour(Palette.STAR))
                .add(320, Text.small(ui, status()).colour(Palette.TEXT))
                .fill(Text.strong(
                                ui,
                                highlightInView()
                                        .map(Moment::title)
                                        .orElse(moments.isComplete() ? "" : "Finding the highlights…"))
                        .colour(Palette.AMBER))
                .add(Timeline.legend(ui));
        Layout controls = Layout.column(4)
                .padding(16, 10)
                .background(PanelFrames.glass(ui))
                .add(20, heading)
                .add(timeline.layout(ui, moments.highlights(), marks.span(replayPlayer.position())))
                .add(buttons(ui, clickable));
        Layout.column(8)
                .spring()
                .add(hint(ui).aligned(Anchor.BOTTOM))
                .add(controls.drawnBy(box -> {
                    panel = box;
                    controls.draw(box);
                }))
                .draw(Hud.area(ui));
    }

    /** A control whose label changes has a fixed width, so that its neighbours hold still under the pointer. */
    private Element buttons(Ui ui, boolean clickable) {
        PlaybackButtons buttons = new PlaybackButtons(ui, clickable);
        Layout moving = Layout.row(8)
                .add(116, buttons.button(Action.PLAY_OR_PAUSE, playing ? "Pause" : "Play"))
                .add(buttons.pair(Action.TURN_BACK, "Turn", Action.TURN_ON))
                .addIf(
                        !moments.highlights().isEmpty(),
                        buttons.pair(Action.LAST_HIGHLIGHT, "Highlight", Action.NEXT_HIGHLIGHT))
                .add(buttons.pair(Action.SCRUB_BACK, "Scrub", Action.SCRUB_ON))
                .add(buttons.pair(Action.TICK_BACK, "Tick", Action.TICK_ON))
                .add(140, buttons.pair(Action.SLOWER, "Speed " + SPEED_NAMES.get(speed), Action.FASTER))
                .spring()
                .add(buttons.button(Action.BACK, "Back"));
        String clipped = marks.span(replayPlayer.position()).isPresent()
                ? "what is marked"
                : highlightInView().isPresent() ? "this highlight" : "this turn";
        Layout keeping = Layout.row(8)
                .add(
                        190,
                        buttons.button(
                                Action.CAMERA,
                                "Camera: " + cameraMode.label(recording.header().players())))
                .add(128, buttons.button(Action.MARK, marks.nextStep()))
                .add(232, buttons.button(Action.CLIP, "Save a clip of " + clipped))
                .add(buttons.button(Action.SCREENSHOT, "Screenshot"))
                .spring()
                .addIf(takeOver != null, buttons.button(Action.TAKE_OVER, "Take over from here"));
        return Layout.column(5).add(moving).add(keeping);
    }

    private Element hint(Ui ui) {
        if (replayPlayer.summary(replayPlayer.index()).differs()) {
            return Widgets.tag(
                    ui,
                    "This turn comes out differently from the record. The next starts from what was recorded.",
                    ui.type().body(),
                    Palette.DANGER);
        }
        if (cameraMode != ReplayCameraMode.FREE) {
            return Element.EMPTY;
        }
        String keys = Stream.of(Action.FORWARD, Action.LEFT, Action.BACKWARD, Action.RIGHT, Action.RISE, Action.SINK)
                .map(ui.input()::label)
                .collect(Collectors.joining("/"));
        return Widgets.tag(
                ui,
                "Drag to turn, roll the wheel to zoom, and move with " + keys,
                ui.type().body(),
                Palette.TEXT);
    }

    private String status() {
        Optional<Outcome> outcome = recording.outcome();
        if (isAtTheEnd() && outcome.isPresent()) {
            return "The end: "
                    + outcome.map(Outcome::winner)
                            .map(side -> side.of(recording.header().players()).name() + " wins")
                            .orElse("a draw");
        }
        return "Turn " + turn().number() + ", "
                + turn().start().active().of(recording.header().players()).name() + "  ·  tick " + replayPlayer.tick()
                + " of " + replayPlayer.summary(replayPlayer.index()).ticks();
    }

    private RecordedTurn turn() {
        return replayPlayer.turns().get(replayPlayer.index());
    }

    private boolean isLastTurn() {
        return replayPlayer.index() == replayPlayer.turns().size() - 1;
    }

    private boolean isAtTheEnd() {
        return isLastTurn() && replayPlayer.isPlayedOut();
    }
}
