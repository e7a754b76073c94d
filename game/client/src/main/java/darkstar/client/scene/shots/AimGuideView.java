package darkstar.client.scene.shots;

import darkstar.client.scene.bullets.ThreatView;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.IncomingWave;
import darkstar.client.scene.display.Vectors;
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

/** Draws the {@link AimGuides}: the previewed arc, earlier trails, and what is on course to hit. */
public final class AimGuideView {
    private static final int TRAIL_STRIDE = 4;
    private static final int DROP_LINE_STRIDE = 12;

    private final SharedBatches batches;
    private final GravityGrid grid;
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();

    private final ThreatView threats;

    public AimGuideView(SharedBatches batches, GravityGrid grid, ThreatView threats) {
        this.threats = threats;
        this.batches = batches;
        this.grid = grid;
    }

    public void draw(DisplayedMatch displayed, AimGuides guides, Camera camera, float clock) {
        Match match = displayed.match();
        Vector3fc ship = displayed.ship(match.active());
        Optional<Vec3> barrage = displayed.barrageAxis();
        float core = match.loadout(match.active()).coreRadius();
        IncomingWave nextWave = displayed.nextWave();
        if (barrage.isEmpty() || nextWave == null) {
            drawTrails(displayed, guides);
        } else if (displayed.style().crosshair()) {
            threats.drawCrosshair(nextWave, guides.threats(), ship, core);
        }
        if (guides.preview().points().size() > 1 && !match.isBusy()) {
            int colour = guides.intoStar() ? Palette.DANGER : displayed.colour(match.active());
            drawPreview(
                    guides.preview(),
                    guides.strikes(),
                    Colours.fade(colour, barrage.isPresent() ? 0.3f : 1),
                    camera,
                    clock);
        }
        threats.drawThreats(guides.threats(), displayed.lag());
        if (guides.showCore() || barrage.isPresent()) {
            threats.drawCore(ship, core, match.field().isInGrace());
        }
    }

    private void drawPreview(FlightPath path, boolean strikes, int colour, Camera camera, float clock) {
        List<Vec3> points = path.points();
        Vectors.put(points.get(0), from);
        for (int i = 1; i < points.size(); i++) {
            Vectors.put(points.get(i), to);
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

    private void drawTrails(DisplayedMatch displayed, AimGuides guides) {
        Side side = displayed.match().active();
        int count = guides.trails().size();
        for (int i = 0; i < count; i++) {

            int colour = Colours.fade(
                    Colours.mix(displayed.colour(side), Palette.TEXT, 0.45f), i == count - 1 ? 0.6f : 0.25f);
            guides.trails().get(i).legs().forEach(leg -> drawTrail(leg, colour));
        }
    }

    private void drawTrail(List<Vec3> path, int colour) {
        for (int at = 0; at < path.size() - 1; at += TRAIL_STRIDE) {
            Vectors.put(path.get(at), from);
            Vectors.put(path.get(Math.min(at + TRAIL_STRIDE, path.size() - 1)), to);
            batches.lines().add(from, to, 1.4f, colour);
            // Dashes show through the star, since the end that matters is often behind it.
            if (at % (2 * TRAIL_STRIDE) == 0) {
                batches.linesOnTop().add(from, to, 1.4f, Colours.fade(colour, 0.7f));
            }
        }
    }
}
