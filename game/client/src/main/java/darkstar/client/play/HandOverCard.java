package darkstar.client.play;

import darkstar.client.hud.ArenaText;
import darkstar.client.input.Action;
import darkstar.client.replay.Footage;
import darkstar.client.replay.Reel;
import darkstar.client.scene.display.LiveryColours;
import darkstar.client.ui.Button;
import darkstar.client.ui.Dialog;
import darkstar.client.ui.Form;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.TextSanitiser;
import darkstar.core.match.Command;
import darkstar.core.match.Setup;
import darkstar.core.save.RecordedTurn;
import darkstar.core.save.Session;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.motion.Ease;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.tinylog.Logger;

/** Names the next pilot, says what has just happened to them, and waits for their key. */
final class HandOverCard implements Dialog {
    /** A second press of the key that ended the last turn must not begin this one. */
    private static final float INPUT_DELAY_SECONDS = 0.4f;

    /** The delay is longer when the timer ended the last turn, since that pilot may still be pressing keys. */
    private static final float TIMED_OUT_INPUT_DELAY_SECONDS = 1.5f;

    private static final float BOT_SECONDS = 1.6f;
    private static final float WIDTH = 720;
    private static final float BUTTON_WIDTH = 212;

    private final Session session;
    private final Consumer<RecordedTurn> replay;
    private final Consumer<Footage> clips;
    private final int colour;
    private final Form form;
    private final float inputDelaySeconds;
    /** Empty until the card is first shown, since they take a turn's playback to work out. */
    private List<String> news = List.of();

    private float age;

    HandOverCard(Session session, Consumer<RecordedTurn> replay, Consumer<Footage> clips, boolean timeRanOut) {
        this.clips = clips;
        inputDelaySeconds = timeRanOut ? TIMED_OUT_INPUT_DELAY_SECONDS : INPUT_DELAY_SECONDS;
        this.replay = replay;
        this.session = session;
        colour = LiveryColours.colour(session.activePlayer().livery());
        form = new Form(colour);
    }

    @Override
    public boolean show(Ui ui) {
        if (age <= inputDelaySeconds && age + ui.seconds() > inputDelaySeconds) {
            Logger.info("Hand-over to turn {}", session.match().keyframe().turn());
        }
        age += ui.seconds();
        if (news.isEmpty()) {
            String rival = session.match()
                    .active()
                    .rival()
                    .of(session.header().players())
                    .name();
            news = HandOverNews.lines(session, ui.canvas().fit(rival, ui.type().body(), 190));
        }
        Player player = session.activePlayer();
        Layout lines = Layout.column(10);
        news.forEach(line -> lines.add(Text.body(ui, line).centred().wrapped()));
        Button begin = Button.showingKey(ui, form, "Begin", Action.CONFIRM);
        Button watch = Button.showingKey(ui, form, "Replay their turn", Action.REPLAY);
        Button clip = Button.showingKey(ui, form, "Save a clip of it", Action.CLIP);
        Optional<RecordedTurn> last =
                HandOverNews.lastTurn(session.recording(), session.match().keyframe());
        Layout buttons = Layout.row(12)
                .add(BUTTON_WIDTH, begin)
                .addIf(last.isPresent(), watch.withWidth(BUTTON_WIDTH))
                .addIf(last.isPresent(), clip.withWidth(BUTTON_WIDTH));
        Layout content = Layout.column(12).add(PilotNameTitle.of(ui, player.name(), "’s turn", colour));
        arena(ui).ifPresent(content::add);
        content.add(lines).space(0).add(buttons.aligned(Anchor.CENTRE));
        Element card = PanelFrames.around(ui, colour, content).withWidth(WIDTH);
        Box place = card.placeIn(ui.bounds().inset(24), Anchor.BOTTOM);
        float slide = 30 * (1 - Ease.CUBIC.out().at(age / INPUT_DELAY_SECONDS));
        ui.canvas().setOpacity(Math.min(1, age / INPUT_DELAY_SECONDS));
        card.draw(place.row(slide, place.height()));
        if (last.isPresent() && (watch.wasPressed() || ui.input().take(Action.REPLAY))) {
            form.focusOn(0);
            replay.accept(last.get());
        } else if (last.isPresent() && (clip.wasPressed() || ui.input().take(Action.CLIP))) {
            form.focusOn(0);
            clips.accept(Reel.ofTurn(session.recording(), last.get()));
        }
        form.end(ui);
        ui.canvas().setOpacity(1);
        if (age > inputDelaySeconds
                && (begin.wasPressed()
                        || (last.isEmpty() && ui.input().take(Action.FIRE))
                        || (player.seat() != PlayerKind.HUMAN && age > BOT_SECONDS))) {
            ui.input().ignoreHeld();
            session.submit(new Command.Begin());
            return false;
        }
        return true;
    }

    /** Each pilot is told the arena's name and idea before their first turn. */
    private Optional<Element> arena(Ui ui) {
        Setup setup = session.match().setup();
        return setup.mode()
                .arena()
                .filter(arena -> session.match().keyframe().turn() <= 2)
                .map(arena -> Layout.column(2)
                        .padding(14, 8)
                        .background(box -> ui.canvas().fill(box, 8, Palette.WELL))
                        .add(Text.heading(ui, TextSanitiser.oneLine(arena.name()))
                                .colour(Palette.STAR)
                                .centred())
                        .add(Text.body(ui, ArenaText.idea(arena, setup.rules()))
                                .centred()
                                .wrapped()));
    }
}
