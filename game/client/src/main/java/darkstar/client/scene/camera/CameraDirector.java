package darkstar.client.scene.camera;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.VectorConversions;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.state.Aim;
import darkstar.core.state.CelestialBody;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Sweep;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.motion.CameraRig;
import darkstar.render3d.motion.Ease;
import darkstar.render3d.motion.Viewpoint;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Points the camera. Each frame its owner names a shot, and it eases over whenever that is a new one. */
public final class CameraDirector {
    /** Degrees that the view leans from the aim towards the star, so that the arc, the star and the rival all fit. */
    private static final float STAR_LEAN = 24;

    /** The defender's view: degrees off the barrage's axis, and its distance in ship sizes. */
    public static final float DEFENCE_TILT = -17;

    public static final float DEFENCE_DISTANCE = 4.1f;

    private static final float HALF_LIFE = 0.06f;
    private static final float DEGREES_A_UNIT_DRAGGED = 0.25f;

    private enum Kind {
        INTRODUCTION,
        HELM,
        DEFENCE,
        LANE,
        SHELL,
        TACTICAL,
        ORBIT,
        SWING,
        FIXED,
        FREE
    }

    private record Shot(Kind kind, @Nullable Side side) {}

    private final CameraRig rig = new CameraRig();
    private final ShotFraming framing = new ShotFraming();
    private final Viewpoint shown = new Viewpoint();
    private final Vector3f subject = new Vector3f();
    private @Nullable Shot shot;
    private Vec3 freeFocus = Vec3.ZERO;
    private float freeDistance;
    private float bearing;
    private float elevation;
    private float lookBearing;
    private float lookElevation;
    private float shift;

    /** How far the view of the shell has drawn back and up, from 0 to 1. */
    private float drawnBack;

    public void hear(Event event, Match match) {
        framing.hear(event, match);
    }

    void forgetShot() {
        framing.forget();
    }

    /** Looks from behind a ship, along its aim or towards an incoming barrage. */
    public void behindShip(DisplayedMatch displayed, Side side, Aim aim, float seconds) {
        if (displayed.style().laneCamera()) {
            lane(displayed, seconds);
            return;
        }
        Vec3 ship = VectorConversions.of(displayed.ship(side));
        float size = displayed.match().setup().rules().ship().radius() + 2;
        Optional<Vec3> barrage =
                displayed.barrageAxis().filter(axis -> side == displayed.match().active());
        if (barrage.isPresent()) {
            turn(
                    new Shot(Kind.DEFENCE, side),
                    barrage.get().bearing(),
                    barrage.get().elevation() + DEFENCE_TILT,
                    seconds,
                    2 * HALF_LIFE);
            frame(displayed, ship, DEFENCE_DISTANCE * size, 0.5f * size, 55);
        } else if (displayed.match().phase() == Phase.HAND_OVER) {
            // The ship is framed high in the picture, above the hand-over card.
            turn(
                    new Shot(Kind.INTRODUCTION, side),
                    ship.times(-1).bearing() + (side == Side.P1 ? 22 : -22),
                    -9,
                    seconds,
                    HALF_LIFE);
            frame(displayed, ship, 6 * size, 0, 60);
        } else {
            float lean = STAR_LEAN * Trig.sin(ship.times(-1).bearing() - aim.yaw());
            turn(
                    new Shot(Kind.HELM, side),
                    aim.yaw() + lean,
                    0.55f * aim.pitch() - 0.4f * ship.elevation() - 14,
                    seconds,
                    HALF_LIFE);
            frame(displayed, ship, 5.6f * size, 0.85f * size, 55);
        }
        roll(displayed, seconds);
    }

    /** Looks down a solo stage's lane. The camera follows the ship only part of the way, so that the ship is seen to move. */
    public void lane(DisplayedMatch displayed, float seconds) {
        Vector3fc ship = displayed.ship(Side.P1);
        turn(new Shot(Kind.LANE, Side.P1), 0, -11, seconds, 0);
        frame(displayed, new Vec3(0.8f * ship.x(), 0.8f * ship.y(), ship.z()), 30, 4f, 49);
        roll(displayed, seconds);
    }

    /** Follows the shell, or all the shells of a weapon, and turns to keep the rival in the picture as the shell closes in. It draws back to show a bounce, a jump or a blast, and goes through a wormhole with the shell. */
    public void shell(DisplayedMatch displayed, Side shooter, float seconds) {
        if (!displayed.allowsCameraMotion()) {
            tactical(displayed, shooter, seconds);
            return;
        }
        framing.advance(displayed, seconds);
        Vec3 shell = framing.centre();
        Vec3 heading = VectorConversions.of(displayed.shellMove()).unitOr(Vec3.UP);
        Vec3 toRival = VectorConversions.of(displayed.ship(shooter.rival())).minus(shell);
        // The more the shell strays, the more the rival counts, so that a miss is never a view of empty sky.
        float straying = 1 - heading.dot(toRival.unitOr(heading));
        Vec3 viewDirection =
                heading.times(50).plus(toRival.unitOr(heading), Math.min(45 + 70 * straying, 1.2f * toRival.length()));
        Shot following = new Shot(Kind.SHELL, shooter);
        float wanted = ArenaFraming.needForRoom(displayed, shell);
        drawnBack = following.equals(shot)
                ? drawnBack + (wanted - drawnBack) * Ease.damping(seconds, wanted > drawnBack ? 0.2f : 0.9f)
                : 0;
        turn(
                following,
                viewDirection.bearing() + framing.turnedAside(),
                0.6f * viewDirection.elevation() * (1 - drawnBack) - 18 - 26 * drawnBack,
                seconds,
                0.25f + 0.35f * drawnBack);
        frame(displayed, shell, Math.max(46 + 50 * drawnBack, framing.distance()), 4, 58);
        roll(displayed, seconds);
    }

    /** Looks from high above, with this side's ship at the bottom. */
    public void tactical(DisplayedMatch displayed, Side side, float seconds) {
        Vec3 ship = VectorConversions.of(displayed.ship(side));
        turn(new Shot(Kind.TACTICAL, side), ship.times(-1).bearing(), -72, seconds, 0.3f);
        float reach = Math.max(
                0.75f * displayed.arenaRadius(),
                Math.max(ship.length(), displayed.ship(side.rival()).length()));
        for (CelestialBody body : displayed.planets()) {
            reach = Math.max(reach, 0.85f * (body.position().length() + body.radius()));
        }
        // With no rival the view holds still, so that one attempt can be compared with the next.
        float shellDistance = displayed.hasRival() && displayed.match().field().isShellInFlight()
                ? 0.9f * displayed.shell().length()
                : 0;
        frame(displayed, ship.times(0.23f), 4.15f * Math.max(reach, shellDistance), 0, 42);
        subject.set(displayed.ship(side));
        roll(displayed, seconds);
    }

    /** Circles the arena slowly at {@code distance} arena radii, with the star {@code offset} radii right of the middle. */
    public void overview(DisplayedMatch displayed, float distance, float offset, float seconds) {
        Vector3fc eye = rig.viewpoint().eye;
        Shot orbit = new Shot(Kind.ORBIT, null);
        turn(
                orbit,
                orbit.equals(shot)
                        ? bearing + drift(displayed, 2.5f * seconds)
                        : VectorConversions.of(eye).times(-1).bearing(),
                -20,
                seconds,
                0);
        float radius = displayed.arenaRadius();
        frame(
                displayed,
                Vec3.towards(bearing - 90, 0).times(offset * radius).plus(Vec3.UP, -0.06f * radius),
                distance * radius,
                0,
                50);
        roll(displayed, seconds);
    }

    /** Holds still above the arena, far enough off to see every body swing to its new place. */
    public void swing(DisplayedMatch displayed, float seconds) {
        Shot still = new Shot(Kind.SWING, null);
        turn(
                still,
                still.equals(shot)
                        ? bearing
                        : VectorConversions.of(rig.viewpoint().eye).times(-1).bearing(),
                -35,
                seconds,
                0);
        float reach = Math.max(0.9f * displayed.arenaRadius(), ArenaFraming.bodiesReach(displayed));
        frame(displayed, Vec3.ZERO, 1.85f * reach, -0.06f * reach, 50);
        roll(displayed, seconds);
    }

    /** Looks at a point from a given distance and direction, with no easing. */
    public void fixed(DisplayedMatch displayed, Vec3 at, float distance, Vec3 viewDirection, float seconds) {
        cut();
        turn(new Shot(Kind.FIXED, null), viewDirection.bearing(), viewDirection.elevation(), seconds, 0);
        frame(displayed, at, distance, 0, 55);
        // What is looked at may be behind the star or inside it, as the middle of a path round it is.
        rig.goal.eye.set(VectorConversions.of(at.plus(viewDirection.unitOr(Vec3.UP), -distance)));
        roll(displayed, seconds);
    }

    /** Moves every shot's subject to the right of the middle, by a share of the picture's height, to clear a panel. */
    public void setShift(float share) {
        shift = share;
    }

    public boolean isShifted() {
        return shift != 0;
    }

    /** Circles one ship slowly. */
    public void portrait(DisplayedMatch displayed, Side side, float seconds) {
        Vec3 ship = VectorConversions.of(displayed.ship(side));
        Shot orbit = new Shot(Kind.ORBIT, side);
        turn(
                orbit,
                orbit.equals(shot)
                        ? bearing + drift(displayed, 7 * seconds)
                        : ship.times(-1).bearing() - 24,
                -15,
                seconds,
                0);
        float size = displayed.match().setup().rules().ship().radius();
        frame(displayed, ship, 5.5f * size, 0.5f * size, 55);
        roll(displayed, seconds);
    }

    /**
     * A free camera, which starts from the current view. {@link #drag} turns it.
     *
     * @param move rightwards, upwards and forwards, each from -1 to 1
     * @param zoom steps closer
     */
    public void free(DisplayedMatch displayed, Vec3 move, float zoom, float seconds) {
        Shot free = new Shot(Kind.FREE, null);
        if (!free.equals(shot)) {
            boolean outsideArena = subject.length() > displayed.arenaRadius();
            freeFocus = outsideArena ? Vec3.ZERO : VectorConversions.of(subject);
            freeDistance = outsideArena
                    ? 1.6f * displayed.arenaRadius()
                    : Math.max(70, rig.viewpoint().eye.distance(subject));
            turn(free, bearing + lookBearing, elevation + lookElevation, seconds, 0);
        }
        Vec3 ahead = Vec3.towards(bearing + lookBearing, 0);
        Vec3 step = ahead.right().times(move.x()).plus(Vec3.UP, move.y()).plus(ahead, move.z());
        Vec3 moved = freeFocus.plus(step, 0.8f * freeDistance * seconds);
        freeFocus = moved.times(Math.min(1, 2 * displayed.arenaRadius() / Math.max(1, moved.length())));
        freeDistance = Math.max(15, Math.min(1500, freeDistance * (float) Math.pow(0.88, zoom)));
        frame(displayed, freeFocus, freeDistance, 0, 55);
        roll(displayed, seconds);
    }

    /** Turns the view away from the shot's direction. The pointer's move is in interface units. */
    public void drag(float right, float down) {
        look(right * DEGREES_A_UNIT_DRAGGED, -down * DEGREES_A_UNIT_DRAGGED);
    }

    private void look(float right, float up) {
        lookBearing = Trig.wrap(lookBearing + right);
        lookElevation = Math.max(-80, Math.min(80, lookElevation + up));
    }

    /** Eases a dragged view back to the shot's direction. */
    public void recentre(float seconds) {
        float share = Ease.damping(seconds, 0.12f);
        look(-lookBearing * share, -lookElevation * share);
    }

    /** The next shot starts at once, with no easing. */
    public void cut() {
        shot = null;
    }

    public Viewpoint viewpoint() {
        return shown;
    }

    /** The point that the current shot is looking at. */
    public Vector3fc subject() {
        return subject;
    }

    public boolean isBehindShip() {
        return shot != null && (shot.kind() == Kind.HELM || shot.kind() == Kind.DEFENCE || shot.kind() == Kind.LANE);
    }

    private static float drift(DisplayedMatch displayed, float degrees) {
        return displayed.allowsCameraMotion() ? degrees : 0;
    }

    private void roll(DisplayedMatch displayed, float seconds) {
        if (!displayed.allowsCameraMotion()) {
            rig.easeOver(0);
        }
        rig.advance(seconds);
        shown.set(rig.viewpoint());
        CameraConstraints.keepOutOfBodies(shown.eye, displayed);
        if (shot != null && shot.kind() == Kind.SHELL) {
            CameraConstraints.keepInView(shown, VectorConversions.of(framing.centre()));
        }
        if (shift != 0) {
            Vec3 line = VectorConversions.of(shown.focus).minus(VectorConversions.of(shown.eye));
            float height = 2 * line.length() * (float) Math.tan(Math.toRadians(shown.fieldOfView / 2));
            Vector3f aside = VectorConversions.of(line.right().times(shift * height));
            shown.focus.sub(aside);
            shown.eye.sub(aside);
            CameraConstraints.keepOutOfBodies(shown.eye, displayed);
        }
    }

    private void turn(Shot next, float toBearing, float toElevation, float seconds, float halfLife) {
        float share = halfLife == 0 ? 1 : Ease.damping(seconds, halfLife);
        if (!next.equals(shot)) {
            boolean far = shot != null && (shot.side() != next.side() || shot.kind() == Kind.SHELL);
            rig.easeOver(shot == null ? 0 : far ? 1.1f : 0.55f);
            shot = next;
            share = 1;
            lookBearing = 0;
            lookElevation = 0;
        }
        bearing += Trig.wrap(toBearing - bearing) * share;
        elevation += (toElevation - elevation) * share;
    }

    /** Looks at a point {@code rise} above the subject, from {@code distance} away but never from inside the star. */
    private void frame(DisplayedMatch displayed, Vec3 of, float distance, float rise, float fieldOfView) {
        Vec3 viewDirection =
                Vec3.towards(bearing + lookBearing, Math.max(-88, Math.min(88, elevation + lookElevation)));
        Vec3 focus = of.plus(viewDirection.right().cross(viewDirection), rise);
        Vec3 back = viewDirection.times(-distance);
        float toStar = Sweep.impact(
                focus.x(), focus.y(), focus.z(), back.x(), back.y(), back.z(), displayed.starRadius() * 1.08f + 1);
        rig.goal.eye.set(VectorConversions.of(focus.plus(back, toStar > 0 ? Math.max(0.1f, Math.min(1, toStar)) : 1)));
        rig.goal.focus.set(VectorConversions.of(focus));
        rig.goal.fieldOfView = fieldOfView;
        subject.set(VectorConversions.of(of));
    }
}
