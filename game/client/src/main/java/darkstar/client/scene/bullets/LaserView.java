package darkstar.client.scene.bullets;

import darkstar.client.scene.display.IncomingWave;
import darkstar.client.scene.display.VectorConversions;
import darkstar.client.scene.materials.MaterialLibrary;
import darkstar.client.scene.materials.SharedBatches;
import darkstar.danmaku.Laser;
import darkstar.danmaku.Swarm;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.scene.Colours;
import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Segments;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Draws lasers: a thin line while they warn, and then a beam. A defender also sees the track that each will cut past the ship. */
final class LaserView {
    private static final float PIECE = 5;
    private static final int MOST_PIECES = 32;
    private static final int FADE_TICKS = 8;
    private static final int TRACK_STRIDE = 6;
    private static final int LONGEST_TRACK = 120;

    /** Tracks are cut off this far from the ship. */
    private static final float TRACK_RANGE = 30;

    private final Segments beams;
    private final SharedBatches batches;

    LaserView(Renderer renderer, MaterialLibrary materials, SharedBatches batches) {
        this.batches = batches;
        beams = renderer.segments(materials.shaded(Material.Layer.TRANSLUCENT, "laser.frag"));
    }

    void draw(Swarm swarm, int owner, float lag, Vector3fc eye, @Nullable IncomingWave nextWave) {
        for (Laser laser : swarm.lasers()) {
            int colour = BulletView.colour(laser.look(), owner);
            Vec3 direction = laser.warning() > 0 ? laser.direction() : laser.directionBefore(lag);
            // To a defender the track says more than the line.
            float faint = nextWave != null && laser.sweep() != 0 ? 0.25f : 0.8f;
            int pieces = Math.min(MOST_PIECES, (int) Math.ceil(laser.reach() / PIECE));
            for (int piece = 0; piece < pieces; piece++) {
                Vector3f from = VectorConversions.of(laser.origin().plus(direction, laser.reach() * piece / pieces));
                Vector3f to =
                        VectorConversions.of(laser.origin().plus(direction, laser.reach() * (piece + 1) / pieces));
                int near = faded(colour, from, eye, nextWave);
                int far = faded(colour, to, eye, nextWave);
                if (laser.warning() > 0) {
                    batches.lines().add(from, to, 1.5f, Colours.fade(near, faint), Colours.fade(far, faint));
                } else {
                    beams.addBeam(
                            from,
                            to,
                            laser.radius() * Math.min(1, 0.4f + (float) laser.ticksLeft() / FADE_TICKS),
                            near,
                            far);
                }
            }
            batches.glows()
                    .add(
                            VectorConversions.of(laser.origin()),
                            1.5f + 2 * laser.radius(),
                            Colours.fade(colour, 0.7f),
                            0);
            if (nextWave != null) {
                drawTrack(laser, colour, nextWave);
            }
        }
    }

    /** Fades a laser near the eye or behind the defender's ship, where it would fill the view. */
    private static int faded(int colour, Vector3fc at, Vector3fc eye, @Nullable IncomingWave nextWave) {
        float opacity = nextWave == null ? eye.distance(at) / 20 - 1 : 1 + nextWave.ahead(at.x(), at.y(), at.z()) / 8;
        return Colours.fade(colour, Math.max(0, Math.min(1, opacity)));
    }

    private void drawTrack(Laser laser, int colour, IncomingWave nextWave) {
        Optional<Vector3f> last = levelWithShip(laser, 0, nextWave);
        last.ifPresent(now -> batches.ringsOnTop().add(now, laser.radius() * 1.2f + 0.2f, colour, 0.25f));
        int end = Math.min(laser.ticksLeft(), laser.warning() + LONGEST_TRACK);
        for (int tick = laser.warning(); tick < end && laser.sweep() != 0; tick += TRACK_STRIDE) {
            Optional<Vector3f> next = levelWithShip(laser, Math.min(end, tick + TRACK_STRIDE), nextWave);
            if (last.isPresent() && next.isPresent()) {
                batches.lines().add(last.get(), next.get(), 4, Colours.fade(colour, 0.7f));
            }
            last = next;
        }
    }

    private static Optional<Vector3f> levelWithShip(Laser laser, int tick, IncomingWave nextWave) {
        Vec3 origin = laser.origin().plus(laser.drift(), tick);
        Vec3 direction = laser.directionAfter(tick);
        float along = -nextWave.ahead(origin.x(), origin.y(), origin.z()) / direction.dot(nextWave.axis());
        Vec3 place = origin.plus(direction, along);
        return along > 0 && along <= laser.reach() && place.distance(nextWave.ship()) < TRACK_RANGE
                ? Optional.of(VectorConversions.of(place))
                : Optional.empty();
    }
}
