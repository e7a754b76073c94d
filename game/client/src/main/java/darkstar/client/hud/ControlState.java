package darkstar.client.hud;

import darkstar.client.input.Action;
import darkstar.client.ui.Ui;
import darkstar.core.state.Pilot;
import darkstar.render3d.canvas.Box;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the display needs to know about the controls, apart from the aim.
 *
 * @param human false while a bot has the turn
 * @param barrage the id of the loaded barrage, or null for plain shells
 * @param clickable false while a dialog has the mouse
 * @param advised false while a lesson gives the advice, so that the hint line shows only warnings
 * @param corrected false while a lesson sets another target than the rival, so that a miss gets no advice
 * @param tactical whether the view is from above, where a click aims the gun
 */
public record ControlState(
        boolean human,
        @Nullable String barrage,
        boolean clickable,
        boolean advised,
        boolean corrected,
        boolean tactical) {
    /**
     * The ids of the barrages that a pilot's number keys load, in order. The first key, which loads a shell, is left
     * out.
     */
    public static List<String> barragesInHand(Pilot pilot) {
        List<String> kinds = new ArrayList<>(2);
        for (int i = 0; i < pilot.barrages().size() && kinds.size() < Action.WEAPONS.size() - 1; i++) {
            if (!kinds.contains(pilot.barrages().get(i))) {
                kinds.add(pilot.barrages().get(i));
            }
        }
        return kinds;
    }

    /** Lets a click in the box press the action, if the player has the controls and the mouse. */
    void makeClickable(Ui ui, Box box, Action action) {
        if (human && clickable) {
            ui.clickable(box, action);
        }
    }
}
