package darkstar.core.trial;

import static java.util.Objects.requireNonNull;

import darkstar.core.content.ArenaPlan;
import darkstar.core.content.Weapon;
import darkstar.core.match.Event;
import darkstar.core.match.Mode;
import darkstar.core.match.Setup;
import darkstar.core.match.Turn;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Side;
import darkstar.core.turn.TurnWorld;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * An attempt at a trial. Its opening is the setup's authored start.
 *
 * @param looks names and colours the bodies and the sky
 * @param targets the serial numbers of the rocks to break
 */
public record TrialMode(ArenaPlan looks, List<Weapon> weapons, List<Integer> targets) implements Mode {
    @Override
    public Keyframe opening(Setup setup) {
        return requireNonNull(setup.start(), "A trial's start is authored");
    }

    @Override
    public Turn startTurn(Setup setup, Keyframe start, Consumer<Event> events) {
        return new TrialTurn(new TurnWorld(setup, start, List.of(Side.P1), events), targets);
    }

    @Override
    public Optional<ArenaPlan> arena() {
        return Optional.of(looks);
    }

    @Override
    public Side firstInRematch(Side first) {
        return first;
    }

    @Override
    public boolean allows(Keyframe keyframe) {
        return keyframe.run() == null && keyframe.active() == Side.P1;
    }

    @Override
    public String title(List<String> names) {
        return looks.name();
    }
}
