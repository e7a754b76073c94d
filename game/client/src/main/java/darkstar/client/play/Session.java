package darkstar.client.play;

import darkstar.core.bot.Player;
import darkstar.core.content.Json;
import darkstar.core.content.PlainText;
import darkstar.core.match.Command;
import darkstar.core.match.CommandLog;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.match.Refusal;
import darkstar.core.match.Setup;
import java.util.List;
import java.util.Optional;
import org.tinylog.Logger;

/** A match and who is playing it. Every command goes through here, so that it is written down. */
public final class Session {
    final Match match;
    final List<Player> players;

    private final CommandLog log = new CommandLog();

    public Session(Setup setup, List<Player> players) {
        this.players = players;
        match = new Match(setup);
        Logger.info(
                "Match: seed {}, {} first, rules {}",
                setup.seed(),
                setup.first(),
                PlainText.oneLine(setup.rules().name()));
        match.listen(event -> {
            if (event instanceof Event.TurnEnded turn) {
                flush();
                Logger.info(
                        "Turn {} ends with hash {}",
                        turn.left().turn(),
                        turn.next().hash());
            }
        });
    }

    Optional<Refusal> submit(Command command) {
        Optional<Refusal> refusal = match.check(command);
        if (refusal.isEmpty()) {
            // First, since the command may end the turn.
            log.add(command);
            match.submit(command);
        }
        return refusal;
    }

    /** Writes down the commands so far. */
    void flush() {
        log.drain().forEach(command -> Logger.info("Command {}", Json.write(command)));
    }

    Player activePlayer() {
        return match.active().of(players);
    }

    Session rematch() {
        return new Session(match.setup().rematch(), players);
    }
}
