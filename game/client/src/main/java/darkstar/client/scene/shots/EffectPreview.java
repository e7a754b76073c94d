package darkstar.client.scene.shots;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.ShellEffectSummary;
import darkstar.client.scene.display.VectorConversions;
import darkstar.client.scene.materials.BatchShapes;
import darkstar.client.ui.Palette;
import darkstar.client.ui.WeaponIcon;
import darkstar.core.content.ShellPlan;
import darkstar.core.content.Weapon;
import darkstar.core.content.WeaponEffect;
import darkstar.core.match.Match;
import darkstar.core.rules.Rules;
import darkstar.core.state.Device;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.core.weapon.ShellSpecFactory;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.scene.Colours;

/** Outlines what a weapon's shell would do if it ended at a place. It serves the end of the previewed arc, and a shell that waits for a press. */
final class EffectPreview {
    /** How much of each fragment's way is shown, in units. */
    private static final float FRAGMENT_LINE = 34;

    private final BatchShapes strokes;

    EffectPreview(BatchShapes strokes) {
        this.strokes = strokes;
    }

    /** {@code way} is the shell's unit heading. */
    void draw(
            Weapon weapon,
            ShellPlan plan,
            ShotRecord.Ending ending,
            Vec3 at,
            Vec3 way,
            DisplayedMatch displayed,
            Vec3 eye) {
        Rules rules = displayed.match().setup().rules();
        int colour = WeaponIcon.colour(weapon);
        Vec3 facing = eye.minus(at).unitOr(Vec3.UP);
        Vec3 ship = VectorConversions.of(displayed.ship(displayed.match().active()));
        drawReach(at, facing, ShellEffectSummary.reach(plan, ending, rules), colour, displayed);
        for (WeaponEffect effect : ShellEffectSummary.effects(plan, ending).toList()) {
            ShellPlan next = weapon.shells().get(effect.shell());
            switch (effect.kind()) {
                case LAUNCH -> drawLaunch(next, at, way, colour, displayed);
                case MINE -> {
                    strokes.outline(at, facing, Device.Kind.MINE.radius, 1, 2, colour);
                    drawReach(
                            at,
                            facing,
                            ShellEffectSummary.reach(next, ShotRecord.Ending.SPENT, rules),
                            colour,
                            displayed);
                }
                case WELL -> {
                    for (int angle = 45; angle < 360; angle += 90) {
                        Vec3 outwards = BatchShapes.round(facing, angle);
                        boolean pulls = effect.amount() >= 0;
                        arrow(at.plus(outwards, pulls ? 13 : 7), at.plus(outwards, pulls ? 7 : 13), facing, colour);
                    }
                }
                case PUSH -> arrow(at, at.plus(way, effect.amount()), facing, colour);
                case SHIELD -> strokes.outline(ship, facing, DeviceView.shieldRadius(rules), 0.55f, 2.4f, colour);
                case TELEPORT -> {
                    strokes.outline(at, facing, rules.ship().radius(), 0.6f, 2.4f, colour);
                    strokes.dashes(ship, at, 1.4f, Colours.fade(colour, 0.5f));
                }
                case BARRAGE -> drawReach(at, facing, rules.barrage().range(), Palette.STAR, displayed);
                case DAMAGE, STEAL, BLAST -> {}
            }
        }
    }

    /** The outline is solid while a ship is within it, and in the colour of danger if that is the pilot's own. */
    private void drawReach(Vec3 at, Vec3 facing, float reach, int colour, DisplayedMatch displayed) {
        if (reach == 0) {
            return;
        }
        Side side = displayed.match().active();
        float touching = reach + displayed.match().setup().rules().ship().radius();
        boolean own = VectorConversions.of(displayed.ship(side)).distance(at) < touching;
        boolean rival = VectorConversions.of(displayed.ship(side.rival())).distance(at) < touching;
        int line = own ? Palette.DANGER : rival ? Palette.TEXT : colour;
        strokes.outline(at, facing, reach, own || rival ? 1 : 0.6f, own || rival ? 3.2f : 2, Colours.fade(line, 0.9f));
        strokes.outline(at, Vec3.UP, reach, 1, 1.2f, Colours.fade(line, 0.4f));
    }

    private void drawLaunch(ShellPlan next, Vec3 at, Vec3 way, int colour, DisplayedMatch displayed) {
        Match match = displayed.match();
        if (!next.motion().homing()) {
            ShellSpecFactory.spread(next, way)
                    .forEach(
                            each -> strokes.dashes(at, at.plus(each, FRAGMENT_LINE), 1.8f, Colours.fade(colour, 0.8f)));
            return;
        }
        Vec3 toRival =
                VectorConversions.of(displayed.ship(match.active().rival())).minus(at);
        float range = next.motion().speed()
                * match.setup().rules().shell().maxPower()
                * next.trigger().seconds();
        boolean reaches = range >= toRival.length();
        Vec3 line = toRival.unitOr(way);
        Vec3 end = at.plus(line, Math.min(range, toRival.length()));
        strokes.dashes(at, end, reaches ? 3 : 2, reaches ? Palette.TEXT : colour);
        strokes.outline(end, line, reaches ? 7 : 2, 1, 2, reaches ? Palette.TEXT : colour);
    }

    private void arrow(Vec3 from, Vec3 to, Vec3 facing, int colour) {
        Vec3 back = from.minus(to).times(0.35f);
        back = back.times(Math.min(1, 5 / Math.max(1, back.length())));
        strokes.line(from, to, 2.2f, colour);
        strokes.line(to, to.plus(back).plus(back.cross(facing), 0.8f), 2.2f, colour);
        strokes.line(to, to.plus(back).plus(back.cross(facing), -0.8f), 2.2f, colour);
    }
}
