package darkstar.client.menu;

import darkstar.client.input.Action;
import darkstar.client.lab.LabScreen;
import darkstar.client.lesson.LessonMenuScreen;
import darkstar.client.play.HelpPanel;
import darkstar.client.play.ScreenContext;
import darkstar.client.settings.SettingsPanel;
import darkstar.client.storage.SoloProgress;
import darkstar.client.trial.TrialMenuScreen;
import darkstar.client.ui.Button;
import darkstar.client.ui.ConfirmDialog;
import darkstar.client.ui.DialogSlot;
import darkstar.client.ui.Form;
import darkstar.client.ui.NoticeDialog;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Screen;
import darkstar.client.ui.ScreenStack;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** The first screen. */
public final class MainMenu implements Screen {
    private static final float WIDTH = 900;

    /** The menu is at least this tall, so that the logo holds still whether or not there is a match to continue. */
    private static final float HEIGHT = 644;

    private static final float BUTTON_WIDTH = 300;
    private static final float BUTTON_HEIGHT = 36;

    /** {@code caption} stands beside the button. */
    private record Entry(String label, String caption, Runnable action) {
        Entry(String label, Runnable action) {
            this(label, "", action);
        }
    }

    private final ScreenContext context;
    private final MenuBackground backdrop;
    private final SetupScreen setup;
    private final DialogSlot dialog = new DialogSlot();
    private final Form form = new Form();

    /** The latest save whose match or series is unfinished. */
    private Optional<SaveEntry> unfinished = Optional.empty();

    /** The setup is as it was last left, with a fresh seed. */
    public MainMenu(ScreenContext context) {
        this.context = context;
        backdrop = new MenuBackground(context.scene());
        setup = new SetupScreen(context, backdrop, RandomSeeds.fresh());
    }

    /** Sets the setup's rules, in place of the last ones and their changes. */
    public void chooseRules(String presetOrFile) {
        setup.chooseRules(presetOrFile);
    }

    public void chooseSeed(long seed) {
        setup.chooseSeed(seed);
    }

    /** Closes every other screen, and opens the setup with a rules file chosen. */
    void openSetupWith(Path rules) {
        context.screens().backToFirst();
        setup.chooseRules(rules.toString());
        context.screens().open(setup);
    }

    /** Opens the trials' cube and, over it, the trial with this id, if one is given. */
    public void openTrials(@Nullable String id) {
        setup.preview();
        TrialMenuScreen cube = new TrialMenuScreen(context, ui -> backdrop.draw(ui, 0), setup.people());
        context.screens().open(cube);
        if (id != null) {
            cube.open(id);
        }
    }

    /** Opens a file that was dropped on the window, over whatever screen is in view. */
    public void openDropped(String path) {
        context.screens().open(new DroppedFileScreen(context, this, path));
    }

    /** Rules that were only named on the command line outlast a reload of packs, but do not replace the remembered ones for good. */
    @Override
    public void close() {
        if (context.screens().isStartingOver()) {
            setup.close();
        }
    }

    @Override
    public void enter() {
        unfinished = context.saves().latestUnfinished().map(path -> SaveEntry.read(path, context.saves()));
        form.focusOn(0);
        setup.preview();
        Logger.info("Main menu");
        List<String> trouble = context.pilots().takeTrouble();
        if (!trouble.isEmpty()) {
            dialog.open(new NoticeDialog(
                    "One of your files needs attention",
                    Stream.concat(trouble.stream(), Stream.of("Your saves are not affected."))
                            .toList()));
        } else if (!context.progress().get().welcomed()) {
            context.progress().change(SoloProgress::welcome);
            dialog.open(new ConfirmDialog(
                            "New to Darkstar?",
                            "Eight lessons of a minute each teach the whole game. They stay in the menu if you would rather play now.",
                            "Take the lessons",
                            Action.CONFIRM,
                            this::openLessons)
                    .declinedAs("Not now"));
        }
    }

    @Override
    public void frame(Ui ui) {
        backdrop.draw(ui, MenuBackground.BESIDE_BUTTONS);
        if (dialog.show(ui)) {
            return;
        }
        Layout buttons = Layout.column(4);
        unfinished.ifPresent(save -> buttons.add(
                BUTTON_HEIGHT,
                button(
                        ui,
                        new Entry(
                                "Continue",
                                save.players() + "  ·  " + save.state(),
                                () -> save.resume(context, dialog)))));
        buttons.add(
                BUTTON_HEIGHT,
                button(ui, new Entry("Play  (" + ui.input().label(Action.FIRE) + ")", setup.summary(), this::play)));
        entries().forEach(entry -> buttons.add(BUTTON_HEIGHT, button(ui, entry)));
        Layout underLogo = Layout.column(26)
                .padding(4, 0)
                .add(Text.body(ui, "Two pilots. One dying star. Bend your shots.")
                        .muted())
                .add(buttons);
        Layout.column(12)
                .padding(88, 0)
                .minHeight(HEIGHT)
                .add(70, new Text(ui, "DARKSTAR", ui.type().logo(), Palette.TEXT))
                .add(underLogo)
                .withWidth(WIDTH)
                .drawIn(ui.bounds(), Anchor.LEFT);
        form.end(ui);
        if (ui.input().take(Action.HELP)) {
            openHelp();
        } else if (ui.input().take(Action.FIRE)) {
            play();
        }
    }

    private Element button(Ui ui, Entry entry) {
        return Layout.row(14)
                .add(BUTTON_WIDTH, new Button(ui, form, entry.label()).onPress(entry.action()))
                .fill(
                        entry.caption().isEmpty()
                                ? Element.EMPTY
                                : Widgets.tag(ui, entry.caption(), ui.type().small(), Palette.TEXT)
                                        .aligned(Anchor.LEFT));
    }

    private void play() {
        setup.newMatch(dialog).ifPresent(context.screens()::open);
    }

    private List<Entry> entries() {
        ScreenStack screens = context.screens();
        int passed = Math.min(
                LessonMenuScreen.count(), context.progress().get().lessons().size());
        return List.of(
                new Entry("New match", () -> screens.open(setup)),
                new Entry("Saves and replays", () -> screens.open(new SavesScreen(context, backdrop))),
                new Entry("Lessons  ·  " + passed + " of " + LessonMenuScreen.count(), this::openLessons),
                new Entry("Trials", () -> openTrials(null)),
                new Entry("The Gauntlet", this::openGauntlet),
                new Entry("Pattern Lab", () -> screens.open(new LabScreen(context, setup.rules(), null))),
                new Entry("Packs", () -> dialog.open(new PacksPanel(context))),
                new Entry("Settings", () -> dialog.open(new SettingsPanel(context.settings(), context.controls()))),
                new Entry("How to play", this::openHelp),
                new Entry("Quit", screens::closeAll));
    }

    private void openHelp() {
        dialog.open(new HelpPanel(setup.rules(), context.content().arsenal().weapons()));
    }

    private void openLessons() {
        context.screens().open(new LessonMenuScreen(context, ui -> backdrop.draw(ui, 0)));
    }

    private void openGauntlet() {
        try {
            context.screens().open(StageSetupScreen.ofEveryPack(context));
        } catch (BadInputException e) {
            dialog.open(new NoticeDialog("The stage cannot be played", e));
        }
    }
}
