package darkstar.core.match;

import darkstar.core.content.ArenaPlan;
import darkstar.core.content.Weapon;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Side;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A kind of match. It gives the opening, and through its turns the legal commands, the systems and the verdict. */
public interface Mode {
    /** The first keyframe of a setup that has no authored start. */
    Keyframe opening(Setup setup);

    /** Builds a turn's world from its keyframe. */
    Turn startTurn(Setup setup, Keyframe start, Consumer<Event> events);

    /** The arena that deals its layouts, if it has one. */
    default Optional<ArenaPlan> arena() {
        return Optional.empty();
    }

    /** The weapons that its pilots may come by. */
    default List<Weapon> weapons() {
        return List.of();
    }

    /** Whether each ship fires its own kind of shot. */
    default boolean usesShipGuns() {
        return false;
    }

    /** The mode of the match that follows this one. */
    default Mode forRematch() {
        return this;
    }

    /** Who plays first in a rematch, given who did in the last match. */
    Side firstInRematch(Side first);

    /**
     * Whether this mode could have reached a keyframe, judging by the mode's own fields. Loading a save checks its
     * keyframes with this.
     */
    boolean allows(Keyframe keyframe);

    /** What to call a match between these pilots. */
    String title(List<String> names);
}
