package darkstar.core.match;

import darkstar.core.stage.Pickup;
import darkstar.core.state.Aim;
import darkstar.core.state.Keyframe;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;

/** Something that has just happened, for the picture, sound and HUD. Nothing in the match depends on who listens. */
public sealed interface Event {
    enum Harm {
        SHELL,
        BULLET,
        FLARE,
        ROCK,
        STAR,
        BLAST;

        public boolean isBullet() {
            return this == BULLET || this == FLARE;
        }
    }

    record TurnBegan(Side side) implements Event {}

    record BarrageOpened(OpenedBarrage opened) implements Event {}

    /** A barrage met a limit, and some of its bullets were never fired. It is announced once for each barrage. */
    record Curtailed(OpenedBarrage opened, String why) implements Event {}

    record Fired(Side side, Vec3 from, Aim aim, boolean carrier) implements Event {}

    record ShotEnded(Side side, ShotRecord trail) implements Event {}

    /** One side's shell bounced at {@code from}, or if {@code jumped}, went from there through a wormhole. */
    record Deflected(Side side, Vec3 from, Vec3 to, boolean jumped) implements Event {}

    /** A ship flew through a wormhole. */
    record Jumped(Side side, Vec3 from, Vec3 to) implements Event {}

    /** A volatile rock blew up. {@code reach} is how far its blast does harm. */
    record Blast(Vec3 at, float reach) implements Event {}

    record Damaged(Side side, int hull, Harm harm, Vec3 at) implements Event {}

    /** A ship was moved instantly, by a hit or by the star. */
    record Thrown(Side side, Vec3 from, Vec3 to) implements Event {}

    /** {@code scrap} is 0 for a rock that only split. */
    record RockBroke(Vec3 at, float radius, int scrap) implements Event {}

    record Collected(Side side, Vec3 from, int scrap) implements Event {}

    record Grazed(Side side, int scrap) implements Event {}

    /** {@code item} is an upgrade's name or a barrage's id. */
    record Bought(Side side, String item) implements Event {}

    record BoltsFired(Vec3 from) implements Event {}

    /** {@code weakSpot} is true of a hit on a drone or on the star's eye. */
    record BoltStruck(Vec3 at, boolean weakSpot) implements Event {}

    record DroneDown(Vec3 at, int points) implements Event {}

    record PickedUp(Pickup kind, int points) implements Event {}

    record OutOfTime(Side side) implements Event {}

    /**
     * A turn is complete. {@code left} is the field as the turn left it, and {@code next} the same after any pulse. The
     * recap and outcome of {@code next} say whether the star pulsed and whether the match is over.
     */
    record TurnEnded(Keyframe left, Keyframe next) implements Event {}
}
