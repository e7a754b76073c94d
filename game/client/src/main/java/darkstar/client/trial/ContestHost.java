package darkstar.client.trial;

import darkstar.client.play.ScreenContext;
import darkstar.core.bot.Player;
import darkstar.core.content.Trial;
import darkstar.core.trial.TrialScore;
import java.util.List;
import org.tinylog.Logger;

/**
 * Two people take turns at a face, with one attempt each at every trial, and the fewest shots wins. Whoever goes second
 * has watched the other, so they swap at each trial.
 */
final class ContestHost implements TrialHost {
    private final ScreenContext context;
    private final TrialFace face;
    private final List<Player> players;
    private final int[] shots = new int[2];
    private int attempts;
    private boolean decided;

    ContestHost(ScreenContext context, TrialFace face, List<Player> players) {
        this.context = context;
        this.face = face;
        this.players = players;
    }

    @Override
    public Trial trial() {
        return face.trials().get(attempts / 2);
    }

    @Override
    public Player pilot() {
        return players.get(seatAt(attempts));
    }

    @Override
    public String caption() {
        return face.caption(attempts / 2);
    }

    @Override
    public boolean isContest() {
        return true;
    }

    @Override
    public boolean isDecided() {
        return decided;
    }

    @Override
    public String status() {
        return players.get(0).name() + " " + shots[0] + ", " + players.get(1).name() + " " + shots[1];
    }

    /** A failure costs one more than all the trial's shots. */
    @Override
    public Verdict finish(Attempt attempt) {
        TrialScore score = attempt.score();
        int cost = score.isSolved() ? score.shots() : trial().limits().shots() + 1;
        shots[seatAt(attempts)] += cost;
        String standing = (score.isSolved() ? "" : "That counts as " + cost + ". ") + status() + ".";
        decided = attempts + 1 == 2 * face.trials().size();
        if (decided) {
            String winner = shots[0] == shots[1]
                    ? "A tie"
                    : players.get(shots[0] < shots[1] ? 0 : 1).name() + " wins";
            Logger.info("Contest over: {} {}", standing, winner);
            return new Verdict(winner, standing, "To the cube", context.screens()::back);
        }
        return new Verdict(
                standing + " Next is " + players.get(seatAt(attempts + 1)).name() + ".", "Go on", () -> {
                    attempts++;
                    context.screens().replace(new TrialScreen(context, this));
                });
    }

    private static int seatAt(int attempt) {
        return (attempt + 1) / 2 % 2;
    }
}
