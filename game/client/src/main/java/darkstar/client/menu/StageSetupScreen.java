package darkstar.client.menu;

import darkstar.client.input.Action;
import darkstar.client.play.ScreenContext;
import darkstar.client.storage.StageIdentity;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Form;
import darkstar.client.ui.NoticeDialog;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelSlot;
import darkstar.client.ui.Screen;
import darkstar.client.ui.Ui;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.Asset;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Manifest;
import darkstar.core.content.PlainText;
import darkstar.core.content.ShipType;
import darkstar.core.match.Setup;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveHeader;
import darkstar.core.solo.SoloMode;
import darkstar.core.stage.Stage;
import darkstar.core.stage.StageScript;
import darkstar.core.state.Side;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.tinylog.Logger;

/** Chooses a solo stage's options, and starts it. */
public final class StageSetupScreen implements Screen {
    private static final float ROW = 76;

    private final ScreenContext context;
    private final List<StageScript> scripts;
    private final ShipChoice ship;
    private final MenuBackground backdrop;
    private final PanelSlot dialogue = new PanelSlot();
    private final Form form = new Form();

    private StageScript script;
    private Stage stage;

    /** Kept with the stage, since it is too slow to work out in every frame. */
    private StageIdentity identity;

    public static StageSetupScreen ofEveryPack(ScreenContext context) throws BadInputException {
        List<StageScript> scripts = new ArrayList<>();
        for (Asset file : context.content().all(Manifest::stages)) {
            scripts.add(StageScript.of(file));
        }
        return new StageSetupScreen(context, scripts);
    }

    public StageSetupScreen(ScreenContext context, List<StageScript> scripts) throws BadInputException {
        this.context = context;
        this.scripts = scripts;
        script = scripts.get(0);
        ship = new ShipChoice(context.content(), Side.P1);
        backdrop = new MenuBackground(context.scene());
        stage = script.compile(List.of());
        identity = StageIdentity.of(stage);
    }

    @Override
    public void enter() {
        backdrop.show(setup(), players());
        form.focusOn(stage.options().size() + (scripts.size() > 1 ? 2 : 1));
        Logger.info("Stage setup");
    }

    @Override
    public void frame(Ui ui) {
        backdrop.draw(ui, MenuBackground.BESIDE_A_PANEL);
        if (dialogue.show(ui)) {
            return;
        }
        String about = PlainText.oneLine(stage.about());
        float aboutHeight = ui.canvas().height(about, 504, ui.type().body());
        List<Stage.Option> options = stage.options();
        float height = 248 + aboutHeight + ROW * (options.size() + 1);
        Box room = ui.panel(new Box(24, ui.bounds().centreY() - height / 2, 560, height), Palette.LINE);
        showName(ui, room.row(0, 36));
        ui.canvas().paragraph(about, room.row(50, aboutHeight), ui.type().body(), Align.LEFT, Palette.MUTED);
        for (int i = 0; i < options.size(); i++) {
            showOption(ui, room.row(72 + aboutHeight + i * ROW, ROW), options, i);
        }
        Box shipModels = room.row(72 + aboutHeight + options.size() * ROW, ROW);
        ui.text("SHIP", shipModels.row(0, 16), ui.type().label(), Align.LEFT, Palette.MUTED);
        ship.show(ui, form, shipModels.row(22, 44));
        int best = context.progress().get().bestAt(identity);
        Box score = room.row(room.height() - 104, 32);
        ui.text("YOUR BEST", score, ui.type().label(), Align.LEFT, Palette.MUTED);
        ui.text(
                best == 0 ? "None yet" : EnglishText.number(best),
                score,
                ui.type().heading(),
                Align.RIGHT,
                best == 0 ? Palette.MUTED : Palette.SCRAP);
        String choice = form.buttons(ui, room.row(room.height() - 48, 48), List.of("Start", "Back"));
        form.end(ui);
        if (choice.equals("Start")) {
            context.screens().open(context.newMatch(Recording.opening(SaveHeader.now(setup(), players()))));
        } else if (choice.equals("Back") || ui.input().take(Action.BACK)) {
            context.screens().back();
        }
    }

    private void showName(Ui ui, Box row) {
        int index = scripts.indexOf(script);
        boolean several = scripts.size() > 1;
        ui.text(
                PlainText.oneLine(stage.name()),
                row.column(0, row.width() - (several ? 160 : 0)),
                ui.type().title(),
                Align.LEFT,
                Palette.TEXT);
        int step = several
                ? form.stepper(
                        ui, row.column(row.width() - 150, 150), index + 1 + " of " + scripts.size(), Palette.TEXT)
                : 0;
        if (step != 0) {
            choose(scripts.get(Math.floorMod(index + step, scripts.size())), List.of());
        }
    }

    private void choose(StageScript next, List<Integer> choices) {
        try {
            stage = next.compile(choices);
            identity = StageIdentity.of(stage);
            script = next;
        } catch (BadInputException e) {
            dialogue.open(new NoticeDialog("The stage fails with that choice", e));
        }
    }

    private void showOption(Ui ui, Box box, List<Stage.Option> options, int index) {
        Stage.Option option = options.get(index);
        ui.text(
                PlainText.oneLine(option.name()).toUpperCase(Locale.ROOT),
                box.row(0, 16),
                ui.type().label(),
                Align.LEFT,
                Palette.MUTED);
        int step = form.stepper(ui, box.row(22, 44), PlainText.oneLine(option.choice()), Palette.TEXT);
        if (step != 0) {
            List<Integer> choices =
                    new ArrayList<>(options.stream().map(Stage.Option::chosen).toList());
            choices.set(
                    index,
                    Math.floorMod(option.chosen() + step, option.choices().size()));
            choose(script, choices);
        }
    }

    private Setup setup() {
        return SoloMode.setup(new RulesReader(context.content()).classic(), RandomSeeds.fresh(), stage)
                .flying(List.of(ship.type(), Side.P2.of(ShipType.USUAL)));
    }

    private static List<Player> players() {
        return List.of(
                Player.named("", PlayerKind.HUMAN, Player.Livery.CYAN),
                Player.named("The star", PlayerKind.HUMAN, Player.Livery.AMBER));
    }
}
