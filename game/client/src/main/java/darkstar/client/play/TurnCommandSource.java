package darkstar.client.play;

import darkstar.client.hud.LoadedMunition;
import darkstar.client.ui.Ui;
import darkstar.core.match.Command;
import darkstar.core.state.Aim;
import java.util.Optional;

/** The source of one turn's commands: a person or a bot. */
public interface TurnCommandSource {
    /**
     * Called in each frame in which the turn is under way and no dialog is open. It submits the commands that take one
     * press, such as firing.
     */
    void update(Ui ui);

    /** The command for the next tick, asked for while the match is idle. Empty lets the world hold still. */
    Optional<Command> nextTick();

    /** Where the gun points, which the match may not have been told yet. */
    Aim aim();

    /** What the gun is loaded with. */
    LoadedMunition choice();
}
