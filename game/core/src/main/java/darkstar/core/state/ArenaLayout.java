package darkstar.core.state;

import darkstar.danmaku.math.Vec3;
import java.util.List;

/**
 * What an arena adds to the star. It holds still from one pulse to the next.
 *
 * @param bearing that of the line between the ships as they were dealt, from which bodies' bearings were counted
 * @param wind its push on shells, in units a second²
 * @param swallowed the places, among the arena's plans, of the bodies that the star has taken
 */
public record ArenaLayout(float bearing, List<CelestialBody> bodies, Vec3 wind, List<Integer> swallowed) {}
