package darkstar.core.save;

import darkstar.core.match.Command;
import java.util.ArrayList;
import java.util.List;

/** Collects accepted commands, and joins a held key's run of one-tick commands into the single command that does the same. */
final class CommandLog {
    private final List<Command> commands = new ArrayList<>();

    void add(Command command) {
        Command last = commands.isEmpty() ? null : commands.get(commands.size() - 1);
        if (last instanceof Command.Fly before
                && command instanceof Command.Fly fly
                && before.thrust().equals(fly.thrust())
                && fly.ticks() == 1) {
            commands.set(commands.size() - 1, new Command.Fly(fly.thrust(), before.ticks() + 1));
        } else if (last instanceof Command.Wait before && command instanceof Command.Wait wait && wait.ticks() == 1) {
            commands.set(commands.size() - 1, new Command.Wait(before.ticks() + 1));
        } else if (last instanceof Command.Coast before
                && command instanceof Command.Coast coast
                && coast.ticks() == 1) {
            commands.set(commands.size() - 1, new Command.Coast(before.ticks() + 1));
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
}
