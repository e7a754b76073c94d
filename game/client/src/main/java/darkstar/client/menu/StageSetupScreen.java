package darkstar.client.menu;

import darkstar.client.input.Action;
import darkstar.client.play.ScreenContext;
import darkstar.client.storage.StageIdentity;
import darkstar.client.ui.Button;
import darkstar.client.ui.DialogSlot;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Form;
import darkstar.client.ui.NoticeDialog;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Screen;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.Asset;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Manifest;
import darkstar.core.content.ShipType;
import darkstar.core.content.TextSanitiser;
import darkstar.core.match.Setup;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveHeader;
import darkstar.core.solo.SoloMode;
import darkstar.core.stage.Stage;
import darkstar.core.stage.StageScript;
import darkstar.core.state.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.tinylog.Logger;

/** Chooses a solo stage's options, and starts it. */
public final class StageSetupScreen implements Screen {

    private static final float CARD_WIDTH = 420;

    private final ScreenContext context;
    private final List<StageScript> scripts;
    private final ShipPicker ship;
    private final ShipCard shipCard;
    private final MenuBackground backdrop;
    private final DialogSlot dialog = new DialogSlot();
    private final Form form = new Form();

    private StageScript script;
    private Stage stage;

    /** Kept with the stage, since it is too slow to work out in every frame. */
    private StageIdentity identity;

    /** The number of the part to practise, from 1, or 0 for a whole run. */
    private int practised;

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
        ship = new ShipPicker(context.content(), Side.P1);
        shipCard = new ShipCard(context.scene().portraits(), Side.P1);
        backdrop = new MenuBackground(context.scene());
        stage = script.compile(List.of());
        identity = StageIdentity.of(stage);
    }

    @Override
    public void enter() {
        backdrop.show(setup(), players());
        form.focusOn(stage.options().size() + (scripts.size() > 1 ? 3 : 2));
        Logger.info("Stage setup");
    }

    @Override
    public void frame(Ui ui) {
        backdrop.draw(ui, MenuBackground.BESIDE_A_PANEL);
        if (dialog.show(ui)) {
            return;
        }
        Layout content = Layout.column(12)
                .add(heading(ui))
                .add(Text.body(ui, TextSanitiser.oneLine(stage.about())).muted().wrapped())
                .space(0);
        for (int first = 0; first < stage.options().size(); first += 2) {
            Layout row = Layout.row(12);
            for (int i = first; i < Math.min(first + 2, stage.options().size()); i++) {
                row.fill(option(ui, stage.options(), i));
            }
            content.add(row);
        }
        int best = context.progress().get().bestAt(identity);
        Text score = Text.heading(ui, best == 0 ? "None yet" : EnglishText.number(best))
                .colour(best == 0 ? Palette.MUTED : Palette.SCRAP);
        Element ships = Widgets.labelled(ui, "SHIP", ship.layoutForAStage(ui, form, stage.ownGuns()));
        Element practice = practice(ui);
        Button start = new Button(ui, form, practised == 0 ? "Start" : "Practise");
        Button back = new Button(ui, form, "Back");
        content.add(ships)
                .add(practice)
                .add(48, Widgets.nameAndValue(Text.label(ui, "YOUR BEST"), score))
                .add(48, Button.row(start, back));
        PanelFrames.draw(ui, Anchor.LEFT, 560, Palette.LINE, content);
        shipCard.layout(ui, ship.type(), players().get(0).livery(), CARD_WIDTH)
                .drawIn(ui.bounds().inset(PanelFrames.MARGIN_X), Anchor.BOTTOM_RIGHT);
        form.end(ui);
        if (start.wasPressed()) {
            context.screens().open(context.newMatch(Recording.opening(SaveHeader.now(setup(), players()))));
        } else if (back.wasPressed() || ui.input().take(Action.BACK)) {
            context.screens().back();
        }
    }

    private Element heading(Ui ui) {
        int index = scripts.indexOf(script);
        Element stepper = Widgets.stepper(
                ui,
                form,
                index + 1 + " of " + scripts.size(),
                Palette.TEXT,
                step -> choose(scripts.get(Math.floorMod(index + step, scripts.size())), List.of()));
        return Layout.row(10)
                .fill(Text.title(ui, TextSanitiser.oneLine(stage.name())))
                .addIf(scripts.size() > 1, stepper.withWidth(150));
    }

    private Element option(Ui ui, List<Stage.Option> options, int index) {
        Stage.Option option = options.get(index);
        Element stepper = Widgets.stepper(ui, form, TextSanitiser.oneLine(option.choice()), Palette.TEXT, step -> {
            List<Integer> choices =
                    new ArrayList<>(options.stream().map(Stage.Option::chosen).toList());
            choices.set(
                    index,
                    Math.floorMod(option.chosen() + step, option.choices().size()));
            choose(script, choices);
        });
        return Widgets.labelled(ui, TextSanitiser.oneLine(option.name()).toUpperCase(Locale.ROOT), stepper);
    }

    private Element practice(Ui ui) {
        List<Stage.Part> parts = stage.parts();
        int reached =
                Math.max(0, Math.min(parts.size(), context.progress().get().partsReached(identity)));
        String shown = practised == 0
                ? "The whole run"
                : "Practise " + practised + " of " + parts.size() + " · " + stage.nameOf(parts.get(practised - 1));
        String label = reached == 0
                ? "PLAY · REACH A PHASE TO PRACTISE IT"
                : "PLAY · " + reached + " OF " + parts.size() + " PHASES CAN BE PRACTISED";
        return Widgets.labelled(
                ui,
                label,
                Widgets.stepper(
                        ui,
                        form,
                        shown,
                        Palette.TEXT,
                        step -> practised = Math.floorMod(practised + step, reached + 1)));
    }

    private void choose(StageScript next, List<Integer> choices) {
        try {
            stage = next.compile(choices);
            identity = StageIdentity.of(stage);
            script = next;
            practised = 0;
        } catch (BadInputException e) {
            dialog.open(new NoticeDialog("The stage fails with that choice", e));
        }
    }

    private Setup setup() {
        return SoloMode.setup(
                        new RulesReader(context.content()).classic(),
                        RandomSeeds.fresh(),
                        practised == 0 ? stage : stage.practising(stage.parts().get(practised - 1)))
                .flying(List.of(ship.type(), Side.P2.of(ShipType.USUAL)));
    }

    private static List<Player> players() {
        return List.of(
                Player.named("", PlayerKind.HUMAN, Player.Livery.CYAN),
                Player.named("The star", PlayerKind.HUMAN, Player.Livery.AMBER));
    }
}
