package darkstar.render3d.scene;

import java.nio.ByteBuffer;
import org.joml.Vector3fc;

/** Smooth lines whose width is the same at any distance. Widths are pixels of a picture 720 high. */
public final class Segments extends Batch {
    private final InstanceBuffer instances = new InstanceBuffer(InstanceLayout.SEGMENT, null);

    Segments(Material.Layer layer, MaterialPrograms programs) {
        super(layer, programs);
        levels.add(instances);
    }

    public void add(Vector3fc from, Vector3fc to, float width, int colour) {
        add(from, to, width, colour, colour);
    }

    /** Adds a line whose radius is in world units, so it narrows with distance. A long beam is more accurate in pieces. */
    public void addBeam(Vector3fc from, Vector3fc to, float radius, int fromColour, int toColour) {
        add(from, to, -radius, fromColour, toColour);
    }

    public void add(Vector3fc from, Vector3fc to, float width, int fromColour, int toColour) {
        requireNotFreed();
        ByteBuffer record = instances.next();
        record.putFloat(from.x()).putFloat(from.y()).putFloat(from.z()).putFloat(width);
        record.putFloat(to.x())
                .putFloat(to.y())
                .putFloat(to.z())
                .putInt(fromColour)
                .putInt(toColour);
    }
}
