package darkstar.core.trial;

import static java.util.Objects.requireNonNullElse;

import darkstar.core.content.Trial;
import darkstar.core.content.TrialStep;
import darkstar.core.content.Weapon;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.match.Refusal;
import darkstar.core.match.Setup;
import darkstar.core.state.Side;
import darkstar.core.state.StarRelativeAim;
import darkstar.danmaku.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a solution's steps into commands, and an attempt's commands into steps. Aims are as the HUD gives them, so they depend on where the ship is. */
public final class TrialSolution {
    private TrialSolution() {}

    /**
     * Plays steps in a fresh attempt, until they or the attempt end. A step that is refused is passed over.
     *
     * @param submit {@link Match#submit}, or a recorder's wrapper of it
     */
    public static void play(List<TrialStep> steps, Match attempt, Consumer<Command> submit) {
        submit.accept(new Command.Begin());
        for (TrialStep step : steps) {
            submit.accept(command(step, attempt));
            while (attempt.isBusy()) {
                attempt.step();
            }
        }
    }

    /** What a trial's own solution scores. */
    public static TrialScore score(Trial trial, Setup setup) {
        Match attempt = new Match(setup);
        play(trial.solution(), attempt, attempt::submit);
        return TrialScore.of(trial, attempt);
    }

    /** The first of a trial's own steps that is refused before the attempt ends, with the reason. */
    static Optional<String> firstRefusal(Trial trial, Setup setup) {
        Match attempt = new Match(setup);
        attempt.play(new Command.Begin());
        for (int i = 0; i < trial.solution().size() && attempt.phase() != Phase.OVER; i++) {
            TrialStep step = trial.solution().get(i);
            Command command = command(step, attempt);
            Optional<Refusal> refusal = attempt.check(command);
            if (refusal.isPresent()) {
                return Optional.of("step " + (i + 1) + ", \"" + step + "\", is refused: "
                        + refusal.get().reason());
            }
            attempt.play(command);
        }
        return Optional.empty();
    }

    /** The steps that give the same commands. */
    public static List<TrialStep> of(List<Command> commands, Setup setup) {
        Match attempt = new Match(setup);
        List<TrialStep> steps = new ArrayList<>();
        for (Command command : commands) {
            step(command, attempt.pilot(Side.P1).position()).ifPresent(steps::add);
            attempt.play(command);
        }
        return List.copyOf(steps);
    }

    private static Command command(TrialStep step, Match attempt) {
        List<Float> numbers = step.numbers();
        return switch (step.verb()) {
            case FIRE ->
                new Command.Fire(
                        new StarRelativeAim(numbers.get(0), numbers.get(1), numbers.get(2))
                                .from(
                                        attempt.pilot(Side.P1).position(),
                                        attempt.setup().rules().shell()),
                        null,
                        weapon(step.weapon(), attempt));
            case COAST -> new Command.Coast(step.ticks());
            case PRESS -> new Command.Press();
            case WAIT -> new Command.Wait(step.ticks());
            case FLY -> new Command.Fly(new Vec3(numbers.get(0), numbers.get(1), numbers.get(2)), step.ticks());
        };
    }

    /** A pack's own weapon may be named without its prefix. */
    private static @Nullable String weapon(String name, Match attempt) {
        return name.isEmpty()
                ? null
                : attempt.setup().mode().weapons().stream()
                        .map(Weapon::id)
                        .filter(id -> id.endsWith("/" + name))
                        .findFirst()
                        .orElse(name);
    }

    private static Optional<TrialStep> step(Command command, Vec3 gun) {
        if (command instanceof Command.Fire fire) {
            StarRelativeAim aim = StarRelativeAim.of(fire.aim(), gun);
            List<Float> figures = Stream.of(aim.right(), aim.up(), aim.power())
                    .map(figure -> Math.round(1000 * figure) / 1000f)
                    .toList();
            return Optional.of(new TrialStep(TrialStep.Verb.FIRE, figures, requireNonNullElse(fire.weapon(), "")));
        } else if (command instanceof Command.Fly fly) {
            return Optional.of(TrialStep.of(
                    TrialStep.Verb.FLY,
                    fly.thrust().x(),
                    fly.thrust().y(),
                    fly.thrust().z(),
                    (float) fly.ticks()));
        } else if (command instanceof Command.Wait wait) {
            return Optional.of(TrialStep.of(TrialStep.Verb.WAIT, (float) wait.ticks()));
        } else if (command instanceof Command.Coast coast) {
            return Optional.of(TrialStep.of(TrialStep.Verb.COAST, (float) coast.ticks()));
        }
        return command instanceof Command.Press ? Optional.of(TrialStep.of(TrialStep.Verb.PRESS)) : Optional.empty();
    }
}
