package darkstar.client.scene.display;

import darkstar.core.match.Mode;
import darkstar.core.solo.SoloMode;

/**
 * How a mode is shown. Views read this, and never ask which mode is on.
 *
 * @param laneCamera whether the camera stays behind the ship, looking down a lane
 * @param dropLines whether ships show their height above the grid
 * @param crosshair whether the place where the next wave will meet the ship is marked
 * @param alwaysUnderFire whether the defender's view is kept even while no bullet is about
 * @param implosionTakesShips whether the implosion swallows the ships, or is the pilot's victory
 * @param dimmestBullet the opacity of bullets that are far behind the next wave
 */
public record ModePresentation(
        boolean laneCamera,
        boolean dropLines,
        boolean crosshair,
        boolean alwaysUnderFire,
        boolean implosionTakesShips,
        float dimmestBullet) {
    public static final ModePresentation ARENA = new ModePresentation(false, true, true, false, true, 0.3f);
    private static final ModePresentation LANE = new ModePresentation(true, false, false, true, false, 1);

    static ModePresentation of(Mode mode) {
        return mode instanceof SoloMode ? LANE : ARENA;
    }
}
