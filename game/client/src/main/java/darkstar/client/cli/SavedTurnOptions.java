package darkstar.client.cli;

import darkstar.core.content.BadInputException;
import darkstar.core.content.TextSanitiser;
import darkstar.core.save.LoadedSave;
import darkstar.core.save.RecordedTurn;
import darkstar.core.save.Recording;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that choose one turn of a save. */
final class SavedTurnOptions {
    @Parameters(paramLabel = "FILE", description = "A save.")
    private Path file = Path.of("");

    @Option(names = "--turn", paramLabel = "N", description = "Counted from 1. Default: the first.")
    private @Nullable Integer number;

    Path file() {
        return file;
    }

    LoadedSave read() throws BadInputException {
        return read(file);
    }

    /** Reads a save, and prints its notices on standard error. */
    static LoadedSave read(Path file) throws BadInputException {
        LoadedSave save = LoadedSave.read(file);
        save.notices().forEach(notice -> Logger.warn("{}: {}", save.label(), notice));
        return save;
    }

    RecordedTurn turnIn(Recording recording) throws BadInputException {
        List<RecordedTurn> turns = recording.turns();
        int wanted = Objects.requireNonNullElse(number, turns.get(0).number());
        int last = turns.get(turns.size() - 1).number();
        String why =
                wanted >= 1 && wanted < last ? "that turn is damaged; choose another" : "it has turns 1 to " + last;
        return turns.stream()
                .filter(turn -> turn.number() == wanted)
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        TextSanitiser.oneLine(file.toString()) + ": --turn is " + wanted + ", but " + why));
    }
}
