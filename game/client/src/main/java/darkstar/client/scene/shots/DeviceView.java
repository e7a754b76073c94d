package darkstar.client.scene.shots;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.PulseAnimation;
import darkstar.client.scene.display.ShellEffectSummary;
import darkstar.client.scene.display.VectorConversions;
import darkstar.client.scene.display.WeaponColours;
import darkstar.client.scene.materials.BatchShapes;
import darkstar.client.scene.materials.MaterialLibrary;
import darkstar.client.scene.materials.SharedBatches;
import darkstar.client.scene.sky.GravityGrid;
import darkstar.client.ui.Palette;
import darkstar.client.ui.WeaponIcon;
import darkstar.core.content.Weapon;
import darkstar.core.match.Match;
import darkstar.core.rules.Rules;
import darkstar.core.state.Crate;
import darkstar.core.state.Device;
import darkstar.core.state.Pilot;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import darkstar.meshes.Primitives;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.scene.Camera;
import darkstar.render3d.scene.Colours;
import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Solids;
import darkstar.render3d.scene.Sprites;
import java.util.stream.Stream;

/** Draws what outlasts a turn: mines with their reach, wells, shields, and the crate with its contents. */
public final class DeviceView {
    private static final int WHITE = 0xFFFFFFFF;
    private static final int SHIELD = 0xFF5CC8FF;
    private static final int WELL_ARMS = 5;
    private static final int WELL_PIECES = 16;

    private final BatchShapes strokes;
    private final ShellBodyView bodies;
    private final GravityGrid grid;
    private final Sprites shields;
    private final Solids struts;
    private final Transform strut = new Transform();

    public DeviceView(Renderer renderer, MaterialLibrary materials, SharedBatches batches, GravityGrid grid) {
        this.grid = grid;
        strokes = new BatchShapes(batches);
        bodies = new ShellBodyView(renderer, strokes);
        shields = renderer.sprites(materials.shaded(Material.Layer.TRANSLUCENT, "shield.frag"));
        struts = renderer.solids(
                Material.plain(Material.Layer.OPAQUE), Stream.of(1).map(Primitives::cube));
    }

    static float shieldRadius(Rules rules) {
        return 1.5f * rules.ship().radius();
    }

    public void draw(DisplayedMatch displayed, Camera camera, float clock) {
        Match match = displayed.match();
        Vec3 eye = VectorConversions.of(camera.eye());
        for (Device device : displayed.devices()) {
            Vec3 facing = eye.minus(device.position()).unitOr(Vec3.UP);
            match.setup().weapon(device.weapon()).ifPresent(weapon -> {
                switch (device.kind()) {
                    case MINE -> drawMine(device, weapon, facing, displayed, clock);
                    case WELL -> drawWell(device, WeaponColours.of(weapon), displayed.colour(device.owner()), clock);
                }
            });
            grid.footLine(
                    VectorConversions.of(device.position()), Colours.fade(displayed.colour(device.owner()), 0.6f));
        }
        displayed
                .crate()
                .ifPresent(crate -> match.setup()
                        .weapon(crate.weapon())
                        .ifPresent(weapon -> drawCrate(crate.position(), weapon, eye, clock)));
        for (Side side : match.field().sides()) {
            // Bullets pass through a shield, so under fire it would only hide them.
            boolean underFire =
                    side == match.active() && displayed.barrageAxis().isPresent();
            Pilot pilot = match.pilot(side);
            if (pilot.shielded() && pilot.hull() > 0 && !underFire) {
                PulseAnimation pulse = displayed.pulseAnimation();
                shields.add(
                        displayed.ship(side),
                        shieldRadius(match.setup().rules()) * (pulse == null ? 1 : pulse.sizeFactor()),
                        SHIELD,
                        0);
            }
        }
    }

    /** The inner ring is what sets it off, and the outer one how far its blast reaches. */
    private void drawMine(Device mine, Weapon weapon, Vec3 facing, DisplayedMatch displayed, float clock) {
        Vec3 at = mine.position();
        int colour = WeaponColours.of(weapon);
        int owner = displayed.colour(mine.owner());
        float phase = (0.6f * clock + 0.37f * mine.serial()) % 1;
        bodies.drawMine(at, 2.4f, colour, 0.5f * clock);
        strokes.glow(at, 6, Colours.fade(colour, 0.25f + 0.5f * (1 - phase) * (1 - phase)));
        strokes.outline(at, facing, Device.Kind.MINE.radius, 1, 2, owner);
        float reach = ShellEffectSummary.reach(
                weapon.shells().get(mine.shell()),
                ShotRecord.Ending.SPENT,
                displayed.match().setup().rules());
        if (reach > 0 && displayed.barrageAxis().isEmpty()) {
            strokes.outline(at, facing, reach, 0.5f, 1.6f, Colours.fade(colour, 0.6f));
            strokes.outline(at, Vec3.UP, reach, 1, 1.2f, Colours.fade(colour, 0.35f));
            strokes.hoop(at, Vec3.UP, reach * phase, 1.4f, Colours.fade(colour, 0.7f * (1 - phase)));
        }
    }

    /** Light runs in along its arms, or out if it pushes. */
    private void drawWell(Device well, int colour, int owner, float clock) {
        Vec3 at = well.position();
        float core = 0.7f * Device.Kind.WELL.radius;
        bodies.drawDarkBall(at, core);
        strokes.ring(at, 1.35f * core, 0.14f, owner);
        strokes.glow(at, 2.6f * core, Colours.fade(colour, 0.7f));
        Vec3 axis = Vec3.towards(20 * clock, 58);
        float flow = Math.signum(well.gravity()) * clock;
        for (int arm = 0; arm < WELL_ARMS; arm++) {
            Vec3 last = at;
            for (int piece = 0; piece <= WELL_PIECES; piece++) {
                float share = (float) piece / WELL_PIECES;
                Vec3 next = at.plus(
                        BatchShapes.round(axis, 360f * arm / WELL_ARMS + 230 * share + 70 * flow),
                        core + 17 * share * share);
                float light = (1.1f - share * share) * (0.6f + 0.25f * Trig.sin(600 * share + 400 * flow));
                if (piece > 0) {
                    strokes.beam(last, next, 0.8f - 0.4f * share, Colours.fade(colour, light));
                }
                last = next;
            }
        }
    }

    /** An open frame that tumbles round the icon of its weapon. */
    private void drawCrate(Vec3 at, Weapon weapon, Vec3 eye, float clock) {
        float half = 0.7f * Crate.RADIUS;
        int colour = WeaponColours.of(weapon);
        strut.rotation.rotationYXZ(0.5f * clock, 0.3f, 0.2f);
        for (int edge = 0; edge < 12; edge++) {
            int along = edge / 4;
            strut.position
                    .zero()
                    .setComponent((along + 1) % 3, edge % 2 == 0 ? half : -half)
                    .setComponent((along + 2) % 3, edge % 4 < 2 ? half : -half)
                    .rotate(strut.rotation)
                    .add(at.x(), at.y(), at.z());
            strut.scale.set(0.3f).setComponent(along, half + 0.3f);
            struts.add(strut, Palette.SCRAP, 0xFF4A6420);
        }
        strokes.glow(at, 1.3f * half, Colours.fade(colour, 0.3f));
        Vec3 ahead = at.minus(eye).unitOr(Vec3.UP);
        Vec3 right = BatchShapes.round(ahead, 0).times(0.8f * half);
        Vec3 up = BatchShapes.round(ahead, 90).times(0.8f * half);
        int line = Colours.mix(colour, WHITE, 0.45f);
        for (float[] points : WeaponIcon.outlines(weapon)) {
            for (int i = 2; i < points.length; i += 2) {
                strokes.line(
                        at.plus(right, points[i - 2]).plus(up, -points[i - 1]),
                        at.plus(right, points[i]).plus(up, -points[i + 1]),
                        2.2f,
                        line);
            }
        }
        grid.footLine(VectorConversions.of(at), Colours.fade(Palette.SCRAP, 0.6f));
    }
}
