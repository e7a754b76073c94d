package darkstar.client.scene.effects;

import static darkstar.client.scene.effects.EventEffects.FIRE;
import static darkstar.client.scene.effects.EventEffects.METAL;
import static darkstar.client.scene.effects.EventEffects.SPARK;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.VectorConversions;
import darkstar.client.scene.solo.SoloStageView;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Palette;
import darkstar.core.content.ShellLook;
import darkstar.core.content.ShipGun;
import darkstar.core.match.Event;
import darkstar.core.solo.StageLane;
import darkstar.core.solo.StageView;
import darkstar.core.stage.Pickup;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.motion.Ease;
import darkstar.render3d.scene.Colours;
import org.joml.Vector3fc;

/** Chooses the visual effects for what happens only in a solo stage. */
final class StageEventEffects {
    private final VisualEffects effects;
    private final BlastEffects blasts;

    StageEventEffects(VisualEffects effects, BlastEffects blasts) {
        this.effects = effects;
        this.blasts = blasts;
    }

    /** Returns whether the event was one of those. */
    boolean mark(Event event, DisplayedMatch displayed) {
        if (event instanceof Event.BoltsFired shot) {
            markMuzzles(displayed.ship(Side.P1), displayed.colour(Side.P1));
            if (StageView.of(displayed.match()).gun() == ShipGun.LANCE) {
                markLance(shot.from(), displayed.colour(Side.P1));
            }
        } else if (event instanceof Event.BoltStruck bolt) {
            int colour = bolt.weakSpot() ? SPARK : displayed.colour(Side.P1);
            effects.sparks(bolt.at(), bolt.weakSpot() ? 5 : 2, 36, colour);
            effects.ring(bolt.at().plus(StageLane.AHEAD, -2), bolt.weakSpot() ? 3 : 1.8f, colour, 0.25f);
        } else if (event instanceof Event.DroneDown drone) {
            blasts.flash(drone.at(), 7, FIRE, 0.6f);
            effects.sparks(drone.at(), 40, 44, SPARK);
            effects.shards(drone.at(), 8, 12, 0.6f, METAL);
            effects.caption(drone.at(), "+" + drone.points(), Palette.TEXT);
        } else if (event instanceof Event.BossBroken boss) {
            markBoss(boss);
        } else if (event instanceof Event.PickedUp pickup) {
            Vec3 ship = VectorConversions.of(displayed.ship(Side.P1));
            int colour = SoloStageView.colour(pickup.kind());
            effects.ring(ship, 7, colour, 0.5f);
            effects.caption(ship, pickup.kind() == Pickup.GEM ? "+" + pickup.points() : "+1 " + pickup.kind(), colour);
        } else {
            return false;
        }
        return true;
    }

    /** The glow follows the ship, whose vector is updated in every frame. */
    private void markMuzzles(Vector3fc ship, int livery) {
        effects.animate(0.16f, (strokes, age) -> {
            for (int side = -1; side <= 1; side += 2) {
                strokes.glint(new Vec3(ship.x() + 1.5f * side, ship.y(), ship.z() - 2), 1.5f - 0.7f * age, livery);
            }
        });
    }

    /** Hoops mark the lance's line for as long as it takes to reload. */
    private void markLance(Vec3 from, int livery) {
        effects.animate(0.4f, (strokes, age) -> {
            for (int hoop = 1; hoop <= 5; hoop++) {
                float own = Ease.LINEAR.at(2 * age - 0.2f * (hoop - 1));
                strokes.ring(
                        from.plus(StageLane.AHEAD, 6.5f * hoop),
                        0.8f + 1.4f * own,
                        0.14f,
                        Colours.fade(livery, own == 0 ? 0 : 0.8f * (1 - own)));
            }
        });
    }

    private void markBoss(Event.BossBroken boss) {
        float size = boss.radius() * (boss.fatal() ? 2.2f : 1.1f);
        Vec3 face = boss.at().plus(StageLane.AHEAD, -boss.radius());
        blasts.start(
                boss.fatal() ? ShellLook.Blast.STARBURST : ShellLook.Blast.SPIKES, face, StageLane.AHEAD, size, FIRE);
        effects.ring(face, 3 * size, SPARK, 1.1f);
        effects.sparks(face, Math.round(12 * size), 5 * size, SPARK);
        effects.shards(boss.at(), Math.round(2.5f * size), 2 * size, 0.07f * size, METAL);
        effects.caption(face, "+" + EnglishText.number(boss.points()), Palette.TEXT);
        if (boss.fatal()) {
            blasts.flash(face, size, FIRE, 1.6f);
        }
    }
}
