package darkstar.core.balance;

import static java.util.Objects.requireNonNull;

import darkstar.core.bot.Bot;
import darkstar.core.content.ArenaPlan;
import darkstar.core.match.Command;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.match.Refusal;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Pilot;
import darkstar.core.state.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The summary of one match.
 *
 * @param comeback whether the winner was behind on hull after the halfway turn
 * @param damage hull lost by both ships, by cause
 * @param purchases the upgrade names, and barrage and weapon ids, that each side bought
 * @param fired how often each weapon was fired, by id
 * @param hits shots that hurt the rival
 * @param trickHits those of them that earned a trick's name
 */
public record MatchReport(
        long seed,
        String arena,
        Side first,
        @Nullable Side winner,
        int turns,
        int pulses,
        int ticks,
        String hash,
        boolean comeback,
        SortedMap<String, Integer> damage,
        List<List<String>> purchases,
        SortedMap<String, Integer> fired,
        int hits,
        int trickHits) {

    /** Lets two bots play a match out. {@code submit} is {@link Match#submit}, or a recorder's wrapper of it. */
    public static MatchReport of(List<Bot> bots, Match match, Function<Command, Optional<Refusal>> submit) {
        SortedMap<String, Integer> damage = new TreeMap<>();
        List<List<String>> purchases = Side.both(side -> new ArrayList<>());
        List<Integer> leads = new ArrayList<>();
        SortedMap<String, Integer> fired = new TreeMap<>();
        SortedSet<Integer> trickShots = new TreeSet<>();
        match.listen(event -> {
            if (event instanceof Event.Damaged hit) {
                damage.merge(cause(hit.harm()), hit.hull(), Integer::sum);
            } else if (event instanceof Event.Fired shot && shot.weapon() != null) {
                fired.merge(shot.weapon().id(), 1, Integer::sum);
            } else if (event instanceof Event.TrickShot trick) {
                // The shot's number and side, so that one which splits counts once.
                trickShots.add(2 * match.pilot(trick.side()).tally().shots()
                        + trick.side().index());
            } else if (event instanceof Event.Bought bought) {
                bought.side().of(purchases).add(bought.item());
            } else if (event instanceof Event.TurnEnded turn) {
                damage.merge("pulse", hulls(turn.left()) - hulls(turn.next()), Integer::sum);
                leads.add(turn.next().pilot(Side.P1).hull()
                        - turn.next().pilot(Side.P2).hull());
            }
        });
        Bot.playOut(bots, match, submit);
        Keyframe last = match.keyframe();
        Side winner = requireNonNull(last.outcome()).winner();
        int halfwayLead = leads.get((leads.size() - 1) / 2);
        return new MatchReport(
                match.setup().seed(),
                match.setup().mode().arena().map(ArenaPlan::id).orElse(ArenaPlan.CLASSIC),
                match.setup().first(),
                winner,
                last.turn() - 1,
                last.star().pulses(),
                last.ticks(),
                last.hash(),
                winner == Side.P1 ? halfwayLead < 0 : winner == Side.P2 && halfwayLead > 0,
                damage,
                purchases,
                fired,
                last.pilots().stream().mapToInt(pilot -> pilot.tally().hits()).sum(),
                trickShots.size());
    }

    private static String cause(Event.Harm harm) {
        return harm == Event.Harm.BULLET ? "barrage" : harm.name().toLowerCase(Locale.ROOT);
    }

    private static int hulls(Keyframe frame) {
        return frame.pilots().stream().mapToInt(Pilot::hull).sum();
    }
}
