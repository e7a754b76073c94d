package darkstar.client.menu;

import darkstar.client.input.Action;
import darkstar.client.play.HelpPanel;
import darkstar.client.play.Stage;
import darkstar.client.ui.Form;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Panel;
import darkstar.client.ui.Screen;
import darkstar.client.ui.Ui;
import darkstar.core.rules.Rules;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** The first screen. */
public final class MainMenu implements Screen {
    private final Stage stage;
    private final Rules rules;
    private final Backdrop backdrop;
    private final NewMatchScreen newMatch;
    private final Form form = new Form();
    private @Nullable Panel help;

    /** {@code seed} is that of the first match started from here. */
    public MainMenu(Stage stage, Rules rules, long seed) {
        this.stage = stage;
        this.rules = rules;
        backdrop = new Backdrop(stage.scene());
        newMatch = new NewMatchScreen(stage, backdrop, rules, seed);
    }

    @Override
    public void enter() {
        Logger.info("Main menu");
        newMatch.enter();
    }

    @Override
    public void frame(Ui ui) {
        backdrop.draw(ui);
        if (help != null) {
            help = help.show(ui) ? help : null;
            return;
        }
        Box column = new Box(88, ui.bounds().centreY() - 190, 520, 400);
        ui.text("DARKSTAR", column.row(0, 70), ui.type().logo(), Align.LEFT, Palette.TEXT);
        ui.text(
                "Two pilots. One dying star. Bend your shots.",
                column.column(4, 500).row(80, 24),
                ui.type().body(),
                Align.LEFT,
                Palette.MUTED);
        Box buttons = column.column(4, 280);
        if (form.button(ui, buttons.row(150, 48), "New match")) {
            stage.navigator().open(newMatch);
        }
        if (form.button(ui, buttons.row(210, 48), "How to play") || ui.input().take(Action.HELP)) {
            help = new HelpPanel(rules);
        }
        if (form.button(ui, buttons.row(270, 48), "Quit")) {
            stage.navigator().closeAll();
        }
        form.end(ui);
    }
}
