package darkstar.client.play;

import darkstar.client.hud.ArenaText;
import darkstar.client.hud.PulseCountdown;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.MunitionDisplay;
import darkstar.core.content.Barrage;
import darkstar.core.match.Draft;
import darkstar.core.match.Match;
import darkstar.core.rules.Rules;
import darkstar.core.save.RecordedTurn;
import darkstar.core.save.Recording;
import darkstar.core.save.Session;
import darkstar.core.state.ArenaLayout;
import darkstar.core.state.ArmedCarrier;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Rock;
import darkstar.core.state.TurnRecap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The sentences of the hand-over card: what has just happened to the next pilot, and what is coming. */
final class HandOverNews {
    private final Recording recording;
    private final Match match;
    private final Keyframe frame;
    private final Rules rules;
    private final String rival;
    private final List<String> lines = new ArrayList<>();

    private HandOverNews(Session session, String rival) {
        this.rival = rival;
        recording = session.recording();
        match = session.match();
        frame = match.keyframe();
        rules = match.setup().rules();
    }

    static List<String> lines(Session session, String rival) {
        HandOverNews news = new HandOverNews(session, rival);
        if (news.frame.turn() == 1) {
            news.addOpening();
        } else {
            news.addParagraph(news::addRivalsTurn);
        }
        news.addAutomaticDraft();
        news.addParagraph(news::addPulse, news::addSupplies);
        news.addParagraph(news::addWhatIsComing);
        return news.lines;
    }

    /** The turn that has just ended, if the recording holds it. */
    static Optional<RecordedTurn> lastTurn(Recording recording, Keyframe next) {
        List<RecordedTurn> turns = recording.finished();
        return turns.isEmpty()
                ? Optional.empty()
                : Optional.of(turns.get(turns.size() - 1)).filter(turn -> turn.number() + 1 == next.turn());
    }

    /** Joins the sentences that some parts add into one line, if there are any. */
    private void addParagraph(Runnable... parts) {
        int first = lines.size();
        Stream.of(parts).forEach(Runnable::run);
        List<String> sentences = lines.subList(first, lines.size());
        String paragraph = String.join(" ", sentences);
        sentences.clear();
        if (!paragraph.isEmpty()) {
            lines.add(paragraph);
        }
    }

    private void addOpening() {
        if (rules.match().bestOf() > 1) {
            lines.add("Match " + (recording.header().series().played() + 1) + " of "
                    + rules.match().bestOf() + ". " + ResultText.score(recording) + ".");
        }
        lines.add("Shoot " + rival + " down before the star implodes.");
        lines.add("You go first, with " + EnglishText.count(match.shotsLeft(), "shot")
                + (rules.turn().timer() > 0
                        ? ". A turn lasts " + rules.turn().timer() + " seconds."
                        : ". Time moves only when you do."));
    }

    private void addRivalsTurn() {
        TurnRecap recap = frame.recap();
        String shells = EnglishText.count(recap.shots(), "shell");
        long blasts = before().map(start -> volatileRocks(start) - volatileRocks(frame))
                .orElse(0L);
        // The recap has one figure for the harm of shells and blasts together.
        boolean blastsCount = recap.damage() > 0 && (blasts > 0 || recap.hits() == 0);
        Optional<TurnActionLog> deeds = lastTurn(recording, frame).map(turn -> new TurnActionLog(match.setup(), turn));
        String weapons = deeds.map(TurnActionLog::weaponsFired).orElse("");
        if (!weapons.isEmpty()) {
            // A weapon's blast can hurt with no hit, and a shield can take a hit with no hurt.
            int lost = deeds.orElseThrow().damageDealt();
            lines.add(rival + " fired " + weapons
                    + (lost > 0 ? ", and took " + lost + " of your hull." : ", and took none of your hull."));
            blastsCount = false;
        } else if (recap.hits() > 0) {
            lines.add(rival + " hit you with " + recap.hits() + " of " + shells
                    + (blastsCount || recap.damage() == 0 ? "." : ", for " + recap.damage() + " hull."));
        } else if (recap.shots() > 0) {
            lines.add(rival + " fired " + shells + ", and none hit you.");
        } else if (!frame.pilot(match.active()).carriers().isEmpty()) {
            lines.add(rival + " planted a barrage beside you.");
        } else if (!blastsCount) {
            lines.add(rival + " did you no harm.");
        }
        if (blastsCount) {
            lines.add((blasts > 0 ? EnglishText.count(blasts, "volatile rock") : "Volatile rocks") + " blew up"
                    + (recap.hits() > 0 ? ". In all you lost " : ", and took ") + recap.damage() + " hull.");
        }
        deeds.ifPresent(done -> lines.addAll(done.sentences()));
        if (frame.turn() == 2 && rules.turn().secondScrap() > 0) {
            lines.add("For going second, you have " + rules.turn().secondScrap() + " more scrap to spend.");
        }
    }

    /** The game makes its picks as the first turn begins, so for that turn's card they are worked out ahead. */
    private void addAutomaticDraft() {
        if (frame.turn() > 2 || !rules.weapon().autoDraft() || rules.weapon().draft() == 0) {
            return;
        }
        List<String> names = new ArrayList<>();
        for (Draft draft = Draft.of(match.setup()); !draft.isOver(); draft = draft.after(draft.suggestion())) {
            if (draft.picker() == match.active()) {
                names.add(MunitionDisplay.name(draft.pool().get(draft.suggestion())));
            }
        }
        if (!names.isEmpty()) {
            lines.add("Drafted for you: " + EnglishText.list(names) + ".");
        }
    }

    /** Both pilots are told what a pulse has brought, each before their first turn after it. */
    private void addSupplies() {
        if (frame.star().pulses() == 0 || frame.star().quietTurns() > 1) {
            return;
        }
        match.field()
                .crate()
                .flatMap(crate -> match.setup().weapon(crate.weapon()))
                .ifPresent(weapon ->
                        lines.add("A crate holds " + MunitionDisplay.name(weapon) + ", for whoever reaches it first."));
        if (rules.weapon().stock() > 0) {
            lines.add("The shop has new stock.");
        }
    }

    private void addPulse() {
        TurnRecap recap = frame.recap();
        if (recap.pulse() == TurnRecap.Pulse.NONE) {
            // The pilot who went before the pulse has not seen a card since.
            if (frame.layout() != null
                    && frame.star().pulses() > 0
                    && frame.star().quietTurns() == 1) {
                lines.add("The layout is new since your last turn.");
            }
            return;
        }
        if (recap.pulse() == TurnRecap.Pulse.SHOT) {
            lines.add("Their last shot hit the star, and set off a pulse.");
        }
        String loss = recap.pulseDamage() > 0 ? " took " + recap.pulseDamage() + " hull," : "";
        lines.add("The pulse" + loss + (rules.star().pulseRefuels() ? " filled your tank and" : "")
                + " moved everything.");
        ArenaLayout layout = frame.layout();
        if (layout != null) {
            lines.add("The layout is new, so find a new route."
                    + (layout.wind().length() > 0 ? " The wind has turned." : ""));
            before().ifPresent(start -> addSwallowed(start, layout));
        }
    }

    private void addSwallowed(Keyframe start, ArenaLayout layout) {
        List<String> names = start.bodies().stream()
                .filter(body -> layout.swallowed().contains(body.plan()))
                .map(body -> ArenaText.called(body, match.setup()))
                .distinct()
                .toList();
        if (!names.isEmpty()) {
            lines.add("The star swallowed " + String.join(" and ", names) + ".");
        }
    }

    private void addWhatIsComing() {
        Optional<Barrage> flare = match.setup().flare(frame);
        flare.ifPresent(coming -> lines.add("The star flares with " + coming.name() + ". " + coming.about()));
        for (ArmedCarrier carrier : frame.pilot(match.active()).carriers()) {
            Barrage barrage = match.setup().barrage(carrier.barrage()).orElseThrow();
            lines.add((flare.isPresent() ? "Then dodge " : "Dodge ") + barrage.name() + ". " + barrage.about());
        }
        if (frame.star().quietTurns() + 1 == rules.star().pulseEvery()) {
            lines.add(PulseCountdown.nextPulse(rules.star(), frame.star()) + ".");
        }
    }

    private Optional<Keyframe> before() {
        return lastTurn(recording, frame).map(RecordedTurn::start);
    }

    private static long volatileRocks(Keyframe keyframe) {
        return keyframe.rocks().stream().filter(Rock::explosive).count();
    }
}
