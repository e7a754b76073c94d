package darkstar.client.play;

import darkstar.client.input.Action;
import darkstar.client.input.Input;
import darkstar.client.scene.shots.ShellFlightPacer;
import darkstar.core.match.Match;

/** How many times faster than life the world runs in a turn. */
public final class PlaySpeed {
    static final float FAST_FORWARD = 5;
    /** The speed while Focus is held and a shell waits for a press. */
    private static final float SLOW_MOTION = 0.25f;

    private PlaySpeed() {}

    /** A person who has a press to time is never hurried. */
    public static float of(Match match, TurnCommandSource source, Input input, ShellFlightPacer shells) {
        boolean human = source instanceof HumanController;
        if ((match.isBusy() || match.awaitsPress() || !human) && input.isHeld(Action.WAIT)) {
            return FAST_FORWARD;
        }
        if (match.awaitsPress() && human) {
            return input.isHeld(Action.FOCUS) ? SLOW_MOTION : 1;
        }
        return shells.speed(match);
    }
}
