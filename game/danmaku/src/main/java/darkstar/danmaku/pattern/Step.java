package darkstar.danmaku.pattern;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One instruction. Only a wait takes time. */
public sealed interface Step {
    /** Fires a bullet or a laser. A bullet runs its {@code program} from the next tick on. */
    record Fire(Traits traits, @Nullable Call program) implements Step {}

    /** Goes on after a whole number of ticks, or at once if that is not positive. */
    record Wait(Expression ticks) implements Step {}

    record Assign(int slot, Expression value) implements Step {}

    /** Runs {@code body} with the slot {@code counter} at 0, 1, 2 and so on. */
    record Repeat(Expression times, int counter, List<Step> body) implements Step {
        public Repeat {
            body = List.copyOf(body);
        }
    }

    /** Runs a routine. Each argument is worked out among the caller's slots, and assigned among the routine's. */
    record Call(int routine, List<Assign> arguments) implements Step {
        public Call {
            arguments = List.copyOf(arguments);
        }
    }

    /** Starts a routine as another task of the same shooter. It first runs once the older tasks have reached a wait. */
    record Fork(Call task) implements Step {}

    /**
     * Gives the shooter a new movement. It keeps the heading, speed, look and life that the traits leave unsaid. Only a bullet that
     * was fired with a trait that curves, if only a retention of 1, has room for forces; any other ignores them. An emitter takes
     * forces and a life only from a change that has {@link Trait#FULL_MOTION}.
     */
    record Change(Traits traits) implements Step {}

    /** Moves one of {@link #STEERABLE} evenly to a goal over some ticks, while the task goes on. */
    record Steer(Sense what, Expression goal, Expression ticks) implements Step {
        public static final List<Sense> STEERABLE =
                List.of(Sense.HEADING, Sense.PITCH, Sense.SPEED, Sense.SLIDE_X, Sense.SLIDE_Z);
    }

    /** Removes the shooter, once its tasks have reached a wait. */
    record Vanish() implements Step {}
}
