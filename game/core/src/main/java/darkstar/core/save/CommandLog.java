package darkstar.core.save;

import darkstar.core.match.Command;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects accepted commands, and joins a held key's run of one-tick commands into the single command that does the same. */
final class CommandLog {
    private final List<Command> commands = new ArrayList<>();

    /** The tick at which the last command would end if nothing drew it out. */
    private int orderedUntil;

    /** A command that a blast or a shell drew out is joined to no other, since the joined one would act in the extra ticks. */
    void add(Command command, int tick) {
        Command last = commands.isEmpty() || tick != orderedUntil ? null : commands.get(commands.size() - 1);
        orderedUntil = tick + orderedTicks(command);
        Command joined = last != null && orderedTicks(command) == 1 ? oneTickLonger(last, command) : null;
        if (joined != null) {
            commands.set(commands.size() - 1, joined);
        } else {
            commands.add(command);
        }
    }

    /** Hands over what has been added since the last call. */
    List<Command> drain() {
        List<Command> drained = List.copyOf(commands);
        commands.clear();
        return drained;
    }

    /** Null unless the next command goes on with the last. */
    private static @Nullable Command oneTickLonger(Command last, Command next) {
        if (last instanceof Command.Fly before
                && next instanceof Command.Fly fly
                && before.thrust().equals(fly.thrust())) {
            return new Command.Fly(fly.thrust(), before.ticks() + 1);
        } else if (last instanceof Command.Wait before && next instanceof Command.Wait) {
            return new Command.Wait(before.ticks() + 1);
        } else if (last instanceof Command.Coast before && next instanceof Command.Coast) {
            return new Command.Coast(before.ticks() + 1);
        }
        return null;
    }

    private static int orderedTicks(Command command) {
        if (command instanceof Command.Fly fly) {
            return fly.ticks();
        } else if (command instanceof Command.Wait wait) {
            return wait.ticks();
        }
        return command instanceof Command.Coast coast ? coast.ticks() : 0;
    }
}
