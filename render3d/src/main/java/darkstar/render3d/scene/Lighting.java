package darkstar.render3d.scene;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The lights of a frame. Colours are red, green and blue.
 *
 * @param lights at most four. Lit materials are compiled once for each number of lights, so to switch a light off without
 *     that pause, make it black.
 * @param fill the colour of a light over the viewer's shoulder, which keeps near sides readable
 */
public record Lighting(List<PointLight> lights, Vector3fc fill, Vector3fc ambient) {
    static final int MOST_LIGHTS = 4;

    public Lighting {
        lights = List.copyOf(lights);
        if (lights.size() > MOST_LIGHTS) {
            throw new IllegalArgumentException(
                    "A scene has at most " + MOST_LIGHTS + " point lights, not " + lights.size());
        }
    }

    /** Has one point light, of the colour {@code lamp}, at the origin. */
    public Lighting(Vector3fc lamp, Vector3fc fill, Vector3fc ambient) {
        this(List.of(new PointLight(new Vector3f(), lamp)), fill, ambient);
    }

    /** The number of lights whose positions a shader must read. It is 0 if there is no light, or only one at the origin. */
    int placedLights() {
        return lights.size() == 1 && lights.get(0).position().equals(0, 0, 0) ? 0 : lights.size();
    }

    /** The colour of the first point light, or black if there is none. */
    public Vector3fc lamp() {
        return lights.isEmpty() ? new Vector3f() : lights.get(0).colour();
    }
}
