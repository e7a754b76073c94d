package darkstar.client.export;

import darkstar.client.ui.Palette;
import darkstar.client.ui.TextStyles;
import darkstar.core.arena.DistinctRoutes;
import darkstar.core.arena.Route;
import darkstar.core.ballistics.FlightPath;
import darkstar.core.content.ArenaPlan;
import darkstar.core.match.Match;
import darkstar.core.state.CelestialBody;
import darkstar.core.state.Rock;
import darkstar.core.state.Side;
import darkstar.core.state.Star;
import darkstar.core.state.StarRelativeAim;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.canvas.Canvas;
import darkstar.render3d.canvas.TextStyle;
import darkstar.render3d.scene.Colours;
import darkstar.render3d.scene.Target;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A layout from above, to scale, with each pilot's routes and the aims that fly them. It is for those who write arenas. */
public final class ArenaDiagram {
    /** The picture is laid out in at least this many units, whatever its size in pixels. */
    private static final float WIDTH = 1280;

    private static final float HEIGHT = 720;
    private static final float LEGEND_WIDTH = 380;
    private static final float MARGIN = 28;
    private static final int MOST_ROUTES_A_PILOT = 6;
    private static final List<Integer> PILOT_COLOURS = List.of(Palette.CYAN, Palette.AMBER);

    private final Canvas canvas;
    private final TextStyles type;
    private final Match match;
    private final Box map;
    private final float scale;

    private ArenaDiagram(Canvas canvas, Match match, Box map) {
        this.canvas = canvas;
        this.match = match;
        this.map = map;
        type = TextStyles.load(canvas);
        double reach = match.field().bodies().stream()
                .mapToDouble(body -> body.position().length() + body.radius())
                .reduce(match.keyframe().star().arenaRadius(), Math::max);
        scale = (Math.min(map.width(), map.height()) / 2 - MARGIN) / (float) reach;
    }

    /** Draws into the bound target, whose size is in pixels. */
    public static void draw(Canvas canvas, Match match, int width, int height) {
        float pixelsAUnit = Math.min(width / WIDTH, height / HEIGHT);
        Box whole = new Box(0, 0, width / pixelsAUnit, height / pixelsAUnit);
        Target.clear(width, height);
        canvas.begin(whole.width(), whole.height(), pixelsAUnit);
        canvas.fill(whole, 0, Palette.INK);
        ArenaDiagram diagram =
                new ArenaDiagram(canvas, match, whole.column(LEGEND_WIDTH, whole.width() - LEGEND_WIDTH));
        List<List<DistinctRoutes.Traced>> routes = Side.both(side -> DistinctRoutes.inPlay(match, side).stream()
                .limit(MOST_ROUTES_A_PILOT)
                .toList());
        diagram.drawField();
        Stream.of(Side.values()).forEach(side -> diagram.drawPilot(side, side.of(routes)));
        diagram.drawLegend(whole.column(0, LEGEND_WIDTH), routes);
        canvas.end();
    }

    private void drawField() {
        Star star = match.keyframe().star();
        canvas.ring(map.centreX(), map.centreY(), star.arenaRadius() * scale, 1, Palette.LINE);
        canvas.disc(map.centreX(), map.centreY(), star.radius() * scale, Palette.STAR);
        for (Rock rock : match.field().rocks()) {
            int colour = rock.explosive() ? Palette.DANGER : Colours.fade(Palette.FAINT, 0.5f);
            canvas.disc(x(rock.position()), y(rock.position()), rock.radius() * scale, colour);
        }
        for (CelestialBody body : match.field().bodies()) {
            Vec3 at = body.position();
            float radius = body.radius() * scale;
            canvas.disc(x(at), y(at), radius, Colours.fade(Palette.MUTED, body.isSolid() ? 0.45f : 0.08f));
            canvas.ring(x(at), y(at), radius, 1.5f, body.isSolid() ? Palette.TEXT : Palette.SAFE);
            canvas.text(
                    body.kind().title() + height(at),
                    x(at),
                    y(at) + radius + 12,
                    type.small(),
                    Align.CENTRE,
                    Palette.TEXT);
            match.field().bodies().stream()
                    .filter(twin -> twin.serial() == body.twin())
                    .forEach(twin -> line(List.of(at, twin.position()), 1, Colours.fade(Palette.SAFE, 0.2f)));
        }
        Vec3 wind = match.field().wind();
        if (wind.length() > 0) {
            Vec3 way = wind.unitOr(Vec3.UP).times(0.7f * star.radius());
            line(List.of(way.times(-1), way), 3, Palette.INK);
            line(List.of(way.times(0.6f).turned(25), way, way.times(0.6f).turned(-25)), 3, Palette.INK);
        }
    }

    private void drawPilot(Side side, List<DistinctRoutes.Traced> routes) {
        int colour = side.of(PILOT_COLOURS);
        for (int i = 0; i < routes.size(); i++) {
            FlightPath path = routes.get(i).path();
            path.legs().forEach(leg -> line(leg, 1.8f, Colours.fade(colour, 0.8f)));
            Vec3 early = path.points().get(path.points().size() / 4);
            canvas.disc(x(early), y(early), 9, colour);
            canvas.text(String.valueOf(i + 1), x(early), y(early), type.label(), Align.CENTRE, Palette.INK);
        }
        Vec3 ship = match.pilot(side).position();
        float radius = match.setup().rules().ship().radius() * scale;
        canvas.disc(x(ship), y(ship), radius, colour);
        canvas.text(side + height(ship), x(ship), y(ship) + radius + 12, type.small(), Align.CENTRE, colour);
    }

    private void drawLegend(Box panel, List<List<DistinctRoutes.Traced>> routes) {
        canvas.fill(panel, 0, Palette.PANEL);
        Optional<ArenaPlan> plan = match.setup().mode().arena();
        float wind = match.field().wind().length();
        Box rest =
                paragraph(panel.inset(MARGIN), plan.map(ArenaPlan::name).orElse("Classic"), type.title(), Palette.TEXT);
        rest = paragraph(
                rest,
                plan.map(ArenaPlan::about).orElse("A lone star, with mirrored starts."),
                type.body(),
                Palette.MUTED);
        rest = paragraph(
                rest,
                "Seed " + match.setup().seed() + (wind > 0 ? ", wind " + Math.round(wind) : "")
                        + ". Aims are right, up and power, and may be off by the angle after them.",
                type.small(),
                Palette.MUTED);
        for (Side side : Side.values()) {
            rest = paragraph(
                    rest,
                    side + "'s routes" + (side == match.active() ? " (moves first)" : ""),
                    type.strong(),
                    side.of(PILOT_COLOURS));
            for (int i = 0; i < side.of(routes).size(); i++) {
                Route route = side.of(routes).get(i).route();
                StarRelativeAim aim =
                        StarRelativeAim.of(route.aim(), match.pilot(side).position());
                rest = paragraph(
                        rest,
                        String.format(
                                Locale.ROOT,
                                "%d:  %.1f, %.1f, %.0f   ±%.1f°",
                                i + 1,
                                aim.right(),
                                aim.up(),
                                aim.power(),
                                route.tolerance()),
                        type.small(),
                        Palette.TEXT);
            }
        }
    }

    /** Returns the space below it. */
    private Box paragraph(Box space, String text, TextStyle style, int colour) {
        float used = canvas.height(text, space.width(), style) + 10;
        canvas.paragraph(text, space, style, Align.LEFT, colour);
        return space.row(used, space.height() - used);
    }

    private void line(List<Vec3> points, float width, int colour) {
        float[] line = new float[2 * points.size()];
        for (int i = 0; i < points.size(); i++) {
            line[2 * i] = x(points.get(i));
            line[2 * i + 1] = y(points.get(i));
        }
        if (points.size() > 1) {
            canvas.line(width, colour, line);
        }
    }

    /** Says how far a thing is off the level, if that is enough to matter. */
    private static String height(Vec3 place) {
        return Math.abs(place.y()) < 5
                ? ""
                : ", " + Math.round(Math.abs(place.y())) + (place.y() > 0 ? " up" : " down");
    }

    private float x(Vec3 place) {
        return map.centreX() + place.x() * scale;
    }

    private float y(Vec3 place) {
        return map.centreY() + place.z() * scale;
    }
}
