package darkstar.client.scene.camera;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.PulseAnimation;
import darkstar.core.content.BodyKind;
import darkstar.core.state.CelestialBody;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.motion.Ease;
import java.util.List;

/** How much room an arena's bodies ask of the camera. */
final class ArenaFraming {
    /** The gaps to a shell within which a body asks for all the room there is, and beyond which for none. */
    private static final float NEAR = 22;

    private static final float FAR = 60;

    private ArenaFraming() {}

    /** How far from the star any body extends. Through a pulse it covers both layouts, so that the camera holds still. */
    static float bodiesReach(DisplayedMatch displayed) {
        PulseAnimation pulseAnimation = displayed.pulseAnimation();
        return pulseAnimation == null
                ? reach(displayed.planets())
                : Math.max(reach(pulseAnimation.before.bodies()), reach(pulseAnimation.after.bodies()));
    }

    /** From 0 to 1, by how near a shell is to something that may turn it, move it or blow up. */
    static float needForRoom(DisplayedMatch displayed, Vec3 shell) {
        float[] gap = {FAR};
        for (CelestialBody body : displayed.planets()) {
            if (body.kind() == BodyKind.ICE_WORLD
                    || body.kind() == BodyKind.WORMHOLE
                    || body.kind() == BodyKind.GAS_GIANT) {
                gap[0] = Math.min(gap[0], shell.distance(body.position()) - body.radius());
            }
        }
        displayed.forEachRock((serial, x, y, z, dx, dy, dz, radius) -> {
            if (displayed.isVolatile(serial)) {
                gap[0] = Math.min(gap[0], Vec3.length(shell.x() - x, shell.y() - y, shell.z() - z));
            }
        });
        return Ease.LINEAR.at((FAR - gap[0]) / (FAR - NEAR));
    }

    private static float reach(List<CelestialBody> bodies) {
        float reach = 0;
        for (CelestialBody body : bodies) {
            reach = Math.max(reach, body.position().length() + body.radius());
        }
        return reach;
    }
}
