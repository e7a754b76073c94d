package darkstar.core.trial;

import darkstar.core.state.Rock;
import darkstar.core.turn.TurnWorld;
import darkstar.core.turn.WorldFieldView;
import java.util.List;

/** The field of a trial, which adds its targets. */
final class TrialView extends WorldFieldView {
    private final List<Integer> serials;

    TrialView(TurnWorld entities, List<Integer> serials) {
        super(entities);
        this.serials = serials;
    }

    @Override
    public List<Rock> targets() {
        return rocks().stream().filter(rock -> serials.contains(rock.serial())).toList();
    }
}
