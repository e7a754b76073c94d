package darkstar.core.state;

/**
 * The star, and the arena that shrinks with it.
 *
 * @param pulses how many pulses it has given
 * @param quietTurns turns completed since the last pulse
 */
public record Star(float radius, float arenaRadius, int pulses, int quietTurns) {}
