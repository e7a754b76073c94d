package darkstar.client.menu;

import darkstar.client.input.Action;
import darkstar.client.pilots.LastSetup;
import darkstar.client.pilots.PairRecords;
import darkstar.client.play.PairRecordPanel;
import darkstar.client.play.ScreenContext;
import darkstar.client.rules.EditedRules;
import darkstar.client.rules.RulesEditor;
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
import darkstar.core.rules.Rules;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveHeader;
import darkstar.core.state.Side;
import darkstar.render3d.canvas.Box;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** Who plays, under which rules, in which arena. The arena behind it is the one that the seed gives. It opens as it was last left. */
final class SetupScreen implements Screen {
    private static final int LONGEST_SEED = 18;
    private static final float BUTTON_WIDTH = 200;
    private static final float CARD_GAP = 8;

    /** The content is at least this tall, so that the panel holds still as lines come and go. */
    private static final float HEIGHT = 640;

    private final ScreenContext context;
    private final MenuBackground backdrop;
    private final EditedRules draft;
    private final PatternPicker patterns;
    private final List<SeatEditor> seats;
    private final List<ShipCard> shipCards;
    private final DialogSlot dialog = new DialogSlot();
    private final Form form = new Form();
    private boolean entering;
    private long offeredSeed;
    private String typedSeed;
    private @Nullable Setup shownSetup;
    private List<Player> shownPlayers = List.of();

    SetupScreen(ScreenContext context, MenuBackground backdrop, long seed) {
        this.context = context;
        this.backdrop = backdrop;
        LastSetup last = context.pilots().lastSetup().get();
        draft = new EditedRules(context.content(), context.rules(), last);
        patterns = new PatternPicker(context, last);
        seats = List.of(new SeatEditor(context, Side.P1, last.p1()), new SeatEditor(context, Side.P2, last.p2()));
        shipCards = Side.both(side -> new ShipCard(context.scene().portraits(), side));
        offeredSeed = seed;
        typedSeed = last.seed();
    }

    @Override
    public void enter() {
        draft.rescan();
        entering = true;
        preview();
        Logger.info("Match setup");
    }

    /** Puts the coming match's arena in the backdrop, and its pilots at the controls. */
    void preview() {
        shownSetup = setup();
        shownPlayers = players();
        backdrop.show(shownSetup, shownPlayers);
        context.controls().seat(shownPlayers);
    }

    Rules rules() {
        return draft.rules();
    }

    void chooseRules(String presetOrFile) {
        draft.choose(presetOrFile);
    }

    void chooseSeed(long seed) {
        offeredSeed = seed;
        typedSeed = "";
    }

    /** Such as "Ada vs Bo  ·  Standard rules". */
    String summary() {
        return players().get(0).name() + " vs " + players().get(1).name() + "  ·  "
                + (draft.isChanged() ? "Changed " : "") + draft.baseName() + " rules";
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
        Setup setup = setup();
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
                        .add(Widgets.labelled(
                                ui, "PILOT 1", seats.get(0).layout(ui, form, setup, seats.get(1), dialog)))
                        .add(Widgets.labelled(
                                ui, "PILOT 2", seats.get(1).layout(ui, form, setup, seats.get(0), dialog)))
                        .add(Widgets.labelled(ui, "RULES", rulesSection(ui)))
                        .add(seedSection(ui, setup))
                        .add(38, ownBarragesButton(ui))
                        .spring()
                        .add(48, box -> {
                            if (entering) {
                                entering = false;
                                form.focusOnNext();
                            }
                            buttons.draw(box);
                        }));
        Box beside = ui.bounds().inset(PanelFrames.MARGIN_X);
        ships(ui).drawIn(beside, Anchor.TOP_RIGHT);
        Layout below = Layout.column(CARD_GAP);
        if (context.pilots().records().get().of(players()).played() > 0 && PairRecords.areKept(players())) {
            below.add(PairRecordPanel.layout(ui, form, context, players(), dialog));
        }
        below.add(ArenaPanel.layout(ui, form, draft, setup))
                .withWidth(ArenaPanel.WIDTH)
                .drawIn(beside, Anchor.BOTTOM_RIGHT);
        form.end(ui);
        if (start.wasPressed()) {
            newMatch(dialog).ifPresent(context.screens()::replace);
        } else if (back.wasPressed() || ui.input().take(Action.BACK)) {
            context.screens().back();
        }
    }

    /** Remembers the setup. */
    @Override
    public void close() {
        LastSetup now = new LastSetup(
                seats.get(0).remembered(seats.get(1)),
                seats.get(1).remembered(seats.get(0)),
                "",
                Map.of(),
                "",
                Map.of(),
                patterns.chosenFiles(),
                patterns.taunt(),
                typedSeed);
        context.pilots().lastSetup().change(old -> draft.rememberedIn(now));
    }

    /** Starts the match as it is set up, or opens a dialog that says why it cannot be played. */
    Optional<Screen> newMatch(DialogSlot problems) {
        if (draft.fileProblem().isPresent()) {
            problems.open(new NoticeDialog(
                    "This rules file has problems", draft.fileProblem().get()));
        } else if (!draft.conflicts().isEmpty()) {
            problems.open(new NoticeDialog("These rules contradict each other", draft.conflicts()));
        } else if (players().get(0).name().equalsIgnoreCase(players().get(1).name())) {
            problems.open(new NoticeDialog(
                    "Both pilots have the same name",
                    List.of("Give one of them another, so that each has a record of their own.")));
        } else {
            try {
                Setup withPatterns = DuelMode.seeded(draft.rules(), setup().seed(), patterns.matchPatterns())
                        .flying(setup().ships());
                Recording opening = Recording.opening(SaveHeader.now(withPatterns, players()));
                Side.both(side -> side.of(seats).profileToKeep(side.rival().of(seats)))
                        .forEach(kept -> kept.ifPresent(
                                profile -> context.pilots().profiles().change(all -> all.with(profile))));
                chooseSeed(RandomSeeds.fresh());
                close();
                return Optional.of(context.newMatch(opening));
            } catch (BadInputException e) {
                problems.open(new NoticeDialog("One of your barrages cannot be used", e));
            }
        }
        return Optional.empty();
    }

    private Layout ships(Ui ui) {
        Layout ships = Layout.row(CARD_GAP);
        for (Side side : Side.values()) {
            ships.add(side.of(shipCards)
                    .layout(ui, side.of(seats).ship(), side.of(players()).livery(), (ArenaPanel.WIDTH - CARD_GAP) / 2));
        }
        return ships;
    }

    private Element rulesSection(Ui ui) {
        Optional<BadInputException> problem = draft.fileProblem();
        Element base = Widgets.stepper(
                ui, form, draft.baseName(), problem.isPresent() ? Palette.DANGER : Palette.TEXT, draft::stepBase);
        Button edit = new Button(ui, form, problem.isPresent() ? "Show its problems" : "Change the rules")
                .onPress(() -> dialog.open(
                        problem.<Dialog>map(found -> new NoticeDialog("This rules file has problems", found))
                                .orElseGet(() -> new RulesEditor(draft))));
        String about = problem.isPresent()
                ? "This file cannot be used until it is mended."
                : draft.isChanged() ? "" : draft.about();
        int colour = !draft.conflicts().isEmpty() ? Palette.DANGER : draft.isChanged() ? Palette.AMBER : Palette.MUTED;
        Layout notes = Layout.column(3)
                .addIf(
                        !about.isEmpty(),
                        Text.small(ui, about).colour(Palette.TEXT).wrapped())
                .fill(problem.isPresent() ? Element.EMPTY : draft.difference().layout(ui, colour));
        return Layout.column(7)
                .add(Layout.row(8).fill(base).add(BUTTON_WIDTH, edit))
                .add(84, notes);
    }

    private Element seedSection(Ui ui, Setup setup) {
        Element seed = box -> typedSeed = form.field(
                ui,
                box,
                typedSeed,
                String.valueOf(offeredSeed),
                LONGEST_SEED,
                Palette.TEXT,
                digit -> digit >= '0' && digit <= '9');
        return Layout.column(5)
                .add(Layout.row(10)
                        .add(Text.label(ui, "SEED"))
                        .fill(Text.small(
                                        ui,
                                        "It deals the layout on the right. "
                                                + setup.first().of(players()).name() + " goes first.")
                                .right()))
                .add(
                        38,
                        Layout.row(8)
                                .fill(seed)
                                .add(
                                        BUTTON_WIDTH,
                                        new Button(ui, form, "Another seed")
                                                .onPress(() -> chooseSeed(RandomSeeds.fresh()))));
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

    /** The setup without its patterns, which the arena's preview does not need. */
    private Setup setup() {
        return DuelMode.seeded(
                        draft.rules(),
                        typedSeed.isEmpty() ? offeredSeed : Long.parseLong(typedSeed),
                        MatchContent.NONE.inArenas(context.content().arenas()))
                .flying(seats.stream().map(SeatEditor::ship).toList());
    }

    /** The two seats as people, for a game in which no bot can play. */
    List<Player> people() {
        return Side.both(side -> {
            Player player = side.of(players());
            return player.seat() == PlayerKind.HUMAN
                    ? player
                    : new Player("Guest " + (side.index() + 1), PlayerKind.HUMAN, player.livery());
        });
    }

    private List<Player> players() {
        return Side.both(side -> side.of(seats).player(side.rival().of(seats)));
    }
}
