package darkstar.client.scene.ships;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.PulseAnimation;
import darkstar.client.scene.effects.VisualEffects;
import darkstar.client.scene.materials.LoadedModel;
import darkstar.client.scene.materials.SharedBatches;
import darkstar.client.scene.sky.GravityGrid;
import darkstar.core.state.Aim;
import darkstar.core.state.Pilot;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.motion.Ease;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.scene.Colours;
import java.util.Optional;
import org.joml.Quaternionf;

/** Draws one ship: its model, its lean, its upgrades and its damage. */
public final class ShipView {
    /** The model's radius, as a multiple of the hit radius. */
    private static final float SIZE = 1.2f;

    /** Under fire only the core can be hit, and a full-size ship would hide the gap that it must find. */
    private static final float SIZE_UNDER_FIRE = 0.5f;

    private static final float TURN_HALF_LIFE = 0.07f;

    private final Side side;
    private final LoadedModel loadedModel;
    private final ThrusterView thrusters;
    private final ShipModelHeightMap heights;
    private final UpgradePartsView upgradeParts;
    private final Transform transform = new Transform();
    private final Quaternionf wanted = new Quaternionf();
    private float displayScale = SIZE;
    private float hitFlash;

    public ShipView(LoadedModel loadedModel, UpgradePartsView upgradeParts, Side side) {
        this.loadedModel = loadedModel;
        this.side = side;
        this.upgradeParts = upgradeParts;
        thrusters = new ThrusterView(loadedModel.model);
        heights = new ShipModelHeightMap(loadedModel.model);
    }

    public void showHit() {
        hitFlash = 1;
    }

    public void advance(DisplayedMatch displayed, Aim aim, float seconds, VisualEffects effects) {
        Optional<Vec3> barrage =
                displayed.barrageAxis().filter(axis -> side == displayed.match().active());
        Vec3 facing = barrage.orElse(aim.direction());
        Vec3 move = displayed.thrust(side);
        wanted.rotationYXZ(
                (float) Math.toRadians(-facing.bearing()),
                (float) Math.toRadians(facing.elevation() + 14 * move.y()),
                (float) Math.toRadians(-28 * move.dot(facing.right())));
        transform.rotation.slerp(wanted, Ease.damping(seconds, TURN_HALF_LIFE)).normalize();
        transform.position.set(displayed.ship(side));
        PulseAnimation pulseAnimation = displayed.pulseAnimation();
        displayScale += ((barrage.isPresent() ? SIZE_UNDER_FIRE : SIZE) - displayScale) * Ease.damping(seconds, 0.12f);
        transform.scale.set(displayed.match().setup().rules().ship().radius()
                * displayScale
                * (pulseAnimation == null ? 1 : pulseAnimation.sizeFactor()));
        hitFlash = Math.max(0, hitFlash - 3 * seconds);
        thrusters.advance(transform, move, displayed.colour(side), seconds, effects);
        if (isShown(displayed) && barrage.isEmpty()) {
            effects.smoulder(transform, Math.max(0, 2 * damageShare(displayed) - 0.9f) * seconds);
        }
    }

    public void draw(DisplayedMatch displayed, SharedBatches batches, GravityGrid grid, float clock) {
        if (!isShown(displayed)) {
            return;
        }
        int livery = displayed.colour(side);
        loadedModel.draw(transform, livery, damageShare(displayed), hitFlash);
        upgradeParts.draw(transform, heights, pilot(displayed), livery);
        thrusters.draw(transform, livery, batches, clock);
        if (!displayed.isShowingPulse() && displayed.style().dropLines()) {
            grid.dropLine(transform.position, transform.scale.x, Colours.fade(livery, 0.8f));
        }
    }

    private boolean isShown(DisplayedMatch displayed) {
        return pilot(displayed).hull() > 0
                && transform.scale.x > 0
                && displayed.match().field().sides().contains(side);
    }

    private float damageShare(DisplayedMatch displayed) {
        return Math.max(
                0,
                1
                        - (float) pilot(displayed).hull()
                                / displayed.match().loadout(side).hull());
    }

    private Pilot pilot(DisplayedMatch displayed) {
        return displayed
                .beforeBurst()
                .map(before -> before.pilot(side))
                .orElseGet(() -> displayed.match().pilot(side));
    }
}
