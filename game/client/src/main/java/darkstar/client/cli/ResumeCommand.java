package darkstar.client.cli;

import darkstar.client.app.UserFolders;
import darkstar.core.content.BadInputException;
import darkstar.core.save.LoadedSave;
import darkstar.core.save.SaveFolder;
import darkstar.render3d.display.NoGraphicsException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "resume", description = "Goes on with a save.")
final class ResumeCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", arity = "0..1", description = "Default: the one played last.")
    private @Nullable Path file;

    @Override
    public Integer call() throws BadInputException, NoGraphicsException {
        SaveFolder saves = UserFolders.find().saves();
        Path chosen = file != null
                ? file
                : saves.latest()
                        .orElseThrow(() -> new BadInputException(
                                saves.folder() + ": holds no save to resume; name a file, or start a match with play"));
        // Read first, so that a bad file is refused before any window opens.
        LoadedSave.read(chosen);
        return WindowLauncher.overTheMenu(context -> context.resume(chosen));
    }
}
