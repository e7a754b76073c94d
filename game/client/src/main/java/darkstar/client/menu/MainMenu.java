package darkstar.client.menu;

import darkstar.client.input.Action;
import darkstar.client.lab.LabScreen;
import darkstar.client.play.HelpPanel;
import darkstar.client.play.Stage;
import darkstar.client.ui.Form;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelSlot;
import darkstar.client.ui.Screen;
import darkstar.client.ui.Ui;
import darkstar.core.rules.Rules;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import java.util.Optional;
import org.tinylog.Logger;

/** The first screen. */
public final class MainMenu implements Screen {
    private final Stage stage;
    private final Backdrop backdrop;
    private final SetupScreen setup;
    private final PanelSlot dialogue = new PanelSlot();
    private final Form form = new Form();

    /** The latest save that has more of it or of its series to play. */
    private Optional<SaveEntry> unfinished = Optional.empty();

    /** {@code rules} and {@code seed} are what the setup screen first offers. */
    public MainMenu(Stage stage, Rules rules, long seed) {
        this.stage = stage;
        backdrop = new Backdrop(stage.scene());
        setup = new SetupScreen(stage, backdrop, rules, seed);
    }

    @Override
    public void enter() {
        unfinished = stage.saves().latestUnfinished().map(path -> SaveEntry.read(path, stage.saves()));
        form.focusOn(0);
        setup.preview();
        Logger.info("Main menu");
    }

    @Override
    public void frame(Ui ui) {
        backdrop.draw(ui, Backdrop.BESIDE_BUTTONS);
        if (dialogue.show(ui)) {
            return;
        }
        Box column = new Box(88, ui.bounds().centreY() - 230, 520, 480);
        ui.text("DARKSTAR", column.row(0, 70), ui.type().logo(), Align.LEFT, Palette.TEXT);
        ui.text(
                "Two pilots. One dying star. Bend your shots.",
                column.column(4, 500).row(80, 24),
                ui.type().body(),
                Align.LEFT,
                Palette.MUTED);
        Box button = column.column(4, 300).row(150, 48);
        if (unfinished.isPresent()) {
            SaveEntry save = unfinished.get();
            if (form.button(ui, button, "Continue")) {
                save.resume(stage, dialogue);
            }
            ui.text(
                    save.players() + " · " + save.state(),
                    column.column(6, 420).row(202, 22),
                    ui.type().small(),
                    Align.LEFT,
                    Palette.MUTED);
            button = button.row(88, 48);
        }
        if (form.button(ui, button, "New match")) {
            stage.navigator().open(setup);
        }
        if (form.button(ui, button.row(60, 48), "Saves and replays")) {
            stage.navigator().open(new SavesScreen(stage, backdrop));
        }
        if (form.button(ui, button.row(120, 48), "Pattern Lab")) {
            stage.navigator().open(new LabScreen(stage, setup.rules(), null));
        }
        if (form.button(ui, button.row(180, 48), "How to play") || ui.input().take(Action.HELP)) {
            dialogue.open(new HelpPanel(setup.rules()));
        }
        if (form.button(ui, button.row(240, 48), "Quit")) {
            stage.navigator().closeAll();
        }
        form.end(ui);
    }
}
