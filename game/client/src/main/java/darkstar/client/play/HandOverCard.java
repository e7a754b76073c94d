package darkstar.client.play;

import darkstar.client.hud.PulseCountdown;
import darkstar.client.input.Action;
import darkstar.client.scene.display.LiveryColours;
import darkstar.client.ui.Button;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Form;
import darkstar.client.ui.Panel;
import darkstar.client.ui.Panels;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.Barrage;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.rules.Rules;
import darkstar.core.save.RecordedTurn;
import darkstar.core.save.Session;
import darkstar.core.state.ArmedCarrier;
import darkstar.core.state.Keyframe;
import darkstar.core.state.TurnRecap;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.motion.Ease;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.tinylog.Logger;

/** Names the next pilot, says what has just happened to them, and waits for their key. */
final class HandOverCard implements Panel {
    /** A second press of the key that ended the last turn must not begin this one. */
    private static final float INPUT_DELAY_SECONDS = 0.4f;

    /** The delay is longer when the timer ended the last turn, since that pilot may still be pressing keys. */
    private static final float TIMED_OUT_INPUT_DELAY_SECONDS = 1.5f;

    private static final float BOT_SECONDS = 1.6f;
    private static final float WIDTH = 720;
    private static final float BUTTON_WIDTH = 276;

    private final Session session;
    private final Consumer<RecordedTurn> replay;
    private final int colour;
    private final Form form;
    private final float inputDelaySeconds;
    private float age;

    HandOverCard(Session session, Consumer<RecordedTurn> replay, boolean timeRanOut) {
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
        List<String> news = news(ui.canvas()
                .fit(
                        session.match()
                                .active()
                                .rival()
                                .of(session.header().players())
                                .name(),
                        ui.type().body(),
                        190));
        Player player = session.activePlayer();
        Layout lines = Layout.column(5);
        news.forEach(line -> lines.add(Text.body(ui, line).centred()));
        Button begin = Button.showingKey(ui, form, "Begin", Action.CONFIRM);
        Button watch = Button.showingKey(ui, form, "Replay their turn", Action.REPLAY);
        Optional<RecordedTurn> last = lastTurn();
        Layout buttons = Layout.row(12).add(BUTTON_WIDTH, begin).addIf(last.isPresent(), watch.withWidth(BUTTON_WIDTH));
        Element card = Panels.around(
                        ui,
                        colour,
                        Layout.column(12)
                                .add(NamedTitle.of(ui, player.name(), "’s turn", colour))
                                .add(lines)
                                .space(0)
                                .add(buttons.aligned(Anchor.CENTRE)))
                .withWidth(WIDTH);
        Box place = card.placeIn(ui.bounds().inset(24), Anchor.BOTTOM);
        float slide = 30 * (1 - Ease.CUBIC.out().at(age / INPUT_DELAY_SECONDS));
        ui.canvas().setOpacity(Math.min(1, age / INPUT_DELAY_SECONDS));
        card.draw(place.row(slide, place.height()));
        if (last.isPresent() && (watch.wasPressed() || ui.input().take(Action.REPLAY))) {
            form.focusOn(0);
            replay.accept(last.get());
        }
        form.end(ui);
        ui.canvas().setOpacity(1);
        if (age > inputDelaySeconds
                && (begin.wasPressed() || (player.seat() != PlayerKind.HUMAN && age > BOT_SECONDS))) {
            ui.input().ignoreHeld();
            session.submit(new Command.Begin());
            return false;
        }
        return true;
    }

    private Optional<RecordedTurn> lastTurn() {
        List<RecordedTurn> turns = session.recording().finished();
        return turns.isEmpty()
                ? Optional.empty()
                : Optional.of(turns.get(turns.size() - 1))
                        .filter(turn ->
                                turn.number() + 1 == session.match().keyframe().turn());
    }

    private List<String> news(String rival) {
        Match match = session.match();
        Keyframe frame = match.keyframe();
        Rules rules = match.setup().rules();
        TurnRecap recap = frame.recap();

        List<String> lines = new ArrayList<>();
        if (frame.turn() == 1) {
            if (rules.match().bestOf() > 1) {
                lines.add("Match " + (session.header().series().played() + 1) + " of "
                        + rules.match().bestOf() + ". " + ResultText.score(session.recording()) + ".");
            }
            lines.add("Shoot " + rival + " down before the star implodes.");
            lines.add("You go first, with " + EnglishText.count(match.shotsLeft(), "shot")
                    + (rules.turn().timer() > 0
                            ? ". A turn lasts " + rules.turn().timer() + " seconds."
                            : ". Time moves only when you do."));
        } else if (recap.hits() > 0) {
            lines.add(rival + " hit you with " + recap.hits() + " of " + EnglishText.count(recap.shots(), "shell")
                    + ", for " + recap.damage() + " hull.");
        } else if (recap.shots() > 0) {
            lines.add(rival + " fired " + EnglishText.count(recap.shots(), "shell") + ", and none hit you.");
        } else {
            boolean planted = !frame.pilot(match.active()).carriers().isEmpty();
            lines.add(rival + (planted ? " planted a barrage beside you." : " did you no harm."));
        }
        if (frame.turn() == 2 && rules.turn().secondScrap() > 0) {
            lines.add("For going second, you have " + rules.turn().secondScrap() + " more scrap to spend.");
        }
        if (recap.pulse() == TurnRecap.Pulse.SHOT) {
            lines.add("Their last shot fell into the star, and set off a pulse.");
        }
        if (recap.pulse() != TurnRecap.Pulse.NONE) {
            String loss = recap.pulseDamage() > 0 ? " took " + recap.pulseDamage() + " hull," : "";
            lines.add("The pulse" + loss + (rules.star().pulseRefuels() ? " filled your tank and" : "")
                    + " moved everything.");
        }
        Optional<Barrage> flare = match.setup().flare(frame);
        flare.ifPresent(coming -> lines.add("The star flares with " + coming.name() + ". " + coming.about()));
        for (ArmedCarrier carrier : frame.pilot(match.active()).carriers()) {
            Barrage barrage = match.setup().barrage(carrier.barrage()).orElseThrow();
            lines.add((flare.isPresent() ? "Then dodge " : "Dodge ") + barrage.name() + ". " + barrage.about());
        }
        if (frame.star().quietTurns() + 1 == rules.star().pulseEvery()) {
            lines.add(PulseCountdown.nextPulse(rules.star(), frame.star()) + ".");
        }
        return lines;
    }
}
