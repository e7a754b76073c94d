package darkstar.client.scene;

import darkstar.core.state.Aim;
import darkstar.core.state.Pilot;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.motion.Ease;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.scene.Colours;
import java.util.Optional;
import org.joml.Quaternionf;

/** One ship: its model, how it leans, and how it shows what it has bought and suffered. */
final class ShipView {
    /** The model's reach, as a multiple of the hit radius. */
    private static final float SIZE = 1.2f;

    /** Under fire only the core can be hit, and a full-size ship would hide the gap that it must find. */
    private static final float SIZE_UNDER_FIRE = 0.5f;

    private static final float TURN_HALF_LIFE = 0.07f;

    private final Side side;
    private final Figurine figurine;
    private final Thrusters thrusters;
    private final Fittings fittings;
    private final Transform transform = new Transform();
    private final Quaternionf wanted = new Quaternionf();
    private float stature = SIZE;
    private float sting;

    ShipView(Figurine figurine, Fittings fittings, Side side) {
        this.figurine = figurine;
        this.side = side;
        this.fittings = fittings;
        thrusters = new Thrusters(figurine.model);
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

    void draw(Moment moment, Brushes brushes, Grid grid, float clock) {
        if (!isShown(moment)) {
            return;
        }
        int livery = moment.colour(side);
        figurine.draw(transform, livery, ruin(moment), sting);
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
