package darkstar.client.scene.solo;

import darkstar.client.scene.materials.BatchShapes;
import darkstar.client.scene.materials.SharedBatches;
import darkstar.client.ui.Palette;
import darkstar.core.solo.StageView;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.scene.Colours;
import org.joml.Vector3fc;

/** Draws the pilot's shots. They are streaks of light in the pilot's colour, so that none is taken for a bullet or hides one. */
final class BoltView {
    /** {@code trailTicks} is the length of the streak, in ticks of flight. */
    private record Look(float radius, float trailTicks, float headRadius) {}

    private final BatchShapes shapes;

    BoltView(SharedBatches batches) {
        shapes = new BatchShapes(batches);
    }

    void draw(StageView view, Vector3fc ship, int livery, float lag) {
        Look look = switch (view.gun()) {
            case PLAIN -> new Look(0.5f, 6, 1.1f);
            case NEEDLES -> new Look(0.45f, 6, 1);
            case FAN -> new Look(0.42f, 6, 1);
            case SEEKERS -> new Look(0.5f, 10, 1.5f);
            case LANCE -> new Look(1.2f, 14, 2.2f);
        };
        int pale = Colours.mix(livery, Palette.TEXT, 0.35f);
        view.forEachBolt((serial, x, y, z, dx, dy, dz, radius) -> {
            Vec3 move = new Vec3(dx, dy, dz);
            Vec3 head = new Vec3(x, y, z).plus(move, -lag);
            float flown = ship.z() - 2 - head.z();
            // It grows as it goes, so that perspective does not shrink it to a speck.
            float growth = 1 + Math.max(0, flown) / 70;
            Vec3 tail = head.plus(move, -Math.max(0, Math.min(look.trailTicks(), flown / -dz)));
            shapes.beam(head, tail, look.radius() * growth, pale, Colours.fade(livery, 0.35f));
            shapes.glint(head, 1.5f * look.headRadius() * growth, livery);
        });
    }
}
