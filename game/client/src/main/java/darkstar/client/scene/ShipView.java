package darkstar.client.scene;

import darkstar.core.state.Aim;
import darkstar.core.state.Pilot;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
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
import org.joml.Vector3f;

/** One ship: its model, how it leans, and its exhaust. */
final class ShipView {
    /** The model's reach, as a multiple of the hit radius. */
    private static final float SIZE = 1.15f;

    /** Under fire only the core can be hit, and a full-size ship would hide the gap that it must find. */
    private static final float SIZE_UNDER_FIRE = 0.5f;

    private static final float TURN_HALF_LIFE = 0.07f;

    private record Piece(Solids batch, Surface surface) {}

    private final Side side;
    private final List<Piece> pieces;
    private final Transform transform = new Transform();
    private final Quaternionf wanted = new Quaternionf();
    private final Vector3f nozzle = new Vector3f();
    private float stature = SIZE;
    private float throttle;
    private float sting;

    ShipView(Renderer renderer, Looks looks, Side side) {
        this.side = side;
        pieces = looks.ship(side).parts().stream()
                .map(part -> new Piece(
                        renderer.solids(Material.plain(Material.Layer.OPAQUE), List.of(part.mesh())), part.surface()))
                .toList();
    }

    void flinch() {
        sting = 1;
    }

    /** {@code move} is the ship's speed as a share of its best, and is zero while the world holds still. */
    void advance(Moment moment, Aim aim, Vec3 move, float seconds, Decorations decorations) {
        Optional<Vec3> barrage =
                moment.barrageAxis().filter(axis -> side == moment.match().active());
        Vec3 facing = barrage.orElse(aim.direction());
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
        throttle += (move.length() - throttle) * Ease.damping(seconds, 0.08f);
        sting = Math.max(0, sting - 3 * seconds);
        transform
                .rotation
                .transform(nozzle.set(0, 0, 0.82f))
                .mul(transform.scale)
                .add(transform.position);
        if (move.length() > 0) {
            decorations.exhaust(nozzle, Vectors.of(move.times(-10)), moment.colour(side), seconds);
        }
    }

    void drawModel(Transform pose, int livery) {
        for (Piece piece : pieces) {
            Surface surface = piece.surface();
            int colour = surface.name().equals("accent") ? livery : Colours.of(surface.colour());
            int glow = switch (surface.name()) {
                case "accent" -> Colours.mix(0, livery, 0.3f);
                case "engine" -> Colours.mix(livery, -1, 0.45f);
                default -> Colours.of(surface.glow());
            };
            piece.batch().add(pose, colour, Colours.mix(glow, 0xFFFF8070, sting));
        }
    }

    void draw(Moment moment, Brushes brushes, Grid grid) {
        Pilot pilot = moment.beforeBurst()
                .map(before -> before.pilot(side))
                .orElseGet(() -> moment.match().pilot(side));
        float size = transform.scale.x;
        if (pilot.hull() == 0
                || size <= 0
                || (side == Side.P2 && moment.match().stage().isPresent())) {
            return;
        }
        int livery = moment.colour(side);
        drawModel(transform, livery);
        brushes.glows().add(nozzle, size * (0.3f + 0.2f * throttle), Colours.fade(livery, 0.45f + 0.4f * throttle), 0);
        if (!moment.isInInterlude() && moment.match().stage().isEmpty()) {
            grid.dropLine(transform.position, size, Colours.fade(livery, 0.8f));
        }
    }
}
