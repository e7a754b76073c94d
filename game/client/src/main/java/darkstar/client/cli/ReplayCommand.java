package darkstar.client.cli;

import darkstar.core.content.BadInputException;
import darkstar.core.save.LoadedSave;
import darkstar.core.save.RecordedTurn;
import darkstar.render3d.display.NoGraphicsException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "replay", description = "Opens a save in the replay viewer.")
final class ReplayCommand implements Callable<Integer> {
    @Mixin
    private final SavedTurnOptions source = new SavedTurnOptions();

    @Override
    public Integer call() throws BadInputException, NoGraphicsException {
        LoadedSave save = source.read();
        RecordedTurn turn = source.turnIn(save.recording());
        List<String> notices = save.noticesAfterReplayingLastTurn();
        return WindowLauncher.overTheMenu(context -> context.viewer(save.recording(), turn, notices));
    }
}
