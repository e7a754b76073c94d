package darkstar.client.scene.shots;

import darkstar.client.scene.bullets.ThreatView;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.IncomingWave;
import darkstar.client.scene.display.VectorConversions;
import darkstar.client.scene.materials.BatchShapes;
import darkstar.client.scene.materials.SharedBatches;
import darkstar.client.scene.sky.GravityGrid;
import darkstar.client.ui.Palette;
import darkstar.core.ballistics.FlightPath;
import darkstar.core.match.Match;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.scene.Camera;
import darkstar.render3d.scene.Colours;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws the {@link AimGuideData}: the previewed arc, earlier trails, and what is on course to hit. */
public final class AimGuideView {
    private static final int TRAIL_STRIDE = 4;
    private static final int DROP_LINE_STRIDE = 12;

    private final SharedBatches batches;
    private final GravityGrid grid;
    private final PathMarks marks;
    private final WeaponPreview weaponPreview;
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();

    private final ThreatView threats;

    public AimGuideView(SharedBatches batches, GravityGrid grid, ThreatView threats) {
        this.threats = threats;
        this.batches = batches;
        this.grid = grid;
        marks = new PathMarks(batches);
        weaponPreview = new WeaponPreview(new BatchShapes(batches), marks);
    }

    public void draw(DisplayedMatch displayed, AimGuideData guides, Camera camera, float clock) {
        Match match = displayed.match();
        Vector3fc ship = displayed.ship(match.active());
        Optional<Vec3> barrage = displayed.barrageAxis();
        float core = match.loadout(match.active()).coreRadius();
        IncomingWave nextWave = displayed.nextWave();
        if (barrage.isEmpty() || nextWave == null) {
            drawTrails(displayed, guides, camera);
        } else if (displayed.style().crosshair()) {
            threats.drawCrosshair(nextWave, guides.threats(), ship, core);
        }
        if (guides.preview().points().size() > 1 && !match.isBusy()) {
            int colour = guides.intoStar() ? Palette.DANGER : displayed.colour(match.active());
            float opacity = barrage.isPresent() ? 0.3f : 1;
            if (!displayed.planets().isEmpty()) {
                marks.drawEdge(guides.preview(), opacity);
                marks.drawHiddenParts(guides.preview(), Colours.fade(colour, opacity), displayed, camera);
                marks.drawDeflections(guides.preview(), Colours.fade(colour, opacity), displayed, camera);
            }
            drawPreview(guides.preview(), guides.strikes(), Colours.fade(colour, opacity), camera, clock);
            if (barrage.isEmpty()) {
                weaponPreview.draw(guides, colour, displayed, camera);
            }
        }
        threats.drawObstacles(displayed.obstacles(), ship);
        threats.drawThreats(guides.threats(), displayed.lag());
        if (guides.showCore() || barrage.isPresent()) {
            threats.drawCore(ship, core, match.field().isInGrace());
        }
    }

    private void drawPreview(FlightPath path, boolean strikes, int colour, Camera camera, float clock) {
        List<Vec3> points = path.points();
        VectorConversions.put(points.get(0), from);
        for (int i = 1; i < points.size(); i++) {
            VectorConversions.put(points.get(i), to);
            // Brightness runs along the arc, to show which way it goes.
            float flow = 0.75f + 0.25f * (float) Math.sin(i * 0.7f - clock * 9);
            if (path.fliesFrom(i - 1)) {
                batches.lines().add(from, to, 3, Colours.fade(colour, flow));
            }
            if (i % DROP_LINE_STRIDE == 0) {
                grid.dropLine(to, 0, Colours.fade(colour, 0.3f));
            }
            from.set(to);
        }
        Vector3fc last = from;
        // An end that strikes nothing is depth-tested, or it would seem to lie on the body in front of it.
        float size = 0.013f / camera.shareOfHeight(last, 1);
        if (strikes) {
            batches.ringsOnTop().add(last, 2 * size, Palette.TEXT, 0.14f);
            batches.ringsOnTop().add(last, size, Palette.TEXT, 1);
        } else {
            batches.rings().add(last, size, colour, 0.25f);
        }
        grid.dropLine(last, 1.5f, Colours.fade(colour, 0.6f));
    }

    private void drawTrails(DisplayedMatch displayed, AimGuideData guides, Camera camera) {
        Side side = displayed.match().active();
        int count = guides.trails().size();
        for (int i = 0; i < count; i++) {

            int colour = Colours.fade(
                    Colours.mix(displayed.colour(side), Palette.TEXT, 0.45f), i == count - 1 ? 0.6f : 0.25f);
            guides.trails().get(i).legs().forEach(leg -> drawTrail(leg, colour, displayed));
            if (i == count - 1) {
                marks.drawDeflections(guides.trails().get(i), colour, displayed, camera);
            }
        }
    }

    private void drawTrail(List<Vec3> path, int colour, DisplayedMatch displayed) {
        int next;
        for (int at = 0, piece = 0; at < path.size() - 1; at = next, piece++) {
            // A piece ends early at a bounce, so that the corner is not cut.
            next = at + 1;
            while (next < Math.min(at + TRAIL_STRIDE, path.size() - 1)
                    && !PathMarks.isBounce(path.get(next), displayed)) {
                next++;
            }
            VectorConversions.put(path.get(at), from);
            VectorConversions.put(path.get(next), to);
            batches.lines().add(from, to, 1.4f, colour);
            // Dashes show through the star and the bodies, since the end that matters is often behind one.
            if (piece % 2 == 0) {
                batches.linesOnTop().add(from, to, 1.4f, Colours.fade(colour, 0.7f));
            }
        }
    }
}
