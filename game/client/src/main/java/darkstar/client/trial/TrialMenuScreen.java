package darkstar.client.trial;

import darkstar.client.input.Action;
import darkstar.client.play.ScreenContext;
import darkstar.client.storage.TrialProgress;
import darkstar.client.ui.Button;
import darkstar.client.ui.DialogSlot;
import darkstar.client.ui.Form;
import darkstar.client.ui.NoticeDialog;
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
import darkstar.core.bot.Player;
import darkstar.core.content.Manifest;
import darkstar.core.content.Trial;
import darkstar.core.trial.TrialScore;
import darkstar.render3d.motion.Ease;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.tinylog.Logger;

/** One face's list of trials, beside the cube, which turns to show that face. It tells a face's story once that is finished. */
public final class TrialMenuScreen implements Screen {
    private static final float PANEL_WIDTH = 440;

    private final ScreenContext context;
    private final Consumer<Ui> backdrop;
    private final List<Player> pair;
    private final List<TrialFace> faces;
    private final TrialCube cube = new TrialCube();
    private final DialogSlot dialog = new DialogSlot();
    private final Form form = new Form();
    private final Quaternionf turn = new Quaternionf();
    private int chosen;
    private boolean stale;

    /** {@code pair} are the two who would take turns in a contest. */
    public TrialMenuScreen(ScreenContext context, Consumer<Ui> backdrop, List<Player> pair) {
        this.context = context;
        this.backdrop = backdrop;
        this.pair = pair;
        List<String> trouble =
                new ArrayList<>(context.trials().takeTrouble().stream().toList());
        faces = TrialFace.readAll(context.content(), fault -> trouble.addAll(fault.faults()));
        if (!trouble.isEmpty()) {
            dialog.open(new NoticeDialog("A file needs attention", trouble));
        }
        chosen = IntStream.range(0, faces.size())
                .filter(index -> !faces.get(index).isFinished(progress()))
                .findFirst()
                .orElse(0);
        turn.set(PictureCube.showing(chosen % PictureCube.FACES));
    }

    /** Opens a trial on top of this menu, if a face has it. */
    public void open(String id) {
        for (int face = 0; face < faces.size(); face++) {
            int index =
                    faces.get(face).trials().stream().map(Trial::id).toList().indexOf(id);
            if (index >= 0) {
                chosen = face;
                play(index);
                return;
            }
        }
    }

    @Override
    public void enter() {
        stale = true;
        form.focusOn(1 + faces.get(chosen).unsolvedFrom(0, progress()).orElse(-1));
        Logger.info("Trials");
    }

    @Override
    public void frame(Ui ui) {
        if (stale) {
            stale = false;
            cube.paint(ui, faces, chosen - chosen % PictureCube.FACES, progress());
        }
        backdrop.accept(ui);
        ui.canvas().fill(ui.bounds(), 0, 0x90060510);
        turn.slerp(
                PictureCube.showing(chosen % PictureCube.FACES),
                context.settings().get().cameraMotion() ? Ease.damping(ui.seconds(), 0.13f) : 1);
        cube.draw(
                ui,
                new Quaternionf().rotationXYZ(0.25f, -0.35f, 0).mul(turn),
                7.6f,
                (PANEL_WIDTH + PanelFrames.MARGIN_X) / ui.bounds().width());
        if (dialog.show(ui)) {
            return;
        }
        OptionalInt untold = IntStream.range(0, faces.size())
                .filter(index -> faces.get(index).isFinished(progress())
                        && !progress().told().contains(faces.get(index).face().id()))
                .findFirst();
        if (untold.orElse(chosen) != chosen) {
            step(untold.getAsInt() - chosen);
        }
        TrialFace face = faces.get(chosen);
        if (untold.isPresent()) {
            showStory(ui, face.face());
        } else if (isWon() && !progress().told().contains(TrialProgress.ENDING)) {
            showEnding();
        } else {
            showList(ui, face);
        }
    }

    @Override
    public void close() {
        cube.close();
    }

    private void showList(Ui ui, TrialFace face) {
        Layout list = Layout.column(6);
        for (int i = 0; i < face.trials().size(); i++) {
            list.add(44, row(ui, face, i));
        }
        int stars = faces.stream().mapToInt(each -> each.stars(progress())).sum();
        int most = TrialScore.MOST_STARS
                * faces.stream().mapToInt(each -> each.trials().size()).sum();
        Button back = Button.showingKey(ui, form, "Back", Action.BACK);
        Button contest = new Button(ui, form, "Two players")
                .onPress(() -> context.screens().open(new TrialScreen(context, new ContestHost(context, face, pair))));
        Button story = new Button(ui, form, "Read the log again")
                .onPress(() -> dialog.open(
                        new NoticeDialog(face.face().name(), List.of(face.face().story()))));
        PanelFrames.draw(
                ui,
                Anchor.LEFT,
                PANEL_WIDTH,
                Palette.LINE,
                Layout.column(10)
                        .add(Widgets.titled(
                                ui,
                                "Trials",
                                stars + " of " + most + " stars. "
                                        + (isWon() ? "You have won." : "Light all six faces to win.")))
                        .add(44, Widgets.stepper(ui, form, face.face().name(), Palette.TEXT, this::step))
                        .add(Text.small(ui, face.face().about()).centred())
                        .add(list)
                        .addIf(
                                face.isFinished(progress())
                                        && !face.face().story().isEmpty(),
                                story)
                        .add(Button.row(contest, back)));
        form.end(ui);
        if (back.wasPressed() || ui.input().take(Action.BACK)) {
            context.screens().back();
        } else if (ui.input().take(Action.TURN_ON)) {
            step(1);
        } else if (ui.input().take(Action.TURN_BACK)) {
            step(-1);
        }
    }

    private void showStory(Ui ui, Manifest.Face face) {
        Button onward = Button.showingKey(ui, form, "Go on", Action.CONFIRM);
        PanelFrames.draw(
                ui,
                Anchor.LEFT,
                PANEL_WIDTH,
                Palette.AMBER,
                Layout.column(18)
                        .add(Text.title(ui, face.name() + " is lit"))
                        .add(Text.body(ui, face.story()).wrapped())
                        .add(onward));
        form.end(ui);
        if (onward.wasPressed() || ui.input().take(Action.BACK)) {
            context.trials().change(progress -> progress.telling(face.id()));
            step(IntStream.range(1, faces.size())
                    .filter(on -> !faces.get((chosen + on) % faces.size()).isFinished(progress()))
                    .findFirst()
                    .orElse(0));
            form.focusOn(1);
        }
    }

    private void showEnding() {
        context.trials().change(progress -> progress.telling(TrialProgress.ENDING));
        context.screens().open(new EndingScreen(context, faces.subList(0, PictureCube.FACES)));
    }

    private Element row(Ui ui, TrialFace face, int index) {
        Trial trial = face.trials().get(index);
        return Layout.row(8)
                .padding(16, 0)
                .background(box -> {
                    if (form.row(ui, box, trial.name())) {
                        play(index);
                    }
                })
                .add(20, Text.strong(ui, String.valueOf(index + 1)).colour(Palette.FAINT))
                .fill(Text.strong(ui, trial.name()))
                .add(StarRow.layout(ui, progress().stars(trial.id()), 10));
    }

    private void play(int index) {
        context.screens().open(new TrialScreen(context, new SoloHost(context, faces.get(chosen), index)));
    }

    private void step(int by) {
        chosen = Math.floorMod(chosen + by, faces.size());
        stale = faces.size() > PictureCube.FACES;
    }

    /** Only the game's own six faces count. */
    private boolean isWon() {
        return faces.stream().limit(PictureCube.FACES).allMatch(face -> face.isFinished(progress()));
    }

    private TrialProgress progress() {
        return context.trials().get();
    }
}
