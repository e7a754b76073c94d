package darkstar.client.scene;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.VectorConversions;
import darkstar.core.content.ArenaPlan;
import darkstar.core.content.BodyKind;
import darkstar.core.state.CelestialBody;
import darkstar.render3d.scene.Lighting;
import darkstar.render3d.scene.PointLight;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The lights of a frame: the star, and any companions. */
final class SceneLights {
    private static final Vector3fc FILL = new Vector3f(0.6f, 0.63f, 0.68f);
    private static final Vector3fc AMBIENT = new Vector3f(0.1f, 0.11f, 0.17f);
    private static final int MOST_COMPANIONS = 3;
    private static final float COMPANION_STRENGTH = 0.8f;
    private static final PointLight DARK = new PointLight(new Vector3f(), new Vector3f());

    private SceneLights() {}

    /** A companion that has gone leaves a black light, since a change in their number compiles every lit shader again. */
    static Lighting of(DisplayedMatch displayed, float starStrength) {
        int companions = Math.min(MOST_COMPANIONS, displayed.looks().companions());
        if (companions == 0) {
            return ofStar(displayed.starColour(), starStrength);
        }
        List<PointLight> lights = new ArrayList<>();
        lights.add(new PointLight(new Vector3f(), paled(displayed.starColour(), starStrength)));
        for (CelestialBody body : displayed.planets()) {
            if (body.kind() == BodyKind.COMPANION && lights.size() <= companions) {
                float strength = COMPANION_STRENGTH * Math.min(1, body.radius() / 5);
                lights.add(new PointLight(
                        VectorConversions.of(body.position()),
                        paled(displayed.looks().colour(body), strength)));
            }
        }
        while (lights.size() <= companions) {
            lights.add(DARK);
        }
        return new Lighting(lights, FILL, AMBIENT);
    }

    /** A lighting with as many lights as each of these arenas has. */
    static Lighting[] likeThoseOf(List<ArenaPlan> arenas) {
        return arenas.stream()
                .mapToLong(arena -> arena.bodies().stream()
                        .filter(body -> body.kind() == BodyKind.COMPANION)
                        .count())
                .distinct()
                .mapToObj(companions -> new Lighting(
                        Collections.nCopies(1 + (int) Math.min(MOST_COMPANIONS, companions), DARK), FILL, AMBIENT))
                .toArray(Lighting[]::new);
    }

    static Lighting ofStar(int colour, float strength) {
        return new Lighting(paled(colour, strength), FILL, AMBIENT);
    }

    /** A light has its star's colour, paled so that lit objects keep their own colours. */
    private static Vector3f paled(int colour, float strength) {
        Vector3f lamp = new Vector3f(colour >> 16 & 0xFF, colour >> 8 & 0xFF, colour & 0xFF);
        return lamp.mul(0.58f / 255).add(0.24f, 0.24f, 0.24f).mul(strength);
    }
}
