package darkstar.client.menu;

import darkstar.client.input.Action;
import darkstar.client.lab.LabScreen;
import darkstar.client.lesson.LessonMenuScreen;
import darkstar.client.play.HelpPanel;
import darkstar.client.play.ScreenContext;
import darkstar.client.settings.SettingsPanel;
import darkstar.client.storage.SoloProgress;
import darkstar.client.ui.ConfirmDialog;
import darkstar.client.ui.Form;
import darkstar.client.ui.NoticeDialog;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelSlot;
import darkstar.client.ui.Screen;
import darkstar.client.ui.ScreenStack;
import darkstar.client.ui.Ui;
import darkstar.core.content.BadInputException;
import darkstar.core.rules.Rules;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import java.util.List;
import java.util.Optional;
import org.tinylog.Logger;

/** The first screen. */
public final class MainMenu implements Screen {
    private record Entry(String label, Runnable deed) {}

    private final ScreenContext context;
    private final MenuBackground backdrop;
    private final SetupScreen setup;
    private final PanelSlot dialogue = new PanelSlot();
    private final Form form = new Form();

    /** The latest save that has more of it or of its series to play. */
    private Optional<SaveEntry> unfinished = Optional.empty();

    /** {@code rules} and {@code seed} are what the setup screen first offers. */
    public MainMenu(ScreenContext context, Rules rules, long seed) {
        this.context = context;
        backdrop = new MenuBackground(context.scene());
        setup = new SetupScreen(context, backdrop, rules, seed);
    }

    @Override
    public void enter() {
        unfinished = context.saves().latestUnfinished().map(path -> SaveEntry.read(path, context.saves()));
        form.focusOn(0);
        setup.preview();
        Logger.info("Main menu");
        if (!context.progress().get().welcomed()) {
            context.progress().change(SoloProgress::welcome);
            dialogue.open(new ConfirmDialog(
                            "New to Darkstar?",
                            "Six lessons of a minute each teach the whole game. They stay in the menu if you would rather play now.",
                            "Take the lessons",
                            Action.CONFIRM,
                            this::openLessons)
                    .declinedAs("Not now"));
        }
    }

    @Override
    public void frame(Ui ui) {
        backdrop.draw(ui, MenuBackground.BESIDE_BUTTONS);
        if (dialogue.show(ui)) {
            return;
        }
        Box column = new Box(88, ui.bounds().centreY() - 322, 520, 644);
        ui.text("DARKSTAR", column.row(0, 70), ui.type().logo(), Align.LEFT, Palette.TEXT);
        ui.text(
                "Two pilots. One dying star. Bend your shots.",
                column.column(4, 500).row(80, 24),
                ui.type().body(),
                Align.LEFT,
                Palette.MUTED);
        Box button = column.column(4, 300).row(128, 42);
        if (unfinished.isPresent()) {
            SaveEntry save = unfinished.get();
            if (form.button(ui, button, "Continue")) {
                save.resume(context, dialogue);
            }
            ui.text(
                    save.players() + " · " + save.state(),
                    column.column(6, 420).row(172, 22),
                    ui.type().small(),
                    Align.LEFT,
                    Palette.MUTED);
            button = button.row(74, 42);
        }
        for (Entry entry : entries()) {
            if (form.button(ui, button, entry.label())) {
                entry.deed().run();
            }
            button = button.row(49, 42);
        }
        form.end(ui);
        if (ui.input().take(Action.HELP)) {
            openHelp();
        }
    }

    private List<Entry> entries() {
        ScreenStack screens = context.screens();
        int passed = Math.min(
                LessonMenuScreen.count(), context.progress().get().lessons().size());
        return List.of(
                new Entry("New match", () -> screens.open(setup)),
                new Entry("Saves and replays", () -> screens.open(new SavesScreen(context, backdrop))),
                new Entry("Lessons  ·  " + passed + " of " + LessonMenuScreen.count(), this::openLessons),
                new Entry("The Gauntlet", this::openGauntlet),
                new Entry("Pattern Lab", () -> screens.open(new LabScreen(context, setup.rules(), null))),
                new Entry("Packs", () -> dialogue.open(new PacksPanel(context))),
                new Entry("Settings", () -> dialogue.open(new SettingsPanel(context.settings()))),
                new Entry("How to play", this::openHelp),
                new Entry("Quit", screens::closeAll));
    }

    private void openHelp() {
        dialogue.open(new HelpPanel(setup.rules()));
    }

    private void openLessons() {
        context.screens().open(new LessonMenuScreen(context, ui -> backdrop.draw(ui, 0)));
    }

    private void openGauntlet() {
        try {
            context.screens().open(StageSetupScreen.ofEveryPack(context));
        } catch (BadInputException e) {
            dialogue.open(new NoticeDialog("The stage cannot be played", e));
        }
    }
}
