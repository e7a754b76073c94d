package darkstar.client.scene.shots;

import darkstar.client.scene.display.BodyOcclusion;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.VectorConversions;
import darkstar.client.scene.materials.SharedBatches;
import darkstar.client.ui.Palette;
import darkstar.core.ballistics.FlightPath;
import darkstar.core.content.BodyKind;
import darkstar.core.state.CelestialBody;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.scene.Camera;
import darkstar.render3d.scene.Colours;
import java.util.List;
import org.joml.Vector3f;

/** Marks what a path meets among an arena's bodies: its bounces, its jumps, and the parts that are hidden. */
final class PathMarks {
    private static final int LINK_DASHES = 14;

    /** A shell that bounces is put exactly on the surface, so this allows only for rounding. */
    private static final float TOUCHING = 0.01f;

    private final SharedBatches batches;
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();

    PathMarks(SharedBatches batches) {
        this.batches = batches;
    }

    /** Whether the active ship's shell touches an ice world at this point of its path. */
    static boolean isBounce(Vec3 point, DisplayedMatch displayed) {
        List<CelestialBody> bodies = displayed.planets();
        for (int i = 0; i < bodies.size(); i++) {
            CelestialBody body = bodies.get(i);
            if (body.kind() == BodyKind.ICE_WORLD) {
                float shell =
                        displayed.match().loadout(displayed.match().active()).shellRadius();
                if (point.distance(body.position()) < body.radius() + shell + TOUCHING) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A bounce gets a dot. A jump gets a dot where it goes in, a double ring where it comes out, and dashes between. */
    void drawDeflections(FlightPath path, int colour, DisplayedMatch displayed, Camera camera) {
        List<Vec3> points = path.points();
        for (int i = 1; i < points.size(); i++) {
            if (isBounce(points.get(i), displayed)) {
                mark(points.get(i), 0.018f, 0.45f, colour & 0xFF000000, camera);
                mark(points.get(i), 0.011f, 1, colour | 0xFFFFFF, camera);
            }
        }
        for (int jump : path.jumps()) {
            if (jump + 1 < points.size()) {
                Vec3 in = points.get(jump);
                Vec3 out = points.get(jump + 1);
                mark(in, 0.011f, 1, colour | 0xFFFFFF, camera);
                mark(out, 0.011f, 0.3f, colour, camera);
                mark(out, 0.022f, 0.14f, colour, camera);
                drawLink(in, out, Colours.fade(colour, 0.7f));
            }
        }
    }

    /** Dashes on top of whatever hides the path. */
    void drawHiddenParts(FlightPath path, int colour, DisplayedMatch displayed, Camera camera) {
        List<Vec3> points = path.points();
        for (int i = 0; i + 1 < points.size(); i++) {
            VectorConversions.put(points.get(i), from);
            if (i % 4 < 2 && path.fliesFrom(i) && BodyOcclusion.isHidden(from, camera.eye(), displayed)) {
                VectorConversions.put(points.get(i + 1), to);
                batches.linesOnTop().add(from, to, 4.5f, Colours.fade(Palette.INK, 0.55f * (colour >>> 24) / 255));
                batches.linesOnTop().add(from, to, 2.2f, colour);
            }
        }
    }

    /** A dark edge, without which a line is lost against ice or a companion star. Draw it before the line. */
    void drawEdge(FlightPath path, float opacity) {
        List<Vec3> points = path.points();
        for (int i = 0; i + 1 < points.size(); i++) {
            if (path.fliesFrom(i)) {
                VectorConversions.put(points.get(i), from);
                VectorConversions.put(points.get(i + 1), to);
                batches.lines().add(from, to, 6, Colours.fade(Palette.INK, 0.55f * opacity));
            }
        }
    }

    private void drawLink(Vec3 in, Vec3 out, int colour) {
        Vec3 step = out.minus(in).times(1f / LINK_DASHES);
        for (int dash = 0; dash < LINK_DASHES; dash++) {
            VectorConversions.put(in.plus(step, dash + 0.3f), from);
            VectorConversions.put(in.plus(step, dash + 0.7f), to);
            batches.linesOnTop().add(from, to, 1.6f, colour & 0xFFFFFF, colour);
        }
    }

    /** {@code size} is a share of the picture's height. */
    void mark(Vec3 at, float size, float thickness, int colour, Camera camera) {
        VectorConversions.put(at, from);
        batches.ringsOnTop().add(from, size / camera.shareOfHeight(from, 1), colour, thickness);
    }
}
