package darkstar.client.scene.sky;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.PulseAnimation;
import darkstar.client.scene.materials.MaterialLibrary;
import darkstar.danmaku.math.Trig;
import darkstar.render3d.scene.Colours;
import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Segments;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The gravity well under the arena, and the drop lines that show how high things are above it. */
public final class GravityGrid {
    private static final int RINGS = 10;
    private static final int SPOKES = 24;

    private static final int COLOUR = 0xFF8F7CFF;

    /** The speed of a pulse's wave, in arena radii a second. */
    private static final float WAVE_SPEED = 0.75f;

    private final Segments lines;
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();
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

    public void draw(DisplayedMatch displayed) {
        radius = displayed.arenaRadius();
        level = -0.17f * radius;
        PulseAnimation pulseAnimation = displayed.pulseAnimation();
        float since = pulseAnimation == null ? -1 : pulseAnimation.sinceBurst();
        lines.setParams(since * WAVE_SPEED * radius, since < 0 ? 0 : radius * 0.12f * Math.max(0, 1 - since / 2), 0, 0);
        for (int ring = 1; ring <= RINGS && opacity > 0; ring++) {
            float share = (float) ring / RINGS;
            boolean wall = ring == RINGS;
            int pieces = SPOKES * (1 + ring / 4);
            for (int piece = 0; piece < pieces; piece++) {
                point(share, 360f * piece / pieces, from);
                point(share, 360f * (piece + 1) / pieces, to);
                lines.add(from, to, wall ? 1.8f : 1, Colours.fade(COLOUR, opacity * (wall ? 0.5f : 0.26f)));
            }
        }
        for (int spoke = 0; spoke < SPOKES && opacity > 0; spoke++) {
            for (int ring = 1; ring < RINGS; ring++) {
                point((float) ring / RINGS, 360f * spoke / SPOKES, from);
                point((ring + 1f) / RINGS, 360f * spoke / SPOKES, to);
                lines.add(from, to, 1, Colours.fade(COLOUR, opacity * 0.2f));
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

    private void point(float share, float bearing, Vector3f result) {
        onGrid(share * radius * Trig.sin(bearing), share * radius * Trig.cos(bearing), result);
    }

    private Vector3f onGrid(float x, float z, Vector3f result) {
        float spread = (x * x + z * z) / (radius * radius);
        return result.set(x, level - 0.36f * radius / (1 + 14 * spread), z);
    }
}
