package darkstar.core.state;

/**
 * The star, and the arena that shrinks with it.
 *
 * @param pulses how many it has given
 * @param quietTurns turns completed since the last
 */
public record Star(float radius, float arenaRadius, int pulses, int quietTurns) {}
