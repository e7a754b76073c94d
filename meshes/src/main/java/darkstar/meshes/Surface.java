package darkstar.meshes;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A material, with its red, green and blue as the file gives them.
 *
 * @param colour the diffuse colour
 * @param glow the emissive colour, which may pass 1
 */
public record Surface(String name, Vector3fc colour, Vector3fc glow) {
    public Surface {
        colour = new Vector3f(colour);
        glow = new Vector3f(glow);
    }
}
