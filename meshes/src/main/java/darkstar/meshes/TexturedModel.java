package darkstar.meshes;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.function.UnaryOperator;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A model with its textures and vertex colours. Every colour is in sRGB, as a screen shows it, whatever the file holds.
 *
 * @param warnings what the file has that was left out, as a sentence each that starts with the file's path
 */
public record TexturedModel(List<Part> parts, List<String> warnings) {
    public TexturedModel {
        parts = List.copyOf(parts);
        warnings = List.copyOf(warnings);
    }

    /**
     * The triangles that share a material.
     *
     * @param colourMap multiplies the surface's colour, as the mesh's vertex colours do
     * @param glowMap multiplies the surface's glow
     * @param mask gives alpha in place of the colour map: its own alpha or, if it has none, its brightness
     * @param cutoff the alpha below which there is a hole, or 0 if there are none
     */
    public record Part(
            Mesh mesh,
            Surface surface,
            @Nullable TextureFile colourMap,
            @Nullable TextureFile glowMap,
            @Nullable TextureFile mask,
            float cutoff,
            boolean twoSided) {
        Part with(Mesh changed) {
            return new Part(changed, surface, colourMap, glowMap, mask, cutoff, twoSided);
        }
    }

    /** A copy that is turned about the origin. */
    public TexturedModel turned(Quaternionfc turn) {
        return changed(mesh -> mesh.moved(turn, new Vector3f()));
    }

    /** A copy with the middle of its bounding box at the origin. */
    public TexturedModel centred() {
        Vector3f least = new Vector3f(Float.MAX_VALUE);
        Vector3f most = new Vector3f(-Float.MAX_VALUE);
        Vector3f point = new Vector3f();
        for (Part part : parts) {
            FloatBuffer positions = part.mesh().positions();
            while (positions.hasRemaining()) {
                point.set(positions.get(), positions.get(), positions.get());
                least.min(point);
                most.max(point);
            }
        }
        // Each is halved first, as their sum could overflow.
        Vector3fc shift = least.mul(-0.5f).fma(-0.5f, most);
        return changed(mesh -> mesh.moved(new Quaternionf(), shift));
    }

    /** A copy scaled about the origin, so that its farthest vertex is 1 from there. */
    public TexturedModel fitted() {
        float reach = parts.stream().map(part -> part.mesh().radius()).reduce(Float.MIN_NORMAL, Math::max);
        return changed(mesh -> mesh.scaled(1 / reach));
    }

    private TexturedModel changed(UnaryOperator<Mesh> change) {
        return new TexturedModel(
                parts.stream().map(part -> part.with(change.apply(part.mesh()))).toList(), warnings);
    }
}
