package darkstar.client.scene;

import darkstar.core.state.Aim;
import darkstar.core.state.Pilot;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import darkstar.meshes.Model;
import darkstar.meshes.Surface;
import darkstar.render3d.motion.Ease;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.scene.Colours;
import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Solids;
import java.util.List;
import java.util.Optional;
import org.joml.Quaternionf;

/** One ship: its model, how it leans, and how it shows what it has bought and suffered. */
final class ShipView {
    /** The model's reach, as a multiple of the hit radius. */
    private static final float SIZE = 1.15f;

    /** Under fire only the core can be hit, and a full-size ship would hide the gap that it must find. */
    private static final float SIZE_UNDER_FIRE = 0.5f;

    private static final float TURN_HALF_LIFE = 0.07f;

    private record Piece(Solids batch, Surface surface) {}

    private final Side side;
    private final List<Piece> pieces;
    private final Thrusters thrusters;
    private final Fittings fittings;
    private final Transform transform = new Transform();
    private final Quaternionf wanted = new Quaternionf();
    private float stature = SIZE;
    private float sting;

    ShipView(Renderer renderer, Looks looks, Fittings fittings, Side side) {
        this.side = side;
        this.fittings = fittings;
        Model model = looks.ship(side);
        Material plated = looks.shaded(Material.Layer.OPAQUE, "hull.frag");
        pieces = model.parts().stream()
                .map(part -> new Piece(renderer.solids(plated, List.of(part.mesh())), part.surface()))
                .toList();
        thrusters = new Thrusters(model);
    }

    void flinch() {
        sting = 1;
    }

    void advance(Moment moment, Aim aim, float seconds, Decorations decorations) {
        Optional<Vec3> barrage =
                moment.barrageAxis().filter(axis -> side == moment.match().active());
        Vec3 facing = barrage.orElse(aim.direction());
        Vec3 move = moment.thrust(side);
        wanted.rotationYXZ(
                (float) Math.toRadians(-facing.bearing()),
                (float) Math.toRadians(facing.elevation() + 14 * move.y()),
                (float) Math.toRadians(-28 * move.dot(facing.right())));
        transform.rotation.slerp(wanted, Ease.damping(seconds, TURN_HALF_LIFE)).normalize();
        transform.position.set(moment.ship(side));
        Interlude interlude = moment.interlude();
        stature += ((barrage.isPresent() ? SIZE_UNDER_FIRE : SIZE) - stature) * Ease.damping(seconds, 0.12f);
        transform.scale.set(moment.match().setup().rules().ship().radius()
                * stature
                * (interlude == null ? 1 : interlude.survival()));
        sting = Math.max(0, sting - 3 * seconds);
        thrusters.advance(transform, move, moment.colour(side), seconds, decorations);
        if (isShown(moment) && barrage.isEmpty()) {
            decorations.smoulder(transform, Math.max(0, 2 * ruin(moment) - 0.9f) * seconds);
        }
    }

    /** {@code ruin} runs from 0 for a new ship to 1 for a wreck. */
    void drawModel(Transform pose, int livery, float ruin) {
        for (Piece piece : pieces) {
            Surface surface = piece.surface();
            int colour = surface.name().equals("accent") ? livery : Colours.of(surface.colour());
            int glow = switch (surface.name()) {
                case "accent" -> Colours.mix(0, livery, 0.3f);
                case "engine" -> Colours.mix(livery, -1, 0.55f);
                default -> Colours.of(surface.glow());
            };
            piece.batch().setParams(ruin, 0, 0, 0);
            piece.batch().add(pose, colour, Colours.mix(glow, 0xFFFF8070, sting));
        }
    }

    void draw(Moment moment, Brushes brushes, Grid grid, float clock) {
        if (!isShown(moment)) {
            return;
        }
        int livery = moment.colour(side);
        drawModel(transform, livery, ruin(moment));
        fittings.draw(transform, pilot(moment), livery);
        thrusters.draw(transform, livery, brushes, clock);
        if (!moment.isInInterlude() && moment.match().stage().isEmpty()) {
            grid.dropLine(transform.position, transform.scale.x, Colours.fade(livery, 0.8f));
        }
    }

    private boolean isShown(Moment moment) {
        return pilot(moment).hull() > 0
                && transform.scale.x > 0
                && (side == Side.P1 || moment.match().stage().isEmpty());
    }

    private float ruin(Moment moment) {
        return Math.max(
                0,
                1 - (float) pilot(moment).hull() / moment.match().loadout(side).hull());
    }

    private Pilot pilot(Moment moment) {
        return moment.beforeBurst()
                .map(before -> before.pilot(side))
                .orElseGet(() -> moment.match().pilot(side));
    }
}
