package darkstar.client.scene.ships;

import darkstar.client.scene.display.VectorConversions;
import darkstar.client.scene.effects.VisualEffects;
import darkstar.client.scene.materials.PartRole;
import darkstar.client.scene.materials.SharedBatches;
import darkstar.danmaku.math.Vec3;
import darkstar.meshes.Mesh;
import darkstar.meshes.TexturedModel;
import darkstar.render3d.motion.Ease;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.scene.Colours;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** Draws a ship's engines and steering jets, which follow its thrust. */
public final class ThrusterView {
    /** Glowing vertices further apart than this belong to different engines. */
    private static final float GAP = 0.07f;

    /** Where the steering jets are, on the right-hand side. */
    private static final List<Vector3fc> JETS = List.of(new Vector3f(0.12f, 0, -0.55f), new Vector3f(0.6f, 0, 0.45f));

    /** The nozzles' positions in the ship's own space, with each radius in {@code w}. */
    private final List<Vector4f> nozzles = new ArrayList<>();

    /** The eased thrust, in the ship's own space. */
    private final Vector3f thrust = new Vector3f();

    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();

    /** The nozzles are found from the vertices of the model's engine material. */
    public ThrusterView(TexturedModel model) {
        model.parts().stream()
                .filter(part -> PartRole.of(part) == PartRole.ENGINE)
                .forEach(part -> findNozzles(part.mesh()));
    }

    void advance(Transform ship, Vec3 move, int livery, float seconds, VisualEffects effects) {
        thrust.lerp(ship.rotation.transformInverse(VectorConversions.of(move)), Ease.damping(seconds, 0.06f));
        if (move.length() > 0) {
            for (Vector4f nozzle : nozzles) {
                effects.exhaust(
                        ship.carry(from.set(nozzle.x, nozzle.y, nozzle.z)),
                        VectorConversions.of(move.times(-10)),
                        livery,
                        seconds / nozzles.size());
            }
        }
    }

    public void draw(Transform ship, int livery, SharedBatches batches, float clock) {
        float size = ship.scale.x;
        float flame = 1 + 0.06f * (float) Math.sin(clock * 37);
        float burn = 0.2f + 0.25f * thrust.length() + Math.max(0, -thrust.z);
        for (Vector4f nozzle : nozzles) {
            ship.carry(from.set(nozzle.x, nozzle.y, nozzle.z));
            ship.carry(to.set(nozzle.x, nozzle.y, nozzle.z + 9 * nozzle.w * burn * flame));
            batches.ribbons().addBeam(from, to, 1.3f * nozzle.w * size, livery, livery & 0xFFFFFF);
            batches.glows().add(from, size * nozzle.w * (2.6f + 1.5f * burn), Colours.fade(livery, 0.6f), 0);
        }
        // Forward thrust is shown by the engines, so the jets leave it out.
        float back = Math.max(0, thrust.z);
        int puff = Colours.fade(0xFFC8DCFF, Math.min(1, 1.5f * Vec3.length(thrust.x, thrust.y, back)));
        for (int i = 0; i < 2 * JETS.size() && puff >>> 24 > 8; i++) {
            from.set(JETS.get(i / 2)).mul(i % 2 == 0 ? 1 : -1, 1, 1);
            if (from.x * thrust.x < 0.1f) {
                to.set(thrust.x, thrust.y, back).mul(-0.6f * flame).add(from);
                batches.ribbons().addBeam(ship.carry(from), ship.carry(to), 0.05f * size, puff, puff & 0xFFFFFF);
            }
        }
    }

    private void findNozzles(Mesh engine) {
        List<Vector3f> points = AccentPods.points(engine)
                .sorted(Comparator.comparingDouble(point -> point.x))
                .toList();
        Vector3f least = new Vector3f(Float.MAX_VALUE);
        Vector3f most = new Vector3f(-Float.MAX_VALUE);
        for (int i = 0; i < points.size(); i++) {
            least.min(points.get(i));
            most.max(points.get(i));
            if (i == points.size() - 1 || points.get(i + 1).x - most.x > GAP) {
                float radius = Math.max(0.02f, Math.min(0.1f, (most.y - least.y) / 2));
                nozzles.add(new Vector4f((least.x + most.x) / 2, (least.y + most.y) / 2, most.z + 0.04f, radius));
                least.set(Float.MAX_VALUE);
                most.set(-Float.MAX_VALUE);
            }
        }
    }
}
