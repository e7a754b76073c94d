package darkstar.client.play;

import darkstar.core.bot.Bot;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.save.Playback;
import darkstar.core.save.RecordedTurn;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Works out the rest of a bot's turn on a thread of its own. It plays a private copy of the match, which goes just as the
 * real one will, so the two threads share nothing but the commands.
 */
final class BackgroundBotPlanner {
    private final Queue<Command> decided = new ConcurrentLinkedQueue<>();
    private final CompletableFuture<Void> thinking;

    BackgroundBotPlanner(Bot bot, Setup setup, RecordedTurn soFar) {
        thinking = CompletableFuture.runAsync(() -> think(bot, setup, soFar));
    }

    /**
     * The bot's next command, or empty while it is still thinking. A bot's failure is thrown here, on the caller's
     * thread.
     */
    Optional<Command> next() {
        if (thinking.isCompletedExceptionally()) {
            thinking.join();
        }
        return Optional.ofNullable(decided.poll());
    }

    private void think(Bot bot, Setup setup, RecordedTurn soFar) {
        Playback past = new Playback(setup, soFar);
        past.runTo(Integer.MAX_VALUE);
        Match copy = past.match();
        while (copy.keyframe().turn() == soFar.number()) {
            Command command = bot.decide(copy);
            copy.play(command).ifPresent(refusal -> {
                throw new IllegalStateException("A bot's command was refused: " + refusal.reason());
            });
            decided.add(command);
        }
    }
}
