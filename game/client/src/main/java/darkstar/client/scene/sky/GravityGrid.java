package darkstar.client.scene.sky;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.PulseAnimation;
import darkstar.client.scene.display.WeaponColours;
import darkstar.client.scene.materials.MaterialLibrary;
import darkstar.core.state.CelestialBody;
import darkstar.core.state.Device;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.scene.Colours;
import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Segments;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The grid under the arena, which dips under each mass and rises under a white hole, and the drop lines that show how high
 * things are above it.
 */
public final class GravityGrid {
    private static final int RINGS = 10;
    private static final int SPOKES = 24;
    private static final int COLOUR = 0xFF8F7CFF;

    /** The speed of a pulse's wave, in arena radii a second. */
    private static final float WAVE_SPEED = 0.75f;

    /** The depth of the star's well, in arena radii. A body's goes by the root of its pull, so that a moon's shows too. */
    private static final float DEPTH = 0.36f;

    /** What makes the grid dip or rise. */
    private record Mass(Vec3 position, float radius, float gravity, int colour) {}

    private final Segments lines;
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();
    private final List<Mass> masses = new ArrayList<>();
    private boolean rich;
    private float starGravity;
    private float radius;
    private float level;
    private float opacity;

    public GravityGrid(Renderer renderer, MaterialLibrary materials) {
        lines = renderer.segments(Material.plain(Material.Layer.TRANSLUCENT).moving(materials.effect("ripple.vert")));
    }

    /** The grid fades out under fire, so that its lines do not hide bullets. */
    public void advance(DisplayedMatch displayed, float seconds) {
        opacity = Math.max(0, Math.min(1, opacity + (displayed.barrageAxis().isPresent() ? -2 : 2) * seconds));
    }

    /** Call it before anything adds a drop line. */
    public void draw(DisplayedMatch displayed, boolean finely) {
        rich = finely;
        radius = displayed.arenaRadius();
        level = -0.17f * radius;
        gatherMasses(displayed);
        // An arena's sky is brighter, and its grid has more to tell.
        float strength = displayed.arena() == null ? opacity : 1.45f * opacity;
        starGravity = displayed.match().setup().rules().shell().gravity();
        PulseAnimation pulseAnimation = displayed.pulseAnimation();
        float since = pulseAnimation == null ? -1 : pulseAnimation.sinceBurst();
        lines.setParams(since * WAVE_SPEED * radius, since < 0 ? 0 : radius * 0.12f * Math.max(0, 1 - since / 2), 0, 0);
        for (int ring = 1; ring <= RINGS && opacity > 0; ring++) {
            float share = (float) ring / RINGS;
            boolean wall = ring == RINGS;
            int pieces = SPOKES * (1 + ring / 4);
            int colour = Colours.fade(COLOUR, strength * (wall ? 0.5f : 0.26f));
            for (int piece = 0; piece < pieces; piece++) {
                line(share, 360f * piece / pieces, 0, 360f / pieces, wall ? 1.8f : 1, colour);
            }
        }
        for (int spoke = 0; spoke < SPOKES && opacity > 0; spoke++) {
            for (int ring = 1; ring < RINGS; ring++) {
                line(
                        (float) ring / RINGS,
                        360f * spoke / SPOKES,
                        1f / RINGS,
                        0,
                        1,
                        Colours.fade(COLOUR, strength * 0.2f));
            }
        }
        for (int i = 0; i < masses.size() && opacity > 0; i++) {
            if (depth(masses.get(i)) != 0) {
                drawContours(masses.get(i));
            }
        }
    }

    /** A line from a point straight to the grid, with a ring of radius {@code foot} where it lands. */
    public void dropLine(Vector3fc point, float foot, int colour) {
        lines.add(point, onGrid(point.x(), point.z(), to), 1.2f, Colours.fade(colour, 0.25f), colour);
        for (int degrees = 0; degrees < 360 && foot > 0; degrees += 10) {
            onGrid(point.x() + foot * Trig.sin(degrees), point.z() + foot * Trig.cos(degrees), from);
            onGrid(point.x() + foot * Trig.sin(degrees + 10f), point.z() + foot * Trig.cos(degrees + 10f), to);
            lines.add(from, to, 1.5f, colour);
        }
    }

    /** A drop line that fades out with the grid. */
    public void footLine(Vector3fc point, int colour) {
        dropLine(point, 0, Colours.fade(colour, opacity));
    }

    private void gatherMasses(DisplayedMatch displayed) {
        masses.clear();
        for (CelestialBody body : displayed.planets()) {
            masses.add(new Mass(
                    body.position(),
                    body.radius(),
                    body.gravity(),
                    displayed.looks().colour(body)));
        }
        for (Device device : displayed.devices()) {
            if (device.gravity() != 0) {
                int colour = displayed
                        .match()
                        .setup()
                        .weapon(device.weapon())
                        .map(WeaponColours::of)
                        .orElse(COLOUR);
                masses.add(new Mass(device.position(), device.kind().radius, device.gravity(), colour));
            }
        }
    }

    /** Draws from a share of the radius and a bearing, to a point that is so much further out and round. */
    private void line(float share, float bearing, float outwards, float round, float width, int colour) {
        point(share, bearing, from);
        // Near a mass it is cut into pieces, to follow the dip.
        int pieces = !isNearMass(from) ? 1 : rich ? 4 : 2;
        for (int piece = 1; piece <= pieces; piece++) {
            point(share + outwards * piece / pieces, bearing + round * piece / pieces, to);
            lines.add(from, to, width, colour);
            from.set(to);
        }
    }

    /** Rings and ribs in the body's colour, since its dip is no bigger than a few of the grid's cells. */
    private void drawContours(Mass body) {
        int rings = rich ? 5 : 3;
        int pieces = rich ? 24 : 14;
        float step = 1.3f * width(body) / rings;
        for (int ring = 1; ring <= rings; ring++) {
            float share = (float) ring / rings;
            int faded =
                    Colours.fade(Colours.mix(body.colour(), COLOUR, 0.6f * share), opacity * (0.72f - 0.45f * share));
            for (int piece = 0; piece < pieces; piece++) {
                beside(body, ring * step, 360f * piece / pieces, from);
                lines.add(from, beside(body, ring * step, 360f * (piece + 1) / pieces, to), 1, faded);
                if (piece % 2 == 0) {
                    lines.add(
                            from,
                            beside(body, (ring - 1) * step, 360f * piece / pieces, to),
                            1,
                            Colours.fade(faded, 0.7f));
                }
            }
        }
    }

    private Vector3f beside(Mass body, float distance, float bearing, Vector3f result) {
        Vec3 centre = body.position();
        return onGrid(centre.x() + distance * Trig.sin(bearing), centre.z() + distance * Trig.cos(bearing), result);
    }

    private boolean isNearMass(Vector3fc point) {
        for (int i = 0; i < masses.size(); i++) {
            Mass body = masses.get(i);
            if (body.gravity() != 0 && spread(body, point.x(), point.z()) < 2.5f) {
                return true;
            }
        }
        return false;
    }

    private void point(float share, float bearing, Vector3f result) {
        onGrid(share * radius * Trig.sin(bearing), share * radius * Trig.cos(bearing), result);
    }

    private Vector3f onGrid(float x, float z, Vector3f result) {
        float height = level - DEPTH * radius / (1 + 14 * (x * x + z * z) / (radius * radius));
        for (int i = 0; i < masses.size(); i++) {
            float flatness = 1 + 1.5f * spread(masses.get(i), x, z);
            height -= depth(masses.get(i)) / (flatness * flatness);
        }
        return result.set(x, height, z);
    }

    /** The square of a place's distance from under a body, in widths of its dip. */
    private float spread(Mass body, float x, float z) {
        float dx = x - body.position().x();
        float dz = z - body.position().z();
        float width = width(body);
        return (dx * dx + dz * dz) / (width * width);
    }

    private float width(Mass body) {
        return 0.1f * radius + 0.6f * body.radius();
    }

    /** It is below zero for a hill. */
    private float depth(Mass body) {
        float share = starGravity > 0 ? Math.abs(body.gravity()) / starGravity : 0;
        return Math.signum(body.gravity()) * 1.15f * DEPTH * radius * (float) Math.sqrt(share);
    }
}
