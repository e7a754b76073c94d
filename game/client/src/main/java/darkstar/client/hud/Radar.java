package darkstar.client.hud;

import darkstar.client.scene.Guides;
import darkstar.client.scene.Moment;
import darkstar.client.scene.Vectors;
import darkstar.client.ui.Icon;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Ui;
import darkstar.core.state.Side;
import darkstar.core.state.Trail;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.canvas.Canvas;
import darkstar.render3d.scene.Colours;
import java.util.Arrays;
import java.util.List;

/** A map from above, with the active ship at the bottom, and a log of its last shots. */
final class Radar {
    private static final float RADIUS = 92;
    private static final int PATH_STRIDE = 6;

    private final Ui ui;
    private final Moment moment;
    private final float centreX;
    private final float centreY;
    private final float scale;
    private final Vec3 ahead;
    private final Vec3 right;

    Radar(Ui ui, Moment moment) {
        this.ui = ui;
        this.moment = moment;
        centreX = ui.bounds().right() - Hud.MARGIN - RADIUS;
        centreY = ui.bounds().bottom() - Hud.MARGIN - RADIUS;
        scale = (RADIUS - 3) / moment.arenaRadius();
        ahead = Vec3.towards(
                Vectors.of(moment.ship(moment.match().active())).times(-1).bearing(), 0);
        right = ahead.right();
    }

    void draw(Guides guides) {
        Canvas canvas = ui.canvas();
        Side self = moment.match().active();
        int colour = moment.colour(self);
        canvas.disc(centreX, centreY, RADIUS, Palette.GLASS);
        canvas.ring(centreX, centreY, RADIUS, 1, Palette.LINE);
        canvas.disc(centreX, centreY, moment.starRadius() * scale, Colours.mix(Palette.INK, moment.starColour(), 0.5f));
        moment.forEachRock((serial, x, y, z, dx, dy, dz, radius) -> {
            // Only those near the level on which most shots fly.
            if (Math.abs(y) < 0.25f * moment.arenaRadius()) {
                dot(new Vec3(x, y, z), radius * scale, 0x70A9A5C6);
            }
        });
        moment.forEachScrap((serial, x, y, z, dx, dy, dz, radius) -> dot(new Vec3(x, y, z), 1.2f, Palette.SCRAP));
        for (int i = 0; i < guides.trails().size(); i++) {
            path(
                    guides.trails().get(i),
                    1.2f,
                    Colours.fade(Palette.TEXT, i == guides.trails().size() - 1 ? 0.8f : 0.3f));
        }
        if (moment.match().field().isShellInFlight()) {
            dot(Vectors.of(moment.shell()), 2.5f, Palette.TEXT);
        } else {
            path(guides.preview(), 2, guides.intoStar() ? Palette.DANGER : colour);
        }
        for (Side side : Side.values()) {
            Vec3 ship = Vectors.of(moment.ship(side));
            Icon.of(side).draw(canvas, x(ship), y(ship), 5.5f, moment.colour(side));
        }
        drawLog(moment.match().pilot(self).trails());
    }

    private void drawLog(List<Trail> trails) {
        for (int i = 0; i < trails.size(); i++) {
            ShotReport report =
                    ShotReport.of(trails.get(i), moment.match().setup().rules());
            String text = "Power " + Math.round(trails.get(i).aim().power()) + " · " + report.summary();
            float x = ui.bounds().right()
                    - Hud.MARGIN
                    - 9
                    - ui.canvas().width(text, ui.type().small()) / 2;
            ui.tag(
                    text,
                    x,
                    centreY - RADIUS + 6 - 26 * (trails.size() - i),
                    ui.type().small(),
                    i == trails.size() - 1 ? Palette.TEXT : Palette.MUTED);
        }
    }

    /** As far as the map's rim. */
    private void path(List<Vec3> points, float width, int colour) {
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
