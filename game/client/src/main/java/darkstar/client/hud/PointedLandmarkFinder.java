package darkstar.client.hud;

import darkstar.client.input.MouseState;
import darkstar.client.scene.Scene;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.VectorConversions;
import darkstar.client.scene.shots.AimGuideData;
import darkstar.client.ui.Ui;
import darkstar.core.ballistics.FlightPath;
import darkstar.core.state.Aim;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.scene.Camera;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Finds what the pilot is pointing at: with the mouse if that moved last, and otherwise with the gun. */
final class PointedLandmarkFinder {
    /** Small things can be pointed at from this many interface units away. */
    private static final float LEAST_REACH = 16;

    /** The arc counts as pointing at what it passes within this many units of. */
    private static final float ARC_MARGIN = 3;

    /** Height counts for this much beyond the arc's end, so that sweeping the gun sideways finds most bodies. */
    private static final float HEIGHT_WEIGHT = 0.3f;

    private @Nullable Aim lastAim;
    private boolean byMouse;

    /** Call it once a frame. */
    Optional<Landmark> pick(Ui ui, Scene scene, AimGuideData guides) {
        MouseState mouse = ui.input().pointer();
        byMouse = guides.aim().equals(lastAim) && (byMouse || mouse.hasMoved());
        lastAim = guides.aim();
        DisplayedMatch displayed = scene.displayed();
        List<Landmark> all = new ArrayList<>(Landmark.bodies(displayed));
        all.addAll(Landmark.volatileRocks(displayed.match()));
        all.addAll(Landmark.devicesAndCrate(displayed));
        Optional<Landmark> aimedAt = aheadOf(guides.preview(), all);
        all.add(Landmark.star(displayed));
        return byMouse ? underPointer(ui, scene.camera(), all).or(() -> aimedAt) : aimedAt;
    }

    /** The first that the previewed arc touches, or else the nearest that lies straight on from the arc's end. */
    static Optional<Landmark> aheadOf(FlightPath preview, List<Landmark> landmarks) {
        List<Vec3> points = preview.points();
        for (Vec3 point : points) {
            for (Landmark landmark : landmarks) {
                if (point.distance(landmark.position()) < landmark.radius() + ARC_MARGIN) {
                    return Optional.of(landmark);
                }
            }
        }
        if (points.size() < 2) {
            return Optional.empty();
        }
        Vec3 end = points.get(points.size() - 1);
        Vec3 heading = end.minus(points.get(points.size() - 2)).unitOr(Vec3.ZERO);
        return landmarks.stream()
                .filter(landmark -> {
                    Vec3 offset = landmark.position().minus(end);
                    Vec3 aside = offset.across(heading);
                    return offset.dot(heading) > 0
                            && Vec3.length(aside.x(), HEIGHT_WEIGHT * aside.y(), aside.z())
                                    < landmark.radius() + ARC_MARGIN;
                })
                .min(Comparator.comparingDouble(landmark -> landmark.position().distance(end)));
    }

    /** Of several, the smallest on screen is chosen, or a moon could not be picked out against its planet. */
    private static Optional<Landmark> underPointer(Ui ui, Camera camera, List<Landmark> landmarks) {
        ToDoubleFunction<Landmark> reach = landmark -> Math.max(
                LEAST_REACH,
                ui.bounds().height()
                        * camera.shareOfHeight(VectorConversions.of(landmark.position()), landmark.radius()));
        return landmarks.stream()
                .filter(landmark -> {
                    Vector3f at = camera.project(VectorConversions.of(landmark.position()), new Vector3f());
                    return at.z > 0
                            && Math.hypot(
                                            at.x * ui.bounds().width() - ui.pointerX(),
                                            at.y * ui.bounds().height() - ui.pointerY())
                                    < reach.applyAsDouble(landmark);
                })
                .min(Comparator.comparingDouble(reach));
    }
}
