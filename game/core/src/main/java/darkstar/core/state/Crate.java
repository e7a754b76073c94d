package darkstar.core.state;

import darkstar.danmaku.math.Vec3;

/**
 * What a pulse throws out. The first ship or shell to touch it claims it, and the next pulse replaces it.
 *
 * @param weapon the id of the weapon whose rounds it holds
 */
public record Crate(Vec3 position, String weapon) {
    /** Its size against shells. A ship draws it in from its tractor's range. */
    public static final float RADIUS = 8;
}
