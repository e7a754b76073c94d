package darkstar.client.lesson;

import darkstar.client.hud.Hud;
import darkstar.client.input.Action;
import darkstar.client.input.Input;
import darkstar.client.play.MatchScreen;
import darkstar.client.play.ScreenContext;
import darkstar.client.scene.display.VectorConversions;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Screen;
import darkstar.client.ui.Text;
import darkstar.client.ui.TextWithKeys;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.lesson.Lesson;
import darkstar.core.lesson.LessonProgress;
import darkstar.core.lesson.LessonScripts;
import darkstar.core.save.Session;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.motion.Ease;
import darkstar.render3d.scene.Camera;
import java.util.Locale;
import java.util.Optional;
import org.joml.Vector3f;
import org.tinylog.Logger;

/** A lesson being played: its match, with a panel of instructions over it. */
final class LessonScreen implements Screen {
    private static final float WIDTH = 320;

    private final ScreenContext context;
    private final Lesson lesson;
    private final Runnable moveOn;
    private final LessonProgress lessonProgress;
    private final MatchScreen match;

    private int stepsShown;
    private float sinceChange;

    /** {@code moveOn} is run when the player leaves for the next lesson, having passed or skipped this one. */
    LessonScreen(ScreenContext context, Lesson lesson, Runnable moveOn) {
        this.context = context;
        this.lesson = lesson;
        this.moveOn = moveOn;
        Session session = Session.unsaved(lesson.opening(context.content()));
        lessonProgress = new LessonProgress(session.match(), LessonScripts.of(lesson, session.match()));
        match = MatchScreen.practice(context, session, lesson.rival());
    }

    @Override
    public void enter() {
        match.enter();
        Logger.info("Lesson: {}", lesson.id());
    }

    @Override
    public void frame(Ui ui) {
        Input input = ui.input();
        boolean free = !match.isInterrupted();
        boolean over = lessonProgress.step().isEmpty();
        boolean confirmed = free && over && sinceChange > 0.5f && input.take(Action.CONFIRM);
        boolean next = free && (input.take(Action.SKIP) || (confirmed && lessonProgress.isPassed()));
        boolean again = free && !next && (input.take(Action.RETRY) || confirmed);
        Optional<Vec3> beacon =
                lessonProgress.step().flatMap(step -> step.beacon().apply(lessonProgress.match()));
        match.setCorrected(beacon.isEmpty());
        match.frame(ui);
        check(ui.seconds());
        if (!match.isInterrupted()) {
            beacon.ifPresent(place -> drawBeacon(ui, place));
            ui.enlarged(() -> drawInstructions(ui));
        }
        if (next) {
            moveOn.run();
            context.screens().back();
        } else if (again) {
            context.screens().replace(new LessonScreen(context, lesson, moveOn));
        }
    }

    @Override
    public void close() {
        match.close();
    }

    private void check(float seconds) {
        sinceChange += seconds;
        if (lessonProgress.step().isEmpty() || context.scene().displayed().isShowingPulse()) {
            return;
        }
        lessonProgress.check();
        if (lessonProgress.stepsDone() != stepsShown) {
            Logger.info("Step {} of the lesson is done", lessonProgress.stepsDone());
        }
        if (lessonProgress.stepsDone() != stepsShown || lessonProgress.setback().isPresent()) {
            stepsShown = lessonProgress.stepsDone();
            sinceChange = 0;
        }
        if (lessonProgress.isPassed()) {

            context.progress().change(progress -> progress.completing(lesson.id()));
        }
    }

    private void drawInstructions(Ui ui) {
        String text = lessonProgress.isPassed()
                ? "Well done. " + lesson.moral
                : lessonProgress
                        .setback()
                        .orElseGet(() -> lessonProgress.step().orElseThrow().text());
        int colour = lessonProgress.isPassed()
                ? Palette.SAFE
                : lessonProgress.setback().isPresent() ? Palette.DANGER : Palette.STAR;
        Layout heading = Layout.row(6)
                .fill(Text.label(ui, lesson.title.toUpperCase(Locale.ROOT)).colour(colour));
        for (int i = 0; i < lessonProgress.stepCount(); i++) {
            int tint = i < lessonProgress.stepsDone() ? Palette.SAFE : Palette.LINE;
            heading.add(9, box -> ui.canvas().disc(box.centreX(), box.centreY(), box.width() / 2, tint));
        }
        Element onward = lessonProgress.step().isEmpty()
                ? Widgets.clickablePrompt(
                        ui,
                        Text.small(ui, lessonProgress.isPassed() ? "Go on" : "Try again")
                                .colour(colour),
                        Action.CONFIRM)
                : Widgets.clickablePrompt(ui, Text.small(ui, "Start again"), Action.RETRY);
        Element skip = Widgets.clickablePrompt(ui, Text.small(ui, "Skip"), Action.SKIP);
        Element panel = Layout.column(10)
                .padding(16, 14)
                .background(PanelFrames.solid(ui, colour))
                .add(heading)
                .add(new TextWithKeys(ui, text))
                .add(Layout.row(0).add(onward).spring().addIf(!lessonProgress.isPassed(), skip))
                .withWidth(WIDTH);
        Box place = panel.placeIn(match.belowScoreboard(), Anchor.TOP_RIGHT);
        float slide = 24 * (1 - Ease.CUBIC.out().at(sinceChange / 0.4f));
        panel.draw(place.column(slide, place.width()));
    }

    /** The beacon's label is kept on screen, so that it shows which way to turn. */
    private void drawBeacon(Ui ui, Vec3 place) {
        Camera camera = context.scene().camera();
        Vector3f at = camera.project(VectorConversions.of(place), new Vector3f());
        Box room = ui.bounds().inset(50);
        float y = Math.max(
                room.y() + 70, Math.min(room.bottom() - 90, at.y * ui.bounds().height()));
        float radius = Math.min(
                90, ui.bounds().height() * camera.shareOfHeight(VectorConversions.of(place), LessonScripts.ARRIVED));
        // Lower down, the corners belong to the keys and the map.
        float side = y + radius > room.centreY() ? Hud.SIDE_WIDTH + radius - 26 : 0;
        float x = Math.max(
                room.x() + side,
                Math.min(room.right() - side, at.x * ui.bounds().width()));
        ui.canvas().ring(x, y, radius * (1 + 0.06f * ui.throb()), 3, Palette.SAFE);
        ui.tag(
                Math.round(place.distance(lessonProgress.pupil().position())) + " away",
                x,
                y - radius - 18,
                ui.type().small(),
                Palette.SAFE);
    }
}
