package darkstar.core.save;

import darkstar.core.match.Event;
import darkstar.core.match.Setup;
import darkstar.core.state.Side;
import java.util.ArrayList;
import java.util.List;

/**
 * What playing a recorded turn through shows.
 *
 * @param lastShotTick when its last shot was fired, or 0
 * @param differs whether it came out differently from the record
 */
public record TurnSummary(int ticks, List<Hit> hits, int lastShotTick, boolean differs) {
    public record Hit(int tick, Side victim, Event.Harm harm) {}

    public static TurnSummary of(Setup setup, RecordedTurn turn) {
        Playback playback = new Playback(setup, turn);
        List<Hit> hits = new ArrayList<>();
        List<Integer> shots = new ArrayList<>(List.of(0));
        playback.match().listen(event -> {
            if (event instanceof Event.Damaged damaged) {
                hits.add(new Hit(playback.tick(), damaged.side(), damaged.harm()));
            } else if (event instanceof Event.Fired) {
                shots.add(playback.tick());
            }
        });
        playback.runTo(Integer.MAX_VALUE);
        return new TurnSummary(
                playback.tick(),
                List.copyOf(hits),
                shots.get(shots.size() - 1),
                playback.difference().isPresent());
    }
}
