package darkstar.core.match;

import darkstar.core.content.Weapon;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Pilot;
import darkstar.core.state.Side;
import darkstar.ecs.World;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One pilot's turn, as a {@link Mode} plays it. Only its {@link Match} drives it. */
public interface Turn {
    /** The turn's entities. Whoever starts a turn may add to them, and its systems take them up by their components. */
    World world();

    /** Why the active pilot may not give a command while acting, or null if they may. */
    @Nullable
    Refusal judge(Command command, Pilot active);

    /** Starts a legal command. */
    void obey(Command command);

    /** Runs each system once. */
    void tick();

    /** Whether the last command has ticks left to run. */
    boolean isBusy();

    boolean isDone();

    /** The world as it stands, without what is in flight. */
    Keyframe snapshot();

    /** The keyframe that follows, with the outcome if there is one, given the {@link #snapshot} of the turn's end. */
    Keyframe next(Keyframe left);

    Phase phase();

    /** Ticks completed in this turn. */
    int ticks();

    Pilot pilot(Side side);

    ShipStats loadout(Side side);

    int shotsLeft();

    List<Weapon> weapons();

    default Optional<Draft> draft() {
        return Optional.empty();
    }

    boolean awaitsPress();

    FieldView field();
}
