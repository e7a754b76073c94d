package darkstar.core.trial;

import darkstar.core.content.Trial;
import darkstar.core.match.Match;
import darkstar.core.state.Outcome;
import darkstar.core.state.Pilot;
import darkstar.core.state.Side;

/**
 * How an attempt stands.
 *
 * @param fuel the fuel used, rounded up
 * @param stars none unless it is solved; then one, and one more each for keeping to the par of shots and of fuel
 */
public record TrialScore(int shots, int fuel, int stars) {
    public static final int MOST_STARS = 3;

    public static TrialScore of(Trial trial, Match attempt) {
        Pilot pilot = attempt.pilot(Side.P1);
        Trial.Limits limits = trial.limits();
        int shots = pilot.tally().shots();
        int fuel = (int) Math.ceil(limits.fuel() - pilot.fuel() - 1e-3f);
        Outcome outcome = attempt.keyframe().outcome();
        boolean solved = outcome != null && outcome.winner() == Side.P1;
        return new TrialScore(
                shots, fuel, solved ? 1 + (shots <= limits.par() ? 1 : 0) + (fuel <= limits.parFuel() ? 1 : 0) : 0);
    }

    public boolean isSolved() {
        return stars > 0;
    }
}
