package darkstar.render3d.scene;

import org.joml.Vector3fc;

/**
 * A light that shines in all directions from one point. It does not fade with distance, and casts no shadows. Its vectors
 * are read at each render, so their owner may change them in place.
 *
 * @param colour red, green and blue, multiplied by the light's strength; values may exceed 1
 */
public record PointLight(Vector3fc position, Vector3fc colour) {}
