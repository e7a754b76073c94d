package darkstar.render3d.scene;

import org.joml.Vector3fc;

/** Squares that face the camera: bullets, sparks, glows. The usual look is a soft spot of light. */
public final class Sprites extends Batch {
    private final InstanceBuffer instances = new InstanceBuffer(InstanceLayout.SPRITE, null);

    Sprites(Material.Layer layer, MaterialPrograms programs) {
        super(layer, programs);
        levels.add(instances);
    }

    /** {@code variant} is any number, for the material's effect to read. */
    public void add(float x, float y, float z, float radius, int colour, float variant) {
        requireNotFreed();
        instances
                .next()
                .putFloat(x)
                .putFloat(y)
                .putFloat(z)
                .putFloat(radius)
                .putFloat(variant)
                .putInt(colour);
    }

    public void add(Vector3fc at, float radius, int colour, float variant) {
        add(at.x(), at.y(), at.z(), radius, colour, variant);
    }

    /** Keeps the sprites from frame to frame, so that they are uploaded once. */
    public void keep() {
        kept = true;
    }
}
