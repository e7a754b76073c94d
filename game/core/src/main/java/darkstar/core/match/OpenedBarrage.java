package darkstar.core.match;

import darkstar.core.content.Barrage;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * A barrage or a flare that has opened on the active ship.
 *
 * @param owner null for the star
 * @param axis the unit vector from where the ship then was towards the origin
 */
public record OpenedBarrage(Barrage barrage, @Nullable Side owner, Vec3 origin, Vec3 axis) {}
