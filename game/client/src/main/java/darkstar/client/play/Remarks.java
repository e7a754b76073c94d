package darkstar.client.play;

import darkstar.client.ui.EnglishText;
import darkstar.core.bot.Player;
import darkstar.core.highlight.Moment;
import darkstar.danmaku.Body;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What the game says of a feat or a blunder as it happens. An ordinary hit gets no remark, or none would be worth reading. */
final class Remarks {
    private static final float CLOSE_SHAVE = 0.25f;

    private static final Map<Moment.Kind, List<String>> SAYINGS = Map.of(
            Moment.Kind.OWN_GOAL,
                    List.of(
                            "An own goal. That is going in the log.",
                            "An own goal. The star is impressed.",
                            "An own goal. Wrong ship, %s."),
            Moment.Kind.CHAIN, List.of("One shot, and the rocks did the rest.", "%s will say that was planned."),
            Moment.Kind.NEAR_MISS, List.of("That took some paint off.", "So close, %s."),
            Moment.Kind.DODGE, List.of("A close shave, %s.", "%s felt that one go by.", "Threaded like a needle."),
            Moment.Kind.TRICK, List.of("%s is showing off.", "The scenic route, and it paid.", "One for the reel."));

    private final List<Player> players;
    private final Set<Moment.Kind> saidThisTurn = EnumSet.noneOf(Moment.Kind.class);
    private int turn;
    private int said;
    private int longestFlight;

    Remarks(List<Player> players) {
        this.players = players;
    }

    Optional<String> on(Moment moment) {
        if (moment.turn() != turn) {
            turn = moment.turn();
            saidThisTurn.clear();
        }
        int flight = moment.figures().flightTicks();
        boolean longest = flight > longestFlight;
        longestFlight = Math.max(longestFlight, flight);
        if (moment.kind() == Moment.Kind.LONG_FLIGHT && longest) {
            return Optional.of(EnglishText.tenths((float) flight / Body.TICKS_PER_SECOND)
                    + " seconds in flight, and it still found its way.");
        }
        List<String> sayings = SAYINGS.get(moment.kind());
        if (sayings == null
                || (moment.kind() == Moment.Kind.DODGE && moment.figures().gap() > CLOSE_SHAVE)
                || !saidThisTurn.add(moment.kind())) {
            return Optional.empty();
        }
        return Optional.of(sayings.get(said++ % sayings.size())
                .formatted(moment.side().of(players).name()));
    }
}
