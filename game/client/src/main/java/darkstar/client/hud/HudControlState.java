package darkstar.client.hud;

import darkstar.client.input.Action;
import darkstar.client.ui.Ui;
import darkstar.render3d.canvas.Box;

/**
 * What the display needs to know about the controls, apart from the aim.
 *
 * @param human false while a bot has the turn
 * @param choice what the gun is loaded with
 * @param clickable false while a dialog has the mouse
 * @param advised false while a lesson gives the advice, so that the hint line shows only warnings
 * @param corrected false while a lesson sets another target than the rival, so that a miss gets no advice
 * @param tactical whether the view is from above, where a click aims the gun
 */
public record HudControlState(
        boolean human,
        LoadedMunition choice,
        boolean clickable,
        boolean advised,
        boolean corrected,
        boolean tactical,
        ClosingPrompt closing) {
    /** For a duel. */
    public HudControlState(
            boolean human,
            LoadedMunition choice,
            boolean clickable,
            boolean advised,
            boolean corrected,
            boolean tactical) {
        this(human, choice, clickable, advised, corrected, tactical, ClosingPrompt.END_TURN);
    }

    /** Lets a click in the box press the action, if the player has the controls and the mouse. */
    void makeClickable(Ui ui, Box box, Action action) {
        if (human && clickable) {
            ui.clickable(box, action);
        }
    }
}
