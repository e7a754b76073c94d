package darkstar.client.play;

import darkstar.client.hud.ArenaText;
import darkstar.client.input.Action;
import darkstar.client.scene.display.LiveryColours;
import darkstar.client.ui.Button;
import darkstar.client.ui.Dialog;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Form;
import darkstar.client.ui.Icon;
import darkstar.client.ui.MunitionDisplay;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.UiSoundEvent;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.Munition;
import darkstar.core.content.TextSanitiser;
import darkstar.core.match.Command;
import darkstar.core.match.Draft;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.save.Session;
import darkstar.core.state.Side;
import darkstar.render3d.scene.Colours;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tinylog.Logger;

/** The draft: the pool as cards, from which the pilots take turns to pick. It closes once they have seen the result. */
final class DraftPanel implements Dialog {
    /** A second press of the key that started the match must not pick. */
    private static final float INPUT_DELAY_SECONDS = 0.4f;

    private static final float BOT_SECONDS = 0.8f;
    private static final float WIDTH = 1120;
    private static final float GAP = 10;

    /** A larger pool has small cards, and only the one with the focus is described. */
    private static final int MOST_LARGE_CARDS = 10;

    private final Session session;
    private final Match match;
    private final List<Player> players;
    private final Form form = new Form();

    private float age;
    private float sincePick;
    private boolean shownOver;
    private boolean skipped;

    /** The place in the pool of the card with the focus in this frame, or -1. */
    private int focused;

    DraftPanel(Session session) {
        this.session = session;
        match = session.match();
        players = session.header().players();
    }

    @Override
    public boolean show(Ui ui) {
        Draft draft = draft();
        if (age <= INPUT_DELAY_SECONDS && age + ui.seconds() > INPUT_DELAY_SECONDS) {
            Logger.info("Draft");
        }
        age += ui.seconds();
        sincePick += ui.seconds();
        boolean large = draft.pool().size() <= MOST_LARGE_CARDS;
        int columns = large ? Math.max(3, (draft.pool().size() + 1) / 2) : 6;
        List<Element> cards = IntStream.range(0, draft.pool().size())
                .mapToObj(place -> card(ui, draft, place, large))
                .toList();
        Button onward = draft.isOver()
                ? Button.showingKey(ui, form, "To the match", Action.CONFIRM)
                : Button.showingKey(ui, form, "Draft for us, and begin", Action.FIRE);
        int colour = draft.isOver() ? Palette.STAR : colour(draft.picker());
        focused = -1;
        PanelFrames.draw(
                ui,
                Anchor.BOTTOM,
                WIDTH,
                colour,
                Layout.column(12)
                        .add(heading(ui, draft, colour))
                        .add(Layout.grid(columns, GAP, cards))
                        .add(Layout.row(16)
                                .fill(box -> footnote(ui, draft, large).draw(box))
                                .add(270, onward)));
        boolean pressed = onward.wasPressed() || ui.input().take(draft.isOver() ? Action.CONFIRM : Action.FIRE);
        moveByRows(ui, columns, cards.size());
        form.end(ui);
        if (draft.isOver()) {
            if (!shownOver) {
                shownOver = true;
                Logger.info("The draft is done");
            }
            boolean watched = players.stream().noneMatch(player -> player.seat() == PlayerKind.HUMAN);
            return !pressed && !(watched && sincePick > 2 * BOT_SECONDS);
        }
        if (pressed && age > INPUT_DELAY_SECONDS) {
            while (!draft().isOver()) {
                pickForThem();
            }
            skipped = true;
            Logger.info("The draft is done");
            return false;
        } else if (!isPersonsPick() && sincePick > BOT_SECONDS && !draft().isOver()) {
            pickForThem();
        }
        return true;
    }

    /** Whether the pilots had the game draft for them, and so want to start at once. */
    boolean wasSkipped() {
        return skipped;
    }

    private Element heading(Ui ui, Draft draft, int colour) {
        String title = draft.isOver()
                ? "The draft is done"
                : draft.picker().of(players).name() + " picks";
        Layout pips = Layout.row(6);
        for (int pick = 0; pick < draft.length(); pick++) {
            Side side =
                    pick % 2 == 0 ? draft.firstPicker() : draft.firstPicker().rival();
            pips.add(Widgets.icon(
                    ui,
                    Icon.of(side),
                    7,
                    Colours.fade(colour(side), pick < draft.picks().size() ? 1 : 0.25f)));
        }
        String rule = "Take turns to pick " + draft.length() / 2 + " each. To “press again” is to press "
                + ui.input().label(Action.FIRE) + " again while the shot flies.";
        return Layout.row(16)
                .fill(Text.title(ui, title).colour(colour))
                .add(Layout.column(5)
                        .add(pips.aligned(Anchor.RIGHT))
                        .add(Text.small(ui, rule).right()));
    }

    /** The arena is named, since it bears on what is worth picking. */
    private Element footnote(Ui ui, Draft draft, boolean large) {
        if (!large && focused >= 0) {
            return Text.body(ui, MunitionDisplay.about(draft.pool().get(focused)));
        }
        Setup setup = match.setup();
        return setup.mode()
                .arena()
                .<Element>map(arena -> Layout.row(10)
                        .add(Text.strong(ui, TextSanitiser.oneLine(arena.name()))
                                .colour(Palette.STAR))
                        .fill(Text.body(ui, ArenaText.idea(arena, setup.rules()))
                                .muted()))
                .orElse(Element.EMPTY);
    }

    private Element card(Ui ui, Draft draft, int place, boolean large) {
        Munition munition = draft.pool().get(place);
        Optional<Side> taker = draft.takenBy(place);
        Element status = taker.<Element>map(side -> Layout.row(5)
                        .add(Widgets.icon(ui, Icon.of(side), 5, colour(side)))
                        .fill(Text.small(ui, side.of(players).name()).colour(colour(side))))
                .orElseGet(() -> Text.small(ui, EnglishText.count(Draft.rounds(munition), "shot")));
        boolean spent = taker.isPresent() != draft.isOver();
        Layout content = Layout.column(8)
                .padding(12, large ? 12 : 8)
                .add(Layout.row(10)
                        .add(MunitionDisplay.icon(ui, munition, large ? 42 : 30))
                        .fill(Layout.column(0)
                                .add(
                                        large
                                                ? Text.heading(ui, MunitionDisplay.name(munition))
                                                : Text.strong(ui, MunitionDisplay.name(munition)))
                                .add(status)))
                .addIf(
                        large,
                        Text.small(ui, MunitionDisplay.about(munition))
                                .colour(Palette.TEXT)
                                .wrapped());
        return content.drawnBy(box -> {
            if (form.row(ui, box, MunitionDisplay.name(munition))) {
                choose(ui, place);
            }
            focused = form.isLastFocused() ? place : focused;
            taker.ifPresent(side -> ui.canvas().fill(box, 8, Colours.fade(colour(side), 0.16f)));
            ui.canvas().setOpacity(spent ? 0.5f : 1);
            content.draw(box);
            ui.canvas().setOpacity(1);
        });
    }

    /** The focus stays on the card, so that a second press cannot make the rival's pick. */
    private void choose(Ui ui, int place) {
        if (age > INPUT_DELAY_SECONDS && isPersonsPick() && draft().allows(place)) {
            submit(new Command.Pick(place));
        } else {
            ui.signal(UiSoundEvent.REFUSE);
        }
    }

    private void pickForThem() {
        submit(draft().picker()
                .of(players)
                .seat()
                .bot()
                .map(bot -> bot.decide(match))
                .orElseGet(() -> new Command.Pick(draft().suggestion())));
    }

    private void submit(Command pick) {
        session.submit(pick);
        sincePick = 0;
    }

    /** Up and down move between the rows of cards, and the button is the last row. */
    private void moveByRows(Ui ui, int columns, int cards) {
        int from = focused < 0 ? cards : focused;
        int to = from;
        if (ui.input().takeRepeating(Action.MENU_DOWN)) {
            to = from == cards ? 0 : Math.min(cards, from + columns);
        } else if (ui.input().takeRepeating(Action.MENU_UP)) {
            to = from == cards ? cards - 1 : from < columns ? cards : from - columns;
        }
        if (to != from) {
            ui.signal(UiSoundEvent.FOCUS);
        }
        form.focusOn(draft().isOver() ? cards : to);
    }

    private boolean isPersonsPick() {
        return match.commander().of(players).seat() == PlayerKind.HUMAN;
    }

    private Draft draft() {
        return match.draft().orElseThrow();
    }

    private int colour(Side side) {
        return LiveryColours.colour(side.of(players).livery());
    }
}
