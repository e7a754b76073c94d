package darkstar.client.scene.bullets;

import darkstar.client.scene.display.IncomingWave;
import darkstar.client.scene.display.ObstacleAhead;
import darkstar.client.scene.display.VectorConversions;
import darkstar.client.scene.materials.SharedBatches;
import darkstar.client.ui.Palette;
import darkstar.danmaku.Threat;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.scene.Colours;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Marks the bullets that are on course to hit, with their paths, what the ship could fly into, and where the next wave will meet the ship. */
public final class ThreatView {
    private static final int MOST_THREATS = 16;

    private final SharedBatches batches;

    ThreatView(SharedBatches batches) {
        this.batches = batches;
    }

    public void drawThreats(List<Threat> threats, float lag) {
        for (Threat threat : threats.subList(0, Math.min(MOST_THREATS, threats.size()))) {
            int colour =
                    Colours.fade(Palette.DANGER, threat.ticks() < threats.get(0).ticks() + 20 ? 1 : 0.35f);
            Vector3f last = VectorConversions.of(threat.position().plus(threat.velocity(), -lag));
            batches.ringsOnTop().add(last, threat.radius() * 1.25f + 0.3f, colour, 0.14f);
            for (Vec3 point : threat.path().subList(1, threat.path().size())) {
                Vector3f next = VectorConversions.of(point);
                batches.linesOnTop().add(last, next, 1.6f, colour);
                last = next;
            }
        }
    }

    /** Rings each obstacle, and draws the flight that is left before it, which ends in a dot. */
    public void drawObstacles(List<ObstacleAhead> obstacles, Vector3fc ship) {
        for (ObstacleAhead obstacle : obstacles) {
            int colour = colourOf(obstacle);
            Vector3f centre = VectorConversions.of(obstacle.position());
            batches.ringsOnTop().add(centre, obstacle.radius() * 1.1f + 0.3f, colour, 0.25f / obstacle.radius());
            Vector3f limit = new Vector3f(ship).fma(obstacle.distance(), VectorConversions.of(obstacle.heading()));
            Vector3f surface =
                    new Vector3f(limit).sub(centre).normalize(obstacle.radius()).add(centre);
            batches.linesOnTop().add(ship, limit, 7, Colours.fade(Palette.INK, 0.2f), Palette.INK);
            batches.linesOnTop().add(ship, limit, 3, Colours.fade(colour, 0.4f), colour);
            batches.linesOnTop().add(limit, surface, 1.2f, Colours.fade(colour, 0.5f));
            batches.ringsOnTop().add(limit, 0.45f, colour, 1);
        }
    }

    public static int colourOf(ObstacleAhead obstacle) {
        return obstacle.kind().harmful ? Palette.DANGER : Palette.AMBER;
    }

    public void drawCore(Vector3fc ship, float radius, boolean inGrace) {
        batches.ringsOnTop().add(ship, radius * 0.75f, inGrace ? Palette.DANGER : Palette.TEXT, 1);
    }

    /** The crosshair is a green plus while holding still is safe, and otherwise a red cross. */
    public void drawCrosshair(IncomingWave nextWave, List<Threat> threats, Vector3fc ship, float core) {
        Vec3 axis = nextWave.axis();
        Vector3f meeting = new Vector3f(ship).fma(nextWave.distance(), VectorConversions.of(axis));
        boolean danger = nextWave.willHit(threats);
        int colour = danger ? Palette.DANGER : Palette.SAFE;
        batches.linesOnTop().add(ship, meeting, 2, Colours.fade(colour, 0.2f), colour);
        Vector3f right = VectorConversions.of(axis.right());
        Vector3f up = VectorConversions.of(axis.right().cross(axis));
        for (Vector3f arm : List.of(right, up, new Vector3f(right).negate(), new Vector3f(up).negate())) {
            arm.rotateAxis(danger ? (float) Math.PI / 4 : 0, axis.x(), axis.y(), axis.z());
            Vector3f inner = new Vector3f(meeting).fma(0.7f * core, arm);
            Vector3f outer = new Vector3f(meeting).fma(1.7f * core + 0.025f * nextWave.distance(), arm);
            batches.linesOnTop().add(inner, outer, 11, Palette.INK);
            batches.linesOnTop().add(inner, outer, 5, colour);
            batches.linesOnTop().add(inner, outer, 1.2f, Palette.TEXT);
        }
    }
}
