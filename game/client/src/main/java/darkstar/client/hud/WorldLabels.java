package darkstar.client.hud;

import darkstar.client.scene.Scene;
import darkstar.client.scene.bullets.ThreatView;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.ObstacleAhead;
import darkstar.client.scene.display.VectorConversions;
import darkstar.client.scene.shots.AimGuideData;
import darkstar.client.ui.Icon;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Ui;
import darkstar.core.match.Match;
import darkstar.core.state.Pilot;
import darkstar.core.state.Rock;
import darkstar.core.state.Scrap;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.canvas.TextStyle;
import darkstar.render3d.scene.Camera;
import darkstar.render3d.scene.Colours;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Draws one frame's labels on things in the world. The rival and threats get an arrow at the edge when out of view. */
final class WorldLabels {
    private static final int MOST_ARROWS = 8;

    private final Ui ui;
    private final DisplayedMatch displayed;
    private final Camera camera;

    /** The part of the screen that panels leave free. */
    private final Box free;

    private final float bottom;
    private final List<Box> corners;

    private final List<Box> taken = new ArrayList<>();

    /**
     * Where a point of the world is marked on screen. A point out of view is marked at the edge, and lies in the
     * direction of the unit vector ({@code outX}, {@code outY}).
     */
    private record Marker(float x, float y, boolean inView, float outX, float outY) {}

    /** The panels of the display cover the window above {@code top} and below {@code bottom}, and the {@code corners}. Labels also keep below the news. */
    WorldLabels(Ui ui, Scene scene, float top, float newsBottom, float bottom, List<Box> corners) {
        this.corners = corners;
        this.ui = ui;
        displayed = scene.displayed();
        camera = scene.camera();
        free = new Box(36, top + 22, ui.bounds().width() - 72, bottom - top - 22);
        taken.add(ui.bounds().row(-ui.bounds().height(), ui.bounds().height() + newsBottom));
        this.bottom = bottom;
    }

    static void drawCaptions(Ui ui, Scene scene) {
        scene.forEachCaption((transform, caption) -> {
            Vector3f at = scene.camera().project(transform.position, new Vector3f());
            if (at.z > 0) {
                ui.canvas().setOpacity(Math.min(1, transform.scale.x));
                TextStyle style = caption.text().length() > 5
                        ? ui.type().strong()
                        : ui.type().heading();
                float x = at.x * ui.bounds().width();
                float y = at.y * ui.bounds().height();
                ui.tag(caption.text(), x, y, style, caption.colour());
            }
        });
        ui.canvas().setOpacity(1);
    }

    /** {@code pointedAt} is ringed and named. Devices and the crate are always named, and from above so is every body of a duel. */
    void draw(AimGuideData guides, Optional<Landmark> pointedAt, boolean fromAbove) {
        Match match = displayed.match();
        Pilot self = match.pilot(match.active());
        guides.threats().stream()
                .limit(MOST_ARROWS)
                .map(threat -> marker(threat.position()))
                .filter(marker -> !marker.inView())
                .forEach(marker -> arrow(marker, Palette.DANGER));
        if (displayed.barrageAxis().isPresent()) {
            displayed.obstacles().forEach(obstacle -> markObstacle(obstacle, self.position()));
            return;
        }
        if (displayed.hasRival()) {
            markRival(self, fromAbove);
        }
        match.field().targets().forEach(this::markTarget);
        if (fromAbove) {
            markSelf();
        }
        List<Landmark> named =
                new ArrayList<>(fromAbove && displayed.hasRival() ? Landmark.bodies(displayed) : List.of());
        named.addAll(Landmark.devicesAndCrate(displayed));
        new LandmarkLabels(ui, camera, bottom, corners, taken).draw(named, pointedAt);
        if (match.field().isShellInFlight() || !displayed.hasRival()) {
            return;
        }
        Vec3 rival = match.pilot(match.active().rival()).position();
        for (int i = self.trails().size() - 1; i >= 0; i--) {
            ShotRecord trail = self.trails().get(i);
            if (ShotReport.passedBy(trail) && ShotReport.gapStillHolds(trail, rival)) {
                note(
                        trail.miss().at(),
                        trail.ending() == ShotRecord.Ending.BURST
                                ? "burst " + ShotReport.gap(trail) + " away"
                                : "missed by " + ShotReport.gap(trail),
                        i == self.trails().size() - 1 ? Palette.TEXT : Palette.MUTED);
            }
        }
        match.field().scrap().stream()
                .map(Scrap::position)
                .min(Comparator.comparingDouble(self.position()::distance))
                .ifPresent(bit ->
                        note(bit, "scrap · " + Math.round(bit.distance(self.position())) + " away", Palette.SCRAP));
    }

    /** The label stands beyond the point where the ship would touch, so that it hides no bullet on the way there. */
    private void markObstacle(ObstacleAhead obstacle, Vec3 ship) {
        int colour = ThreatView.colourOf(obstacle);
        Marker marker = marker(ship.plus(obstacle.heading(), obstacle.distance() + 5));
        if (!marker.inView()) {
            arrow(marker, colour);
        }
        String text =
                ObstacleAheadText.label(obstacle, displayed.match().setup().rules());
        label(text, marker.x() - 30 * marker.outX(), marker.y() - (marker.inView() ? 0 : 26), colour);
    }

    private void markRival(Pilot self, boolean fromAbove) {
        Side side = displayed.match().active().rival();
        Vec3 rival = VectorConversions.of(displayed.ship(side));
        int colour = displayed.colour(side);
        Marker marker = marker(rival);
        Optional<Landmark> cover = coverOf(rival);
        float reach = 14;
        if (marker.inView()) {
            float radius = displayed.match().setup().rules().ship().radius();
            reach = Math.max(
                    reach,
                    1.5f
                            * camera.shareOfHeight(displayed.ship(side), radius)
                            * ui.bounds().height());
            // A triangle needs more room to hold the same ship.
            reach *= side == Side.P1 ? 1.2f : 1;
            Icon.of(side).outline(ui.canvas(), marker.x(), marker.y(), reach, 5, Palette.GLASS);
            Icon.of(side).outline(ui.canvas(), marker.x(), marker.y(), reach, 2, colour);
            if (cover.isPresent()) {
                ui.canvas().disc(marker.x(), marker.y(), 3.5f, colour);
            }
        } else {
            arrow(marker, colour);
        }
        taken.add(Box.centred(marker.x(), marker.y(), 2 * reach, 2 * reach));
        String where = cover.map(landmark -> "behind " + landmark.called())
                .orElse(Math.round(rival.distance(self.position())) + " away");
        String text =
                displayed.player(side).name() + (displayed.match().field().isShellInFlight() ? "" : " · " + where);
        if (fromAbove && marker.inView()) {
            // Trails arrive from below, so the label goes to the side that the last one did not pass.
            List<ShotRecord> trails = self.trails();
            float avoided = trails.isEmpty()
                    ? free.centreX()
                    : marker(trails.get(trails.size() - 1).miss().at()).x();
            float aside = reach + 14 + ui.canvas().width(text, ui.type().small()) / 2;
            label(text, marker.x() + (marker.x() < avoided ? -aside : aside), marker.y(), colour);
        } else {
            // Near the top of the window the label is pushed down, past the mark itself.
            label(text, marker.x(), marker.y() - reach - 15, colour);
        }
    }

    private void markTarget(Rock target) {
        Marker marker = marker(target.position());
        if (marker.inView()) {
            float reach = 5
                    + camera.shareOfHeight(VectorConversions.of(target.position()), target.radius())
                            * ui.bounds().height();
            ui.canvas().ring(marker.x(), marker.y(), reach, 2, Palette.AMBER);
            taken.add(Box.centred(marker.x(), marker.y(), 2 * reach, 2 * reach));
            markCourse(target, marker, reach);
        } else {
            arrow(marker, Palette.AMBER);
        }
    }

    /** Time stands still while one aims, so an arrow says which way a target is going. */
    private void markCourse(Rock target, Marker marker, float reach) {
        Vec3 course = target.orbit().cross(target.position());
        Marker ahead = marker(target.position().plus(course.unitOr(Vec3.UP)));
        if (course.length() > 0 && ahead.inView()) {
            Vector2f out = new Vector2f(ahead.x() - marker.x(), ahead.y() - marker.y() + 1e-4f).normalize();
            arrow(
                    new Marker(
                            marker.x() + (reach + 11) * out.x, marker.y() + (reach + 11) * out.y, true, out.x, out.y),
                    Palette.AMBER);
        }
    }

    /** What stands between the camera and a point, if the star or a body does. */
    private Optional<Landmark> coverOf(Vec3 point) {
        Vec3 eye = VectorConversions.of(camera.eye());
        Vec3 line = point.minus(eye);
        return Stream.concat(Stream.of(Landmark.star(displayed)), Landmark.bodies(displayed).stream())
                .filter(landmark -> {
                    Vec3 from = eye.minus(landmark.position());
                    return Sweep.impact(from.x(), from.y(), from.z(), line.x(), line.y(), line.z(), landmark.radius())
                            != Sweep.MISS;
                })
                .findFirst();
    }

    /** From above, the pilot's own ship is only a few pixels long. */
    private void markSelf() {
        Side side = displayed.match().active();
        Vector3f at = camera.project(displayed.ship(side), new Vector3f());
        float x = at.x * ui.bounds().width();
        float y = at.y * ui.bounds().height();
        if (at.z > 0) {
            Icon.of(side).outline(ui.canvas(), x, y, 15, 2, displayed.colour(side));
            taken.add(Box.centred(x, y, 30, 30));
        }
    }

    private void note(Vec3 point, String text, int colour) {
        Marker marker = marker(point);
        if (marker.inView()) {
            ui.canvas().disc(marker.x(), marker.y(), 3, colour);
            Box box = label(text, marker.x(), marker.y() + 22, colour);
            ui.canvas().line(1, Colours.fade(colour, 0.5f), marker.x(), marker.y(), box.centreX(), box.y());
        }
    }

    /** Writes a label, moved down until it covers no earlier one. */
    private Box label(String text, float x, float y, int colour) {
        float width = ui.canvas().width(text, ui.type().small()) + 18;
        Box box = Box.centred(Math.max(width / 2 + 4, Math.min(ui.bounds().width() - width / 2 - 4, x)), y, width, 24);
        while (taken.stream().anyMatch(box::overlaps)) {
            box = box.row(6, box.height());
        }
        taken.add(box);
        ui.tag(text, box.centreX(), box.centreY(), ui.type().small(), colour);
        return box;
    }

    private void arrow(Marker marker, int colour) {
        float x = marker.outX();
        float y = marker.outY();
        ui.canvas()
                .polygon(
                        colour,
                        marker.x() + 13 * x,
                        marker.y() + 13 * y,
                        marker.x() - 7 * x - 9 * y,
                        marker.y() - 7 * y + 9 * x,
                        marker.x() - 7 * x + 9 * y,
                        marker.y() - 7 * y - 9 * x);
    }

    private Marker marker(Vec3 point) {
        Vector3f at = camera.project(VectorConversions.of(point), new Vector3f());
        float x = at.x * ui.bounds().width();
        float y = at.y * ui.bounds().height();
        if (at.z > 0 && free.inset(-14).contains(x, y) && corners.stream().noneMatch(corner -> corner.contains(x, y))) {
            return new Marker(x, y, true, 0, 0);
        }
        Vector2f out = new Vector2f(x - free.centreX(), y - free.centreY() + 1e-3f).normalize();
        // Lower down, the corners belong to the keys and the map.
        float halfWidth = free.width() / 2 - (out.y > 0.05f ? 230 : 0);
        float reach = Math.min(halfWidth / Math.abs(out.x), free.height() / 2 / Math.abs(out.y));
        return new Marker(free.centreX() + out.x * reach, free.centreY() + out.y * reach, false, out.x, out.y);
    }
}
