package darkstar.render3d.scene;

import darkstar.meshes.Mesh;
import darkstar.render3d.motion.Transform;
import java.nio.ByteBuffer;
import java.util.Iterator;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Copies of one shape, each drawn at the density that its size on screen deserves, or not at all if out of view. */
public final class Solids extends Batch {
    /** Pixels of a shape's outline for each of its triangles, front and back. */
    private static final float PIXELS_A_TRIANGLE = 14;

    /** Room for a vertex effect to move things outwards without their being culled. */
    private static final float CULL_MARGIN = 1.2f;

    private final Camera camera;
    private final Iterator<Mesh> denser;
    private float radius;

    Solids(Material.Layer layer, MaterialPrograms programs, Iterator<Mesh> densities, Camera camera) {
        super(layer, programs);
        this.camera = camera;
        denser = densities;
    }

    /** {@code glow} is light of its own, added to what falls on it. */
    public void add(Transform transform, int colour, int glow) {
        requireNotFreed();
        if (levels.isEmpty() && !addLevel()) {
            throw new IllegalStateException("A shape needs at least one mesh");
        }
        Vector3f at = transform.position;
        Quaternionf turn = transform.rotation;
        Vector3f scale = transform.scale;
        float bound = radius * Math.abs(scale.get(scale.maxComponent()));
        if (!camera.sees(at, bound * CULL_MARGIN)) {
            return;
        }
        float pixels = camera.detail * camera.pixelsAcross(at, bound);
        int level = 0;
        while (levels.get(level).triangles * PIXELS_A_TRIANGLE < Math.PI * pixels * pixels
                && (level + 1 < levels.size() || addLevel())) {
            level++;
        }
        ByteBuffer record = levels.get(level).next();
        record.putFloat(at.x).putFloat(at.y).putFloat(at.z);
        record.putFloat(turn.x).putFloat(turn.y).putFloat(turn.z).putFloat(turn.w);
        record.putFloat(scale.x)
                .putFloat(scale.y)
                .putFloat(scale.z)
                .putInt(colour)
                .putInt(glow);
    }

    @Override
    void drawBlank(ShaderProgram program) {
        if (!levels.isEmpty() || addLevel()) {
            super.drawBlank(program);
        }
    }

    /** Uploads the next denser mesh, and returns whether there was one. */
    private boolean addLevel() {
        if (!denser.hasNext()) {
            return false;
        }
        Mesh mesh = denser.next();
        radius = Math.max(radius, mesh.radius());
        InstanceBuffer buffer = new InstanceBuffer(InstanceLayout.SOLID, mesh);
        if (surfaceMaps != null) {
            buffer.addUvsAndColours(mesh);
        }
        return levels.add(buffer);
    }
}
