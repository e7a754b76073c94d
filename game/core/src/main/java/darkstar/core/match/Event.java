package darkstar.core.match;

import darkstar.core.content.Munition;
import darkstar.core.content.Weapon;
import darkstar.core.stage.Pickup;
import darkstar.core.state.Aim;
import darkstar.core.state.Device;
import darkstar.core.state.Keyframe;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.core.state.Trick;
import darkstar.danmaku.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

    record Picked(Side side, Munition munition) implements Event {}

    record TurnBegan(Side side) implements Event {}

    record BarrageOpened(OpenedBarrage opened) implements Event {}

    /** A barrage met a limit, and some of its bullets were never fired. It is announced once for each barrage. */
    record Curtailed(OpenedBarrage opened, String why) implements Event {}

    /** {@code weapon} is null for the plain shell or a carrier. */
    record Fired(
            Side side,
            Vec3 from,
            Aim aim,
            boolean carrier,
            @Nullable Weapon weapon) implements Event {}

    /** One of a weapon's shells ended. {@code part} is its place among the weapon's kinds, and {@code aimed} whether the gun aimed it. */
    record WeaponEnded(Side side, Weapon weapon, int part, boolean aimed, ShotRecord shot) implements Event {}

    /** {@code factor} is what the tricks multiply the hit's damage by. */
    record TrickShot(Side side, List<Trick> tricks, float factor) implements Event {}

    record DevicePlaced(Device device) implements Event {}

    /** {@code replaced} if it only made room for its owner's next, in which case a mine does not go off. */
    record DeviceEnded(Device device, boolean replaced) implements Event {}

    /** A shield was raised, or has taken its blow and gone. */
    record ShieldChanged(Side side, boolean raised) implements Event {}

    /** A blow was too light to break a shield. */
    record ShieldHeld(Side side) implements Event {}

    record ShotEnded(Side side, ShotRecord trail) implements Event {}

    /** One side's shell bounced at {@code from}, or if {@code jumped}, went from there through a wormhole. */
    record Deflected(Side side, Vec3 from, Vec3 to, boolean jumped) implements Event {}

    /** A ship flew through a wormhole, or a weapon moved it. */
    record Jumped(Side side, Vec3 from, Vec3 to) implements Event {}

    /** A volatile rock or a weapon blew up. {@code reach} is how far its blast does harm. */
    record Blast(Vec3 at, float reach) implements Event {}

    record Damaged(Side side, int hull, Harm harm, Vec3 at) implements Event {}

    /** A ship was moved instantly, by a hit or by the star. */
    record Thrown(Side side, Vec3 from, Vec3 to) implements Event {}

    /** {@code scrap} is 0 for a rock that only split. */
    record RockBroke(Vec3 at, float radius, int scrap) implements Event {}

    record Collected(Side side, Vec3 from, int scrap) implements Event {}

    record Grazed(Side side, int scrap) implements Event {}

    /** A shell took scrap and fuel from the thief's rival. */
    record Stolen(Side thief, int scrap, int fuel) implements Event {}

    record BombCharged(Side side) implements Event {}

    /** A bomb wiped out so many bullets, and paid so much. */
    record Bombed(Side side, Vec3 at, int bullets, int scrap) implements Event {}

    record CrateClaimed(Side side, Vec3 at, Weapon weapon) implements Event {}

    /** A ship's ability has earned it another shot in this turn. */
    record ShotEarned(Side side) implements Event {}

    /** {@code item} is an upgrade's name, or a barrage's or a weapon's id. */
    record Bought(Side side, String item) implements Event {}

    record BoltsFired(Vec3 from) implements Event {}

    /** {@code weakSpot} is true of a hit on a drone, a boss or the star's eye. */
    record BoltStruck(Vec3 at, boolean weakSpot) implements Event {}

    record DroneDown(Vec3 at, int points) implements Event {}

    /** A boss lost one of its phases, which {@code fatal} says was the last. */
    record BossBroken(Vec3 at, float radius, boolean fatal, int points) implements Event {}

    /** A stage's script asked for a sound. */
    record StageSound(String name) implements Event {}

    record PickedUp(Pickup kind, int points) implements Event {}

    record OutOfTime(Side side) implements Event {}

    /**
     * A turn is complete. {@code left} is the field as the turn left it, and {@code next} the same after any pulse. The
     * recap and outcome of {@code next} say whether the star pulsed and whether the match is over.
     */
    record TurnEnded(Keyframe left, Keyframe next) implements Event {}
}
