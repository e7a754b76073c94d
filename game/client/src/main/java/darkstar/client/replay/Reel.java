package darkstar.client.replay;

import darkstar.client.scene.Scene;
import darkstar.core.highlight.MatchMoments;
import darkstar.core.highlight.Moment;
import darkstar.core.save.RecordedTurn;
import darkstar.core.save.Recording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Highlights, one after another, with their own cameras and slow motion. */
public record Reel(Recording recording, List<Moment> moments) implements Footage {
    private static final float LONGEST_SECONDS = 23;

    /** As many of the best highlights as fit in about twenty seconds, in the order of play. */
    public static Reel of(Recording recording, List<Moment> bestFirst) {
        List<Moment> chosen = new ArrayList<>();
        float seconds = 0;
        for (Moment moment : bestFirst) {
            if (seconds + MomentPacing.seconds(moment) <= LONGEST_SECONDS) {
                seconds += MomentPacing.seconds(moment);
                chosen.add(moment);
            }
        }
        chosen.sort(Comparator.comparingInt(Moment::turn).thenComparingInt(Moment::peakTick));
        return new Reel(recording, List.copyOf(chosen));
    }

    /** One turn's highlights, or the whole turn if it has none. */
    public static Footage ofTurn(Recording recording, RecordedTurn turn) {
        Recording alone =
                new Recording(recording.header(), List.of(turn), new RecordedTurn(turn.start(), List.of(), null));
        Reel reel = of(recording, new MatchMoments(alone).complete().highlights());
        return reel.moments.isEmpty() ? ReplayFootage.ofTurn(recording, turn) : reel;
    }

    @Override
    public String title() {
        return recording.header().title()
                + (moments.size() == 1 ? ", turn " + moments.get(0).turn() : ", highlights");
    }

    /** It must have a moment. */
    @Override
    public ReelPlayer start(Scene scene) {
        return new ReelPlayer(scene, this);
    }
}
