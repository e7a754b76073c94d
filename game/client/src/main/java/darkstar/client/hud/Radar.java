package darkstar.client.hud;

import static java.util.Objects.requireNonNull;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.VectorConversions;
import darkstar.client.scene.shots.AimGuideData;
import darkstar.client.ui.Icon;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Element;
import darkstar.core.ballistics.FlightPath;
import darkstar.core.match.FieldView;
import darkstar.core.state.CelestialBody;
import darkstar.core.state.Crate;
import darkstar.core.state.Device;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.canvas.Canvas;
import darkstar.render3d.scene.Colours;
import java.util.Arrays;
import java.util.List;

/** A map from above, with the active ship at the bottom. */
final class Radar {
    private static final float RADIUS = 92;
    private static final int PATH_STRIDE = 6;

    /** Holes and moons are drawn at least this large, so that their signs can be read. */
    private static final float LEAST_BODY = 3.2f;

    private final Ui ui;
    private final DisplayedMatch displayed;
    private final float centreX;
    private final float centreY;
    private final float scale;
    private final Vec3 ahead;
    private final Vec3 right;

    private Radar(Ui ui, DisplayedMatch displayed, Box box) {
        this.ui = ui;
        this.displayed = displayed;
        centreX = box.centreX();
        centreY = box.centreY();
        float extent = displayed.arenaRadius();
        for (CelestialBody body : displayed.planets()) {
            extent = Math.max(extent, body.position().length() + body.radius());
        }
        scale = (RADIUS - 3) / extent;
        ahead = Vec3.towards(
                VectorConversions.of(displayed.ship(displayed.match().active()))
                        .times(-1)
                        .bearing(),
                0);
        right = ahead.right();
    }

    static Element layout(Ui ui, DisplayedMatch displayed, AimGuideData guides) {
        Element map = box -> new Radar(ui, displayed, box).draw(guides);
        return map.withSize(2 * RADIUS, 2 * RADIUS);
    }

    private void draw(AimGuideData guides) {
        Canvas canvas = ui.canvas();
        Side self = displayed.match().active();
        int colour = displayed.colour(self);
        canvas.disc(centreX, centreY, RADIUS, Palette.GLASS);
        canvas.ring(centreX, centreY, RADIUS, 1, Palette.LINE);
        canvas.disc(
                centreX,
                centreY,
                displayed.starRadius() * scale,
                Colours.mix(Palette.INK, displayed.starColour(), 0.5f));
        displayed.forEachRock((serial, x, y, z, dx, dy, dz, radius) -> {
            // Rocks far above or below the plane in which most shots fly would only clutter the map.
            if (Math.abs(y) < 0.25f * displayed.arenaRadius()) {
                dot(new Vec3(x, y, z), radius * scale, 0x70A9A5C6);
            }
        });
        drawLandmarks();
        drawDevicesAndCrate();
        drawWind();
        displayed.forEachScrap((serial, x, y, z, dx, dy, dz, radius) -> dot(new Vec3(x, y, z), 1.2f, Palette.SCRAP));
        for (int i = 0; i < guides.trails().size(); i++) {
            path(
                    guides.trails().get(i),
                    1.2f,
                    Colours.fade(Palette.TEXT, i == guides.trails().size() - 1 ? 0.8f : 0.3f));
        }
        if (displayed.match().field().isShellInFlight()) {
            displayed.match().field().shells().forEach(shell -> dot(displayed.placeOf(shell), 2.5f, Palette.TEXT));
        } else {
            path(guides.preview(), 2, guides.intoStar() ? Palette.DANGER : colour);
        }
        displayed
                .match()
                .field()
                .targets()
                .forEach(target -> dot(target.position(), Math.max(3, target.radius() * scale), Palette.AMBER));
        for (Side side : displayed.match().field().sides()) {
            Vec3 ship = VectorConversions.of(displayed.ship(side));
            Icon.of(side).draw(canvas, x(ship), y(ship), 5.5f, displayed.colour(side));
        }
    }

    private void drawLandmarks() {
        List<Landmark> bodies = Landmark.bodies(displayed);
        for (Landmark landmark : bodies) {
            Vec3 at = landmark.position();
            CelestialBody body = requireNonNull(landmark.body());
            for (CelestialBody twin : displayed.planets()) {
                if (twin.serial() == body.twin() && body.twin() > body.serial()) {
                    Vec3 other = twin.position();
                    ui.canvas().line(1, Colours.fade(landmark.colour(), 0.45f), x(at), y(at), x(other), y(other));
                }
            }
            float radius = Math.max(LEAST_BODY, landmark.radius() * scale);
            BodySymbol.draw(ui.canvas(), body.kind(), x(at), y(at), radius, landmark.colour());
        }
        for (Landmark rock : Landmark.volatileRocks(displayed.match())) {
            if (isOnMap(rock.position())) {
                BodySymbol.drawVolatileRock(ui.canvas(), x(rock.position()), y(rock.position()), 4);
            }
        }
    }

    /** A mine is a cross and a well a ringed dot, in its owner's colour. The crate is a hollow square. */
    private void drawDevicesAndCrate() {
        Canvas canvas = ui.canvas();
        FieldView field = displayed.match().field();
        for (Device device : field.devices()) {
            if (!isOnMap(device.position())) {
                continue;
            }
            float x = x(device.position());
            float y = y(device.position());
            int colour = displayed.colour(device.owner());
            if (device.kind() == Device.Kind.MINE) {
                canvas.line(2, colour, x - 4, y - 4, x + 4, y + 4);
                canvas.line(2, colour, x - 4, y + 4, x + 4, y - 4);
            } else {
                canvas.disc(x, y, 2, colour);
                canvas.ring(x, y, 5.5f, 1.2f, colour);
            }
        }
        field.crate()
                .map(Crate::position)
                .filter(this::isOnMap)
                .ifPresent(at -> canvas.outline(Box.centred(x(at), y(at), 9, 9), 1, 2, Palette.SCRAP));
    }

    /** The arrow is at the rim, on the side that the wind comes from. */
    private void drawWind() {
        Vec3 wind = displayed.match().field().wind();
        if (wind.length() > 0) {
            Vec3 place = wind.unitOr(ahead).times(-(RADIUS - 15) / scale);
            WindPanel.drawArrow(ui.canvas(), x(place), y(place), 13, wind.bearing() - ahead.bearing());
        }
    }

    private void path(FlightPath path, float width, int colour) {
        path.legs().forEach(leg -> leg(leg, width, colour));
    }

    /** Draws a path as far as the map's rim. */
    private void leg(List<Vec3> points, float width, int colour) {
        float[] line = new float[2 * (points.size() / PATH_STRIDE + 2)];
        int used = 0;
        for (int i = 0; used < line.length && !points.isEmpty(); i += PATH_STRIDE) {
            Vec3 point = points.get(Math.min(i, points.size() - 1));
            if (!isOnMap(point)) {
                break;
            }
            line[used++] = x(point);
            line[used++] = y(point);
        }
        if (used >= 4) {
            ui.canvas().line(width, colour, Arrays.copyOf(line, used));
        }
    }

    private void dot(Vec3 point, float radius, int colour) {
        if (isOnMap(point)) {
            ui.canvas().disc(x(point), y(point), radius, colour);
        }
    }

    private boolean isOnMap(Vec3 point) {
        return Vec3.length(point.x(), 0, point.z()) * scale <= RADIUS;
    }

    private float x(Vec3 point) {
        return centreX + point.dot(right) * scale;
    }

    private float y(Vec3 point) {
        return centreY - point.dot(ahead) * scale;
    }
}
