package darkstar.core.ballistics;

import darkstar.danmaku.math.Vec3;

/**
 * A trial shot's nearest pass by a target.
 *
 * @param offset from the target to the shell
 * @param velocity the shell's, in units a tick
 * @param tick how long it had then flown
 * @param bounces how often it had bounced by then
 * @param jumps how often it had gone through a wormhole by then
 * @param work ticks flown in all, times the bodies among which it flew, for a search's budget
 */
public record NearestPass(Vec3 offset, Vec3 velocity, int tick, int bounces, int jumps, int work) {
    public float distance() {
        return offset.length();
    }
}
