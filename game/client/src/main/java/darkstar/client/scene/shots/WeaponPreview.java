package darkstar.client.scene.shots;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.VectorConversions;
import darkstar.client.scene.display.WeaponColours;
import darkstar.client.scene.materials.BatchShapes;
import darkstar.client.ui.Palette;
import darkstar.client.ui.WeaponIcon;
import darkstar.core.ballistics.FlightPath;
import darkstar.core.content.ShellPlan;
import darkstar.core.content.Weapon;
import darkstar.core.state.ShotRecord;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.scene.Camera;
import darkstar.render3d.scene.Colours;
import java.util.ArrayList;
import java.util.List;

/** Adds what the loaded weapon will do to the previewed arc. It shows no shell further than the preview's length. */
final class WeaponPreview {
    /** A path whose heading changes by more than this in a tick has bounced. It is the cosine of 12 degrees. */
    private static final float SHARP_TURN = 0.978f;

    private final BatchShapes strokes;
    private final PathMarks marks;
    private final EffectPreview effects;

    WeaponPreview(BatchShapes strokes, PathMarks marks) {
        this.strokes = strokes;
        this.marks = marks;
        effects = new EffectPreview(strokes);
    }

    void draw(AimGuideData guides, int arcColour, DisplayedMatch displayed, Camera camera) {
        PreviewedShot loaded = guides.loaded();
        List<Vec3> points = guides.preview().points();
        Vec3 tip = points.get(points.size() - 1);
        Vec3 eye = VectorConversions.of(camera.eye());
        Weapon weapon = loaded.weapon();
        if (weapon == null) {
            drawTurn(tip, eye.minus(tip).unitOr(Vec3.UP), loaded.quarterTurns());
            return;
        }
        ShellPlan plan = weapon.first();
        int colour = WeaponIcon.colour(weapon);
        loaded.otherArcs().forEach(arc -> drawArc(arc, Colours.fade(arcColour, 0.75f), camera));
        for (int i = 1; i < points.size() && !plan.motion().gravity(); i++) {
            if (guides.preview().fliesFrom(i - 1)) {
                strokes.beam(points.get(i - 1), points.get(i), 0.7f, Colours.fade(WeaponColours.of(weapon), 0.7f));
            }
        }
        if (plan.motion().bounces() + plan.motion().pierces() > 0) {
            marks.drawHiddenParts(guides.preview(), colour, displayed, camera);
            ricochets(guides.preview()).forEach(at -> marks.mark(at, 0.016f, 0.3f, colour, camera));
        }
        ShotRecord.Ending ending = loaded.ending();
        if (ending == null || ending == ShotRecord.Ending.SPENT) {
            ending = plan.trigger().press() ? ShotRecord.Ending.PRESSED : ShotRecord.Ending.SPENT;
        }
        Vec3 way = tip.minus(points.get(points.size() - 2)).unitOr(guides.aim().direction());
        effects.draw(weapon, plan, ending, tip, way, displayed, eye);
    }

    /** Where a path bounces, and where it goes into and comes out of what it pierces. */
    static List<Vec3> ricochets(FlightPath path) {
        List<Vec3> found = new ArrayList<>();
        List<Vec3> points = path.points();
        for (int i = 1; i + 1 < points.size(); i++) {
            Vec3 in = points.get(i).minus(points.get(i - 1));
            Vec3 out = points.get(i + 1).minus(points.get(i));
            boolean flown = path.fliesFrom(i - 1) && path.fliesFrom(i);
            boolean next = !found.isEmpty() && found.get(found.size() - 1).distance(points.get(i)) < 2;
            boolean turns = in.dot(out) < SHARP_TURN * in.length() * out.length();
            boolean leaps = Math.max(in.length(), out.length()) > 4 + 2 * Math.min(in.length(), out.length());
            if (flown && !next && (turns || leaps)) {
                found.add(points.get(i));
            }
        }
        return found;
    }

    private void drawArc(FlightPath arc, int colour, Camera camera) {
        List<Vec3> points = arc.points();
        for (int i = 1; i < points.size(); i++) {
            if (arc.fliesFrom(i - 1)) {
                strokes.line(points.get(i - 1), points.get(i), 2, colour);
            }
        }
        marks.mark(points.get(points.size() - 1), 0.009f, 0.3f, colour, camera);
    }

    /** An arrow that goes so many quarters of the way round the end of a carrier's arc. */
    private void drawTurn(Vec3 tip, Vec3 facing, int quarterTurns) {
        for (int angle = 0; angle < 90 * quarterTurns; angle += 10) {
            Vec3 end = tip.plus(BatchShapes.round(facing, 100 + angle), 6);
            strokes.line(tip.plus(BatchShapes.round(facing, 90 + angle), 6), end, 2.6f, Palette.STAR);
            for (int side = -1; side <= 1 && angle + 10 == 90 * quarterTurns; side += 2) {
                strokes.line(end, tip.plus(BatchShapes.round(facing, 80 + angle), 6 + 1.5f * side), 2.6f, Palette.STAR);
            }
        }
    }
}
