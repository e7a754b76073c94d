package darkstar.client.menu;

import darkstar.client.input.Action;
import darkstar.client.play.ScreenContext;
import darkstar.client.scene.display.LiveryColours;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Form;
import darkstar.client.ui.NoticeDialog;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Panel;
import darkstar.client.ui.PanelSlot;
import darkstar.client.ui.Screen;
import darkstar.client.ui.Ui;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.BadInputException;
import darkstar.core.content.MatchPatterns;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Setup;
import darkstar.core.rules.RuleKey;
import darkstar.core.rules.Rules;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveHeader;
import darkstar.core.state.Side;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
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

    private final ScreenContext context;
    private final MenuBackground backdrop;
    private final RulesDraft draft;
    private final PatternPicker patterns;
    private final PanelSlot dialogue = new PanelSlot();
    private final Form form = new Form();
    private final List<String> names = new ArrayList<>(List.of("", ""));
    private final List<PlayerKind> seats = new ArrayList<>(List.of(PlayerKind.HUMAN, PlayerKind.HUMAN));
    private final List<Player.Livery> liveries = new ArrayList<>(List.of(Player.Livery.CYAN, Player.Livery.AMBER));
    private final List<ShipChoice> ships;
    private boolean entering;
    private long offeredSeed;
    private String typedSeed = "";
    private @Nullable Setup shownSetup;
    private List<Player> shownPlayers = List.of();

    SetupScreen(ScreenContext context, MenuBackground backdrop, Rules rules, long seed) {
        this.context = context;
        this.backdrop = backdrop;
        draft = new RulesDraft(context, rules);
        patterns = new PatternPicker(context);
        ships = Side.both(side -> new ShipChoice(context.content(), side));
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
        if (!setup().equals(shownSetup) || !players().equals(shownPlayers)) {
            preview();
        }
        backdrop.draw(ui, MenuBackground.BESIDE_A_PANEL);
        if (dialogue.show(ui)) {
            return;
        }
        Box room = ui.panel(new Box(24, ui.bounds().centreY() - 348, 560, 696), Palette.LINE);
        ui.text("New match", room.row(-6, 36), ui.type().title(), Align.LEFT, Palette.TEXT);
        for (Side side : Side.values()) {
            Box row = section(ui, room.row(42 + 120 * side.index(), 66), "PILOT " + (side.index() + 1));
            showPilot(ui, row, side);
            side.of(ships).show(ui, form, row.row(48, 38));
        }
        showRules(ui, section(ui, room.row(288, 66), "RULES"));
        showArena(ui, section(ui, room.row(412, 66), "ARENA SEED"));
        String own = patterns.count() == 0
                ? "Add your own barrages to the shop"
                : EnglishText.count(patterns.count(), "barrage") + " of your own in the shop";
        if (form.button(ui, room.row(520, 44), draft.rules().barrage().enabled() ? own : "These rules have no barrages")
                && draft.rules().barrage().enabled()) {
            dialogue.open(patterns.opened(draft.rules()));
        }
        if (entering) {
            entering = false;
            form.focusOnNext();
        }
        String choice = form.buttons(ui, room.row(room.height() - 48, 48), List.of("Start", "Back"));
        form.end(ui);
        if (choice.equals("Start")) {
            start();
        } else if (choice.equals("Back") || ui.input().take(Action.BACK)) {
            context.screens().back();
        }
    }

    private static Box section(Ui ui, Box box, String label) {
        ui.text(label, box.row(0, 16), ui.type().label(), Align.LEFT, Palette.MUTED);
        return box.row(22, 44);
    }

    private void showPilot(Ui ui, Box row, Side side) {
        int i = side.index();
        int colour = LiveryColours.colour(liveries.get(i));
        names.set(
                i,
                form.field(
                        ui, row.column(0, 216), names.get(i), side.of(players()).name(), Player.LONGEST_NAME, colour));
        List<Player.Livery> free = Stream.of(Player.Livery.values())
                .filter(livery -> livery != side.rival().of(liveries))
                .toList();
        liveries.set(
                i,
                step(
                        free,
                        liveries.get(i),
                        form.stepper(ui, row.column(224, 122), EnglishText.title(liveries.get(i)), colour)));
        String seat = seats.get(i) == PlayerKind.HUMAN ? "Person" : EnglishText.title(seats.get(i)) + " bot";
        seats.set(
                i,
                step(
                        List.of(PlayerKind.values()),
                        seats.get(i),
                        form.stepper(ui, row.column(354, 150), seat, Palette.TEXT)));
    }

    private void showRules(Ui ui, Box row) {
        int step = form.stepper(
                ui,
                row.column(0, 296),
                draft.baseName(),
                draft.fileProblem().isPresent() ? Palette.DANGER : Palette.TEXT);
        if (step != 0) {
            draft.stepBase(step);
        }
        Optional<BadInputException> problem = draft.fileProblem();
        if (form.button(ui, row.column(304, 200), problem.isPresent() ? "Show its problems" : "Change the rules")) {
            dialogue.open(problem.<Panel>map(found -> new NoticeDialog("This rules file has problems", found))
                    .orElseGet(() -> new RulesEditor(context, draft)));
        }
        List<RuleKey> changes = draft.changes();
        Box below = row.row(50, 20);
        ui.text(
                problem.isPresent() ? "This file cannot be used until it is mended." : draft.about(),
                below,
                ui.type().small(),
                Align.LEFT,
                Palette.MUTED);
        if (!changes.isEmpty() && problem.isEmpty()) {
            String list = changes.stream()
                    .map(key -> RulesEditor.title(key).toLowerCase(Locale.ROOT) + " "
                            + RulesEditor.shown(key, draft.get(key)))
                    .collect(Collectors.joining(", "));
            ui.text(
                    EnglishText.count(changes.size(), "change") + ": " + list,
                    below.row(20, 20),
                    ui.type().small(),
                    Align.LEFT,
                    draft.conflicts().isEmpty() ? Palette.AMBER : Palette.DANGER);
        }
    }

    private void showArena(Ui ui, Box row) {
        typedSeed = form.field(
                        ui, row.column(0, 296), typedSeed, String.valueOf(offeredSeed), LONGEST_SEED, Palette.TEXT)
                .replaceAll("\\D", "");
        if (form.button(ui, row.column(304, 200), "Another arena")) {
            reseed();
        }
        String first = setup().first().of(players()).name();
        ui.text(
                "Its arena is shown on the right. " + first + " goes first.",
                row.row(50, 20),
                ui.type().small(),
                Align.LEFT,
                Palette.MUTED);
    }

    private void start() {
        if (draft.fileProblem().isPresent()) {
            dialogue.open(new NoticeDialog(
                    "This rules file has problems", draft.fileProblem().get()));
        } else if (!draft.conflicts().isEmpty()) {
            dialogue.open(new NoticeDialog(
                    "These rules contradict each other",
                    draft.conflicts().stream().map(RulesEditor::inWords).toList()));
        } else {
            try {
                Setup armed = DuelMode.seeded(draft.rules(), setup().seed(), patterns.arsenal())
                        .flying(setup().ships());
                context.screens().replace(context.newMatch(Recording.opening(SaveHeader.now(armed, players()))));
                reseed();
            } catch (BadInputException e) {
                dialogue.open(new NoticeDialog("One of your barrages cannot be used", e));
            }
        }
    }

    private void reseed() {
        offeredSeed = RandomSeeds.fresh();
        typedSeed = "";
    }

    /** With no patterns, which the arena does not depend on. */
    private Setup setup() {
        return DuelMode.seeded(
                        draft.rules(),
                        typedSeed.isEmpty() ? offeredSeed : Long.parseLong(typedSeed),
                        MatchPatterns.NONE)
                .flying(ships.stream().map(ShipChoice::type).toList());
    }

    private List<Player> players() {
        return Side.both(side -> Player.named(side.of(names), side.of(seats), side.of(liveries)));
    }

    private static <T> T step(List<T> choices, T current, int step) {
        return choices.get(Math.floorMod(choices.indexOf(current) + step, choices.size()));
    }
}
