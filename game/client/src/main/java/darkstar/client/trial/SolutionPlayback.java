package darkstar.client.trial;

import darkstar.client.hud.LoadedMunition;
import darkstar.client.play.TurnCommandSource;
import darkstar.client.ui.Ui;
import darkstar.core.content.TrialStep;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.state.Aim;
import darkstar.core.state.Side;
import darkstar.core.trial.TrialSolution;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Gives the commands of a recorded solution, and holds each aim still for long enough to be read. */
final class SolutionPlayback implements TurnCommandSource {
    private static final float SECONDS_ON_AN_AIM = 1.8f;

    private final Deque<Command> commands = new ArrayDeque<>();
    private final Match match;
    private final LoadedMunition choice;
    private Aim aim;
    private float secondsAiming;

    SolutionPlayback(List<TrialStep> steps, Match match) {
        this.match = match;
        Match rehearsal = new Match(match.setup());
        TrialSolution.play(steps, rehearsal, command -> {
            if (rehearsal.submit(command).isEmpty() && !(command instanceof Command.Begin)) {
                commands.add(command);
            }
        });
        aim = match.pilot(Side.P1).aim();
        choice = new LoadedMunition(match);
    }

    @Override
    public void update(Ui ui) {
        if (!match.isBusy() && commands.peek() instanceof Command.Fire shot) {
            aim = shot.aim();
            choice.follow(shot);
            secondsAiming += ui.seconds();
        }
    }

    @Override
    public Optional<Command> nextTick() {
        if (commands.peek() instanceof Command.Fire && secondsAiming < SECONDS_ON_AN_AIM) {
            return Optional.empty();
        }
        secondsAiming = 0;
        return Optional.ofNullable(commands.poll());
    }

    @Override
    public Aim aim() {
        return aim;
    }

    @Override
    public LoadedMunition choice() {
        return choice;
    }
}
