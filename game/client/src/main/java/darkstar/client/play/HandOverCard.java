package darkstar.client.play;

import darkstar.client.hud.PulseCountdown;
import darkstar.client.input.Action;
import darkstar.client.scene.display.LiveryColours;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Form;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Panel;
import darkstar.client.ui.Ui;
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
import darkstar.render3d.canvas.Align;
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
    private static final float DEAF_SECONDS = 0.4f;

    /** Nor must one that came just too late for the timer. */
    private static final float TIMED_DEAF_SECONDS = 1.5f;

    private static final float BOT_SECONDS = 1.6f;
    private static final float LINE = 25;

    private final Session session;
    private final Consumer<RecordedTurn> replay;
    private final int colour;
    private final Form form;
    private final float deafSeconds;
    private float age;

    HandOverCard(Session session, Consumer<RecordedTurn> replay, boolean timeRanOut) {
        deafSeconds = timeRanOut ? TIMED_DEAF_SECONDS : DEAF_SECONDS;
        this.replay = replay;
        this.session = session;
        colour = LiveryColours.colour(session.activePlayer().livery());
        form = new Form(colour);
    }

    @Override
    public boolean show(Ui ui) {
        if (age <= deafSeconds && age + ui.seconds() > deafSeconds) {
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
        float height = 166 + LINE * news.size();
        float drop = 30 * (1 - Ease.CUBIC.out().at(age / DEAF_SECONDS));
        ui.canvas().setOpacity(Math.min(1, age / DEAF_SECONDS));
        Box room = ui.panel(
                new Box(ui.bounds().centreX() - 360, ui.bounds().bottom() - 24 - height + drop, 720, height), colour);
        Player player = session.activePlayer();
        ui.text(
                ui.canvas().fit(player.name(), ui.type().title(), room.width() - 120) + "’s turn",
                room.row(-4, 40),
                ui.type().title(),
                Align.CENTRE,
                colour);
        for (int i = 0; i < news.size(); i++) {
            ui.text(news.get(i), room.row(46 + i * LINE, LINE), ui.type().body(), Align.CENTRE, Palette.TEXT);
        }
        Box buttons = room.row(room.height() - 44, 44).column(50, 564);
        Optional<RecordedTurn> last = lastTurn();
        boolean begin = form.button(
                ui,
                buttons.column(last.isEmpty() ? 144 : 0, 276),
                "Begin  (" + ui.input().label(Action.CONFIRM) + ")");
        if (last.isPresent()
                && (form.button(
                                ui,
                                buttons.column(288, 276),
                                "Replay their turn  (" + ui.input().label(Action.REPLAY) + ")")
                        || ui.input().take(Action.REPLAY))) {
            form.focusOn(0);
            replay.accept(last.get());
        }
        form.end(ui);
        ui.canvas().setOpacity(1);
        if (age > deafSeconds && (begin || (player.seat() != PlayerKind.HUMAN && age > BOT_SECONDS))) {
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
