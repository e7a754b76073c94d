package darkstar.core.match;

import darkstar.core.ballistics.FixedBodyForecaster;
import darkstar.core.ballistics.FlyingShell;
import darkstar.core.ballistics.Forecast;
import darkstar.core.content.Weapon;
import darkstar.core.state.Aim;
import darkstar.core.state.CelestialBody;
import darkstar.core.state.Crate;
import darkstar.core.state.Device;
import darkstar.core.state.Rock;
import darkstar.core.state.Scrap;
import darkstar.core.state.Side;
import darkstar.danmaku.Outlook;
import darkstar.danmaku.Swarm;
import darkstar.danmaku.Threat;
import darkstar.danmaku.math.Vec3;
import java.util.List;
import java.util.Optional;

/** A turn's entities as of the current tick, read straight from their columns. Nothing here changes the match. */
public interface FieldView {
    /** The sides that have a ship. */
    List<Side> sides();

    /** A ship's move in the last tick. */
    Vec3 lastMove(Side side);

    /** Whether the active ship may fly to a place, ignoring obstacles. */
    boolean isInBounds(Vec3 place);

    /** Visits everything that the active ship can run into. */
    void forEachObstacle(BodyVisitor visitor);

    void forEachRock(BodyVisitor visitor);

    void forEachScrap(BodyVisitor visitor);

    /** The rocks, in order of serial number. */
    List<Rock> rocks();

    /** Those of the rocks that the mode asks the pilot to break. */
    default List<Rock> targets() {
        return List.of();
    }

    /** The loose scrap, in order of serial number. */
    List<Scrap> scrap();

    /** The bodies beside the star, in order of serial number. */
    List<CelestialBody> bodies();

    /** The wind's push on shells, in units a second². */
    Vec3 wind();

    /** The field of the star, the bodies and the wind, for drawing paths and for searches. */
    FixedBodyForecaster gravity();

    /** The shells in flight, by serial number. */
    List<FlyingShell> shells();

    boolean isShellInFlight();

    /** How a shot fired now by the active ship would go. */
    Forecast forecast(Aim aim, boolean carrier);

    /** How the middle shell of a weapon would go, with no press. */
    Forecast forecast(Aim aim, Weapon weapon);

    /** The mines and wells, in order of serial number. */
    List<Device> devices();

    /** The crate, until it is claimed. */
    Optional<Crate> crate();

    /** The number of entities of every kind, bullets included. */
    int entityCount();

    Swarm swarm();

    /** Whether a barrage or flare has bullets alive or still to fire, or is waiting to open. */
    boolean isUnderFire();

    /** The unit vector from the active ship towards where bullets come from, for as long as more may come. */
    Optional<Vec3> fireAxis();

    /** The barrage or flare that opened last in this turn. */
    Optional<OpenedBarrage> openedBarrage();

    /** Whether the active ship is in its safe time after a bullet's hit. */
    boolean isInGrace();

    /** Where the bullets and lasers in sight will go, if the active ship holds still. */
    Outlook outlook();

    /** The bullets and lasers that would hit the active ship if it held still, soonest first. */
    List<Threat> threats();
}
