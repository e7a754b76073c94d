package darkstar.client.lesson;

import darkstar.client.input.Action;
import darkstar.client.play.ScreenContext;
import darkstar.client.ui.Button;
import darkstar.client.ui.Form;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.PictureCube;
import darkstar.client.ui.Screen;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.lesson.Lesson;
import darkstar.danmaku.math.Trig;
import darkstar.render3d.motion.Ease;
import darkstar.render3d.scene.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.tinylog.Logger;

/** The list of lessons, beside a cube that turns to show the one with the focus. */
public final class LessonMenuScreen implements Screen {
    private static final List<Lesson> LESSONS = List.of(Lesson.values());
    private static final int FACE_PIXELS = 640;
    private static final float PANEL_WIDTH = 420;

    /** On coming back, the face just finished is shown for this long before the cube turns. */
    private static final float SECONDS_TO_ADMIRE = 0.9f;

    private final ScreenContext context;
    private final Consumer<Ui> backdrop;
    private final Form form = new Form();
    private final List<Target> faces = new ArrayList<>();
    private final Quaternionf turn = new Quaternionf();

    private int chosen;
    private boolean stale;
    private float resting;
    private float clock;

    public LessonMenuScreen(ScreenContext context, Consumer<Ui> backdrop) {
        this.context = context;
        this.backdrop = backdrop;
        chosen = IntStream.range(0, LESSONS.size())
                .filter(index -> !isPassed(index))
                .findFirst()
                .orElse(0);
        turn.set(showing(chosen));
    }

    public static int count() {
        return LESSONS.size();
    }

    @Override
    public void enter() {
        form.focusOn(chosen);
        stale = true;
        Logger.info("Lessons");
    }

    @Override
    public void frame(Ui ui) {
        if (stale) {
            paintFaces(ui);
        }
        backdrop.accept(ui);
        ui.canvas().fill(ui.bounds(), 0, 0x90060510);
        drawCube(ui);
        Layout list = Layout.column(8);
        for (int i = 0; i < LESSONS.size(); i++) {
            list.add(50, row(ui, i));
        }
        Button back = Button.showingKey(ui, form, "Back", Action.BACK);
        PanelFrames.draw(
                ui,
                Anchor.LEFT,
                PANEL_WIDTH,
                Palette.LINE,
                Layout.column(22)
                        .add(Widgets.titled(ui, "Lessons", "About a minute each, in any order."))
                        .add(list)
                        .add(48, back));
        form.end(ui);
        if (back.wasPressed() || ui.input().take(Action.BACK)) {
            context.screens().back();
        }
    }

    @Override
    public void close() {
        faces.forEach(Target::close);
    }

    private Element row(Ui ui, int index) {
        Element tick = box -> {
            float x = box.centreX();
            float y = box.centreY();
            ui.canvas().line(3, Palette.SAFE, x - 8, y, x - 2, y + 6, x + 9, y - 7);
        };
        return Layout.row(8)
                .padding(16, 0)
                .background(box -> {
                    if (form.row(ui, box)) {
                        open(index);
                    }
                    chosen = form.isLastFocused() ? index : chosen;
                })
                .add(20, Text.strong(ui, String.valueOf(index + 1)).colour(Palette.FAINT))
                .fill(Text.strong(ui, LESSONS.get(index).title))
                .addIf(isPassed(index), tick.withWidth(20));
    }

    private void open(int index) {
        resting = SECONDS_TO_ADMIRE;
        turn.set(showing(index));
        // After the last lesson the focus moves on to the Back button.
        context.screens().open(new LessonScreen(context, LESSONS.get(index), () -> chosen = index + 1));
    }

    private void drawCube(Ui ui) {
        boolean moving = context.settings().get().cameraMotion();
        clock += moving ? ui.seconds() : 0;
        resting -= ui.seconds();
        if (resting <= 0) {
            turn.slerp(showing(Math.min(chosen, LESSONS.size() - 1)), moving ? Ease.damping(ui.seconds(), 0.13f) : 1);
        }
        Quaternionf tilted = new Quaternionf()
                .rotationXYZ(0.3f + 0.03f * Trig.sin(40 * clock), -0.4f + 0.05f * Trig.sin(27 * clock), 0)
                .mul(turn);
        PictureCube.draw(
                ui,
                this::pictureOn,
                tilted,
                7.6f,
                (PANEL_WIDTH + PanelFrames.MARGIN_X) / ui.bounds().width(),
                1);
    }

    /** There are more lessons than faces, so a face changes to a later lesson while it is at the back. */
    private Target pictureOn(int face) {
        int later = face + PictureCube.FACES;
        return faces.get(later < faces.size() && chosen > face + 2 ? later : face);
    }

    private void paintFaces(Ui ui) {
        stale = false;
        for (int i = 0; i < LESSONS.size(); i++) {
            if (faces.size() == i) {
                faces.add(new Target(FACE_PIXELS, FACE_PIXELS, 1));
            }
            int index = i;
            ui.paint(
                    faces.get(i),
                    LessonCubeFace.SIZE,
                    () -> LessonCubeFace.draw(ui, LESSONS.get(index), index + 1, isPassed(index)));
        }
    }

    private boolean isPassed(int index) {
        return context.progress().get().lessons().contains(LESSONS.get(index).id());
    }

    private static Quaternionf showing(int index) {
        return PictureCube.showing(index % PictureCube.FACES);
    }
}
