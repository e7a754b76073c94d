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
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The summary of one match.
 *
 * @param comeback whether the winner was behind on hull after the halfway turn
 * @param damage hull lost by both ships, by cause
 * @param purchases the upgrade names and barrage ids that each side bought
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
        List<List<String>> purchases) {

    /** Lets two bots play a match out. {@code submit} is {@link Match#submit}, or a recorder's wrapper of it. */
    public static MatchReport of(List<Bot> bots, Match match, Function<Command, Optional<Refusal>> submit) {
        SortedMap<String, Integer> damage = new TreeMap<>();
        List<List<String>> purchases = Side.both(side -> new ArrayList<>());
        List<Integer> leads = new ArrayList<>();
        match.listen(event -> {
            if (event instanceof Event.Damaged hit) {
                damage.merge(cause(hit.harm()), hit.hull(), Integer::sum);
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
                purchases);
    }

    private static String cause(Event.Harm harm) {
        return harm == Event.Harm.BULLET ? "barrage" : harm.name().toLowerCase(Locale.ROOT);
    }

    private static int hulls(Keyframe frame) {
        return frame.pilots().stream().mapToInt(Pilot::hull).sum();
    }
}
