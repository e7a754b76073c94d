package darkstar.client.scene.display;

import darkstar.core.content.BodyKind;
import darkstar.core.content.BodyPlan;
import darkstar.core.state.CelestialBody;
import darkstar.danmaku.math.Trig;
import darkstar.render3d.scene.Colours;
import java.util.List;
import org.joml.Vector3f;

/** The colour and surface of each body, as its arena gives them. */
public final class BodyLooks {
    private static final int STONE = 0xFFC0B4A6;

    private final List<BodyPlan> plans;
    private final int[] colours;

    BodyLooks(List<BodyPlan> plans) {
        this.plans = plans;
        colours = plans.stream()
                .mapToInt(plan -> ofHue(plan.hue(), saturation(plan)))
                .toArray();
    }

    /** The colour at full brightness. Both mouths of a wormhole have the same. */
    public int colour(CelestialBody body) {
        return isPlanned(body) ? colours[body.plan()] : STONE;
    }

    public BodyPlan.Surface surface(CelestialBody body) {
        return isPlanned(body) ? plans.get(body.plan()).surface() : BodyPlan.Surface.ROCKY;
    }

    /** How many companion stars the arena has, whether or not they are still there. */
    public int companions() {
        int count = 0;
        for (int i = 0; i < plans.size(); i++) {
            count += plans.get(i).kind() == BodyKind.COMPANION ? 1 : 0;
        }
        return count;
    }

    private boolean isPlanned(CelestialBody body) {
        return body.plan() >= 0 && body.plan() < plans.size();
    }

    private static float saturation(BodyPlan plan) {
        return switch (plan.kind()) {
            case PLANET, MOON ->
                switch (plan.surface()) {
                    case ROCKY -> plan.kind() == BodyKind.MOON ? 0.14f : 0.48f;
                    case MOLTEN -> 0.92f;
                    case OCEAN -> 0.78f;
                    case RINGED -> 0.5f;
                };
            case COMPANION, ICE_WORLD, WHITE_HOLE -> 0.6f;
            case GAS_GIANT -> 0.55f;
            case WORMHOLE, BLACK_HOLE -> 0.8f;
        };
    }

    static int ofHue(int degrees, float saturation) {
        Vector3f pure = new Vector3f(level(degrees), level(degrees - 120), level(degrees - 240));
        return Colours.mix(-1, Colours.of(pure), saturation);
    }

    /** How much of a primary colour is in a hue that is some degrees from it. */
    private static float level(int degrees) {
        return Math.max(0, Math.min(1, 2 - Math.abs(Trig.wrap(degrees)) / 60));
    }
}
