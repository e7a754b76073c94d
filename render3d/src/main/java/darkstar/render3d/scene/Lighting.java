package darkstar.render3d.scene;

import org.joml.Vector3fc;

/** A lamp at the origin, and a fill light over the viewer's shoulder so that near sides stay readable. Red, green, blue. */
public record Lighting(Vector3fc lamp, Vector3fc fill, Vector3fc ambient) {}
