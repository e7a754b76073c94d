package darkstar.core.ballistics;

import darkstar.core.state.ShotRecord;
import darkstar.danmaku.math.Vec3;

/**
 * The end of a shell's flight.
 *
 * @param shell its entity, which lasts until the landing has been dealt with
 * @param struck the entity that set it off, or 0 if it was spent
 * @param heading the unit vector along which it was flying
 */
public record FlightEnd(long shell, long struck, Vec3 heading, ShotRecord shot) {}
