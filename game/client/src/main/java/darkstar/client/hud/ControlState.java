package darkstar.client.hud;

import darkstar.client.input.Action;
import darkstar.client.ui.Ui;
import darkstar.core.state.Pilot;
import darkstar.render3d.canvas.Box;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The state of the controls, beyond the aim.
 *
 * @param barrage the one that is loaded, or null for plain shells
 * @param clickable false while a dialogue has the mouse
 * @param advised false if something else is saying what to do, so that only warnings are wanted
 */
public record ControlState(boolean human, @Nullable String barrage, boolean clickable, boolean advised) {
    /** What a pilot's number keys choose, after the first, which is the shell. */
    public static List<String> barragesInHand(Pilot pilot) {
        List<String> kinds = new ArrayList<>(2);
        for (int i = 0; i < pilot.barrages().size() && kinds.size() < Action.WEAPONS.size() - 1; i++) {
            if (!kinds.contains(pilot.barrages().get(i))) {
                kinds.add(pilot.barrages().get(i));
            }
        }
        return kinds;
    }

    void offer(Ui ui, Box box, Action action) {
        if (human && clickable) {
            ui.offer(box, action);
        }
    }
}
