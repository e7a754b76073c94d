package darkstar.client.play;

import darkstar.client.ui.Ui;
import darkstar.core.match.Command;
import darkstar.core.state.Aim;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Whoever is giving the orders in one turn. */
interface TurnController {
    /** Called each frame in which the turn is under way and no dialogue is open. It submits the orders that take no holding. */
    void steer(Ui ui);

    /** What to do for the next tick, if the match is idle. Empty lets the world hold still. */
    Optional<Command> nextTick();

    /** Where the gun points, which the match may not have been told yet. */
    Aim aim();

    /** The barrage that is loaded, or null for a shell. */
    @Nullable
    String barrage();
}
