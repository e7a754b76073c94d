package darkstar.client.hud;

import darkstar.client.scene.display.VectorConversions;
import darkstar.client.ui.Ui;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.scene.Camera;
import darkstar.render3d.scene.Colours;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Writes one frame's names beside bodies, each where it covers the least. */
final class LandmarkLabels {
    private static final float HEIGHT = 24;
    private static final float GAP = 5;

    /** The moves up and down that are tried, to clear other labels. */
    private static final List<Float> SHIFTS = List.of(0f, -14f, 14f, -27f, 27f, -54f, 54f);

    private final Ui ui;
    private final Camera camera;
    private final Box room;
    private final List<Box> corners;
    private final List<Box> taken;

    private record Seen(Landmark landmark, Box box) {}

    /** Panels cover the window below {@code bottom}, and the {@code corners}. {@code taken} is what labels must not cover, and gains these. */
    LandmarkLabels(Ui ui, Camera camera, float bottom, List<Box> corners, List<Box> taken) {
        this.corners = corners;
        this.ui = ui;
        this.camera = camera;
        this.taken = taken;
        room = ui.bounds().row(0, bottom + HintLine.HEIGHT);
    }

    /** {@code pointedAt} is named too, and ringed. */
    void draw(List<Landmark> named, Optional<Landmark> pointedAt) {
        List<Seen> seen = Stream.concat(named.stream(), pointedAt.stream())
                .distinct()
                .flatMap(landmark -> see(landmark).stream())
                .toList();
        List<Box> bodies = seen.stream().map(Seen::box).toList();
        for (Seen each : seen) {
            Box body = each.box();
            int colour = each.landmark().colour();
            if (pointedAt.equals(Optional.of(each.landmark()))) {
                ui.canvas()
                        .ring(
                                body.centreX(),
                                body.centreY(),
                                0.55f * body.width() + 4,
                                1.5f,
                                Colours.fade(colour, 0.7f));
            }
            String text = each.landmark().label();
            place(body, ui.canvas().width(text, ui.type().small()) + 18, bodies).ifPresent(label -> {
                taken.add(label);
                drawLeader(body, label, colour);
                ui.tag(text, label.centreX(), label.centreY(), ui.type().small(), colour);
            });
        }
    }

    private Optional<Seen> see(Landmark landmark) {
        Vector3f centre = VectorConversions.of(landmark.position());
        Vector3f at = camera.project(centre, new Vector3f());
        float x = at.x * ui.bounds().width();
        float y = at.y * ui.bounds().height();
        float size = Math.max(14, 2 * ui.bounds().height() * camera.shareOfHeight(centre, landmark.radius()));
        return at.z > 0 && ui.bounds().contains(x, y)
                ? Optional.of(new Seen(landmark, Box.centred(x, y, size, size)))
                : Optional.empty();
    }

    /** The side away from the middle is tried first, since the arcs are mostly in the middle. */
    private Optional<Box> place(Box body, float width, List<Box> bodies) {
        float outwards = (body.centreX() < room.centreX() ? -1 : 1) * (0.55f * body.width() + width / 2 + 2 * GAP);
        float upright = 0.55f * body.height() + HEIGHT / 2 + GAP;
        List<Box> places = new ArrayList<>();
        SHIFTS.forEach(
                shift -> places.add(Box.centred(body.centreX() + outwards, body.centreY() + shift, width, HEIGHT)));
        places.add(3, Box.centred(body.centreX(), body.centreY() + upright, width, HEIGHT));
        places.add(3, Box.centred(body.centreX(), body.centreY() - upright, width, HEIGHT));
        SHIFTS.forEach(
                shift -> places.add(Box.centred(body.centreX() - outwards, body.centreY() + shift, width, HEIGHT)));
        return places.stream()
                .filter(box -> room.contains(box.x(), box.y()) && room.contains(box.right(), box.bottom()))
                .min(Comparator.comparingLong(
                        box -> 3 * (overlaps(box, taken) + overlaps(box, corners)) + overlaps(box, bodies)));
    }

    private static long overlaps(Box box, List<Box> others) {
        return others.stream().filter(box::overlaps).count();
    }

    /** A line from the body's rim to the nearest point of its label. */
    private void drawLeader(Box body, Box label, int colour) {
        float x = Math.max(label.x(), Math.min(label.right(), body.centreX()));
        float y = Math.max(label.y(), Math.min(label.bottom(), body.centreY()));
        Vector2f rim = new Vector2f(x - body.centreX(), y - body.centreY()).normalize(body.width() / 2);
        ui.canvas().line(1.2f, Colours.fade(colour, 0.7f), body.centreX() + rim.x, body.centreY() + rim.y, x, y);
    }
}
