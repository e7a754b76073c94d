package darkstar.core.arena;

import darkstar.core.ballistics.NearestPass;
import darkstar.core.content.ArenaPlan;
import darkstar.core.state.Aim;
import darkstar.danmaku.math.Vec3;

/**
 * An aim that hits, and how forgiving it is.
 *
 * @param perYaw how far the shell's pass moves for a degree of yaw
 * @param perPitch the same for a degree of pitch
 * @param reach how near the target's centre a shell must pass
 */
public record Route(Aim aim, NearestPass pass, Vec3 perYaw, Vec3 perPitch, float reach) {
    /** Degrees by which the aim may be off in the worst direction, and still hit. */
    public float tolerance() {
        float a = perYaw.dot(perYaw);
        float b = perYaw.dot(perPitch);
        float c = perPitch.dot(perPitch);
        // The larger eigenvalue of JᵀJ is the square of the most that a degree can move the pass.
        double worst = (a + c) / 2 + Math.sqrt((a - c) * (a - c) / 4 + b * b);
        return reach / (float) Math.sqrt(Math.max(1e-4, worst));
    }

    public boolean uses(ArenaPlan.Route feature) {
        return switch (feature) {
            case ANY -> true;
            case WORMHOLE -> pass.jumps() > 0;
            case BOUNCE -> pass.bounces() > 0;
        };
    }
}
