package darkstar.client.menu;

import darkstar.client.input.Action;
import darkstar.client.play.ScreenContext;
import darkstar.client.scene.display.LiveryColours;
import darkstar.client.ui.Button;
import darkstar.client.ui.Dialog;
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
import darkstar.core.content.BadInputException;
import darkstar.core.content.MatchContent;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Setup;
import darkstar.core.rules.RuleDeclaration;
import darkstar.core.rules.Rules;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveHeader;
import darkstar.core.state.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** Who plays, under which rules, in which arena. The arena behind it is the one that the seed gives. */
final class SetupScreen implements Screen {
    private static final int LONGEST_SEED = 18;
    private static final float BUTTON_WIDTH = 200;

    /** The content is at least this tall, so that the panel holds still as lines come and go. */
    private static final float HEIGHT = 640;

    private final ScreenContext context;
    private final MenuBackground backdrop;
    private final EditedRules draft;
    private final PatternPicker patterns;
    private final DialogSlot dialog = new DialogSlot();
    private final Form form = new Form();
    private final List<String> names = new ArrayList<>(List.of("", ""));
    private final List<PlayerKind> kinds = new ArrayList<>(List.of(PlayerKind.HUMAN, PlayerKind.HUMAN));
    private final List<Player.Livery> liveries = new ArrayList<>(List.of(Player.Livery.CYAN, Player.Livery.AMBER));
    private final List<ShipPicker> ships;
    private boolean entering;
    private long offeredSeed;
    private String typedSeed = "";
    private @Nullable Setup shownSetup;
    private List<Player> shownPlayers = List.of();

    SetupScreen(ScreenContext context, MenuBackground backdrop, Rules rules, long seed) {
        this.context = context;
        this.backdrop = backdrop;
        draft = new EditedRules(context::content, context.rules(), rules);
        patterns = new PatternPicker(context);
        ships = Side.both(side -> new ShipPicker(context.content(), side));
        offeredSeed = seed;
    }

    @Override
    public void enter() {
        draft.rescan();
        entering = true;
        preview();
        Logger.info("Match setup");
    }

    /** Puts the coming match's arena in the backdrop. */
    void preview() {
        shownSetup = setup();
        shownPlayers = players();
        backdrop.show(shownSetup, shownPlayers);
    }

    Rules rules() {
        return draft.rules();
    }

    @Override
    public void frame(Ui ui) {
        // Each preview deals a layout, which is too slow to follow a held key in the rules editor.
        if (dialog.current().isEmpty()
                && (!setup().equals(shownSetup) || !players().equals(shownPlayers))) {
            preview();
        }
        backdrop.drawLayout(ui);
        if (dialog.show(ui)) {
            return;
        }
        Button start = new Button(ui, form, "Start");
        Button back = new Button(ui, form, "Back");
        Layout buttons = Button.row(start, back);
        PanelFrames.draw(
                ui,
                Anchor.LEFT,
                560,
                Palette.LINE,
                Layout.column(12)
                        .minHeight(HEIGHT)
                        .add(Text.title(ui, "New match"))
                        .add(Widgets.labelled(ui, "PILOT 1", pilotSection(ui, Side.P1)))
                        .add(Widgets.labelled(ui, "PILOT 2", pilotSection(ui, Side.P2)))
                        .add(Widgets.labelled(ui, "RULES", rulesSection(ui)))
                        .add(Widgets.labelled(ui, "SEED", seedSection(ui)))
                        .add(ownBarragesButton(ui))
                        .spring()
                        .add(48, box -> {
                            if (entering) {
                                entering = false;
                                form.focusOnNext();
                            }
                            buttons.draw(box);
                        }));
        ArenaPanel.layout(ui, form, draft, setup())
                .drawIn(ui.bounds().inset(PanelFrames.MARGIN_X), Anchor.BOTTOM_RIGHT);
        form.end(ui);
        if (start.wasPressed()) {
            start();
        } else if (back.wasPressed() || ui.input().take(Action.BACK)) {
            context.screens().back();
        }
    }

    private Element pilotSection(Ui ui, Side side) {
        int i = side.index();
        int colour = LiveryColours.colour(liveries.get(i));
        List<Player.Livery> free = Stream.of(Player.Livery.values())
                .filter(livery -> livery != side.rival().of(liveries))
                .toList();
        String kindName = kinds.get(i) == PlayerKind.HUMAN ? "Person" : EnglishText.title(kinds.get(i)) + " bot";
        Element name = box -> names.set(
                i, form.field(ui, box, names.get(i), side.of(players()).name(), Player.LONGEST_NAME, colour));
        Element livery = Widgets.stepper(
                ui,
                form,
                EnglishText.title(liveries.get(i)),
                colour,
                by -> liveries.set(i, step(free, liveries.get(i), by)));
        Element kind = Widgets.stepper(
                ui,
                form,
                kindName,
                Palette.TEXT,
                by -> kinds.set(i, step(List.of(PlayerKind.values()), kinds.get(i), by)));
        return Layout.column(4)
                .add(Layout.row(8)
                        .add(ShipPicker.STEPPER_WIDTH, name)
                        .add(122, livery)
                        .fill(kind))
                .add(38, side.of(ships).layout(ui, form, setup(), side));
    }

    private Element rulesSection(Ui ui) {
        Optional<BadInputException> problem = draft.fileProblem();
        Element base = Widgets.stepper(
                ui, form, draft.baseName(), problem.isPresent() ? Palette.DANGER : Palette.TEXT, draft::stepBase);
        Button edit = new Button(ui, form, problem.isPresent() ? "Show its problems" : "Change the rules")
                .onPress(() -> dialog.open(
                        problem.<Dialog>map(found -> new NoticeDialog("This rules file has problems", found))
                                .orElseGet(() -> new RulesEditor(context, draft))));
        Text changes = draft.changes().isEmpty()
                ? Text.small(ui, "Next: " + String.join(", ", draft.otherBaseNames()))
                        .colour(Palette.FAINT)
                : Text.small(ui, changesInWords()).colour(draft.conflicts().isEmpty() ? Palette.AMBER : Palette.DANGER);
        Layout notes = Layout.column(2)
                .add(Text.small(
                                ui,
                                problem.isPresent() ? "This file cannot be used until it is mended." : draft.about())
                        .wrapped()
                        .withHeight(34))
                .add(problem.isPresent() ? Text.small(ui, "") : changes);
        return Layout.column(7)
                .add(Layout.row(8).fill(base).add(BUTTON_WIDTH, edit))
                .add(notes);
    }

    private String changesInWords() {
        List<RuleDeclaration> changes = draft.changes();
        String list = changes.stream()
                .map(key ->
                        RulesEditor.title(key).toLowerCase(Locale.ROOT) + " " + RulesEditor.shown(key, draft.get(key)))
                .collect(Collectors.joining(", "));
        return EnglishText.count(changes.size(), "change") + ": " + list;
    }

    private Element seedSection(Ui ui) {
        Element seed = box ->
                typedSeed = form.field(ui, box, typedSeed, String.valueOf(offeredSeed), LONGEST_SEED, Palette.TEXT)
                        .replaceAll("\\D", "");
        String first = setup().first().of(players()).name();
        return Layout.column(7)
                .add(Layout.row(8)
                        .fill(seed)
                        .add(BUTTON_WIDTH, new Button(ui, form, "Another seed").onPress(this::reseed)))
                .add(Text.small(ui, "It deals the layout on the right. " + first + " goes first."));
    }

    private Element ownBarragesButton(Ui ui) {
        if (!draft.rules().barrage().enabled()) {
            return new Button(ui, form, "These rules have no barrages");
        }
        String where = draft.rules().weapon().stock() > 0 ? "the mix" : "the shop";
        String label = patterns.count() == 0
                ? "Add your own barrages to " + where
                : EnglishText.count(patterns.count(), "barrage") + " of your own in " + where;
        return new Button(ui, form, label).onPress(() -> dialog.open(patterns.opened(draft.rules())));
    }

    private void start() {
        if (draft.fileProblem().isPresent()) {
            dialog.open(new NoticeDialog(
                    "This rules file has problems", draft.fileProblem().get()));
        } else if (!draft.conflicts().isEmpty()) {
            dialog.open(new NoticeDialog(
                    "These rules contradict each other",
                    draft.conflicts().stream().map(RulesEditor::inWords).toList()));
        } else {
            try {
                Setup withPatterns = DuelMode.seeded(draft.rules(), setup().seed(), patterns.matchPatterns())
                        .flying(setup().ships());
                context.screens().replace(context.newMatch(Recording.opening(SaveHeader.now(withPatterns, players()))));
                reseed();
            } catch (BadInputException e) {
                dialog.open(new NoticeDialog("One of your barrages cannot be used", e));
            }
        }
    }

    private void reseed() {
        offeredSeed = RandomSeeds.fresh();
        typedSeed = "";
    }

    /** The setup without its patterns, which the arena's preview does not need. */
    private Setup setup() {
        return DuelMode.seeded(
                        draft.rules(),
                        typedSeed.isEmpty() ? offeredSeed : Long.parseLong(typedSeed),
                        MatchContent.NONE.inArenas(context.content().arenas()))
                .flying(ships.stream().map(ShipPicker::type).toList());
    }

    private List<Player> players() {
        return Side.both(side -> Player.named(side.of(names), side.of(kinds), side.of(liveries)));
    }

    private static <T> T step(List<T> choices, T current, int step) {
        return choices.get(Math.floorMod(choices.indexOf(current) + step, choices.size()));
    }
}
