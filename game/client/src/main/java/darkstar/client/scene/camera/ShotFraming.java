package darkstar.client.scene.camera;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.ShellEffectSummary;
import darkstar.client.scene.display.VectorConversions;
import darkstar.core.ballistics.FlyingShell;
import darkstar.core.content.ShellPlan;
import darkstar.core.content.Weapon;
import darkstar.core.content.WeaponEffect;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.state.ShotRecord;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.motion.Ease;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** The ball of space that the camera must show of a weapon's shot: its shells, their reach, and where they have just ended. */
final class ShotFraming {
    /** A shell this many times as fast as the plain one cannot be chased, so its whole line is shown. */
    private static final float TOO_FAST = 3;

    /** Shells further out than this many arena radii are let go. */
    private static final float FURTHEST = 1.25f;

    private static final float SECONDS_KEPT = 0.9f;

    /** The degrees by which the view turns aside, to show a trail or a beam from its side. */
    private static final float ASIDE = 22;

    private static final float ASIDE_FOR_A_BEAM = 52;

    private record Ball(Vec3 centre, float radius) {}

    private record Mark(Ball ball, float until) {}

    private final List<Mark> marks = new ArrayList<>();
    private boolean weaponShot;
    private float clock;
    private float turnedAside;
    private Vec3 centre = Vec3.ZERO;
    private float radius;

    /** How far the view trails the middle of the shot, which leaps when a shell starts or ends. */
    private Vec3 lag = Vec3.ZERO;

    private int ballCount;

    void hear(Event event, Match match) {
        if (event instanceof Event.Fired fired) {
            start(fired, match);
        } else if (event instanceof Event.WeaponEnded ended) {
            ShellPlan plan = ended.weapon().shells().get(ended.part());
            float reach = ShellEffectSummary.reach(
                    plan, ended.shot().ending(), match.setup().rules());
            weaponShot = true;
            // The view goes with what is launched, and does not wait on where it started.
            if (ShellEffectSummary.launches(plan, ended.shot().ending()) && reach == 0) {
                return;
            }
            keep(
                    ended.shot().end(),
                    Math.max(
                            reach, ShellEffectSummary.goesOff(plan, ended.shot().ending()) ? 16 : 0));
        } else if (event instanceof Event.DevicePlaced placed) {
            keep(placed.device().position(), 24);
        } else if (event instanceof Event.Damaged damaged && weaponShot && damaged.harm() == Event.Harm.SHELL) {
            keep(match.pilot(damaged.side()).position(), 14);
        } else if (event instanceof Event.Thrown thrown && weaponShot) {
            keep(thrown.to(), 10);
        } else if (event instanceof Event.TurnBegan) {
            forget();
        }
    }

    void forget() {
        weaponShot = false;
        marks.clear();
    }

    /** A plain shell is followed closely, by itself. */
    void advance(DisplayedMatch displayed, float seconds) {
        // A replay may have jumped into the middle of the flight.
        weaponShot |= displayed.match().field().shells().stream().anyMatch(shell -> shell.weaponNumber() > 0);
        List<Ball> balls = weaponShot ? balls(displayed, seconds) : List.of();
        if (balls.isEmpty()) {
            centre = VectorConversions.of(displayed.shell());
            radius = 0;
            ballCount = 0;
            lag = Vec3.ZERO;
            return;
        }
        Ball whole = enclosing(balls);
        if (balls.size() != ballCount && ballCount > 0) {
            lag = centre.minus(whole.centre());
        }
        ballCount = balls.size();
        lag = lag.times(1 - Ease.damping(seconds, 0.2f));
        centre = whole.centre().plus(lag);
        float wanted = whole.radius() + 0.5f * lag.length();
        radius += (wanted - radius) * Ease.damping(seconds, wanted > radius ? 0.12f : 0.6f);
    }

    Vec3 centre() {
        return centre;
    }

    /** How far off the camera must be. A line that lies across the picture has the use of its width. */
    float distance() {
        return 14 + radius * (Math.abs(turnedAside()) > ASIDE ? 1.75f : 2.3f);
    }

    float turnedAside() {
        return weaponShot ? turnedAside : 0;
    }

    private void start(Event.Fired fired, Match match) {
        Weapon weapon = fired.weapon();
        marks.clear();
        weaponShot = weapon != null;
        ballCount = 0;
        lag = Vec3.ZERO;
        radius = 0;
        boolean beam = weapon != null && weapon.first().motion().speed() >= TOO_FAST;
        // The view turns towards the star, which the path will bend round.
        turnedAside = Math.signum(
                        Trig.wrap(fired.from().times(-1).bearing() - fired.aim().yaw()))
                * (beam ? ASIDE_FOR_A_BEAM : ASIDE);
        if (weapon != null && beam) {
            marks.add(new Mark(new Ball(fired.from(), 0), Float.MAX_VALUE));
            keep(match.field().forecast(fired.aim(), weapon).shot().end(), 0);
        }
    }

    private void keep(Vec3 place, float reach) {
        marks.add(new Mark(new Ball(place, reach), clock + SECONDS_KEPT));
    }

    /** Marks grow old only while shells still fly, so that the last picture of a shot holds. */
    private List<Ball> balls(DisplayedMatch displayed, float seconds) {
        Match match = displayed.match();
        List<Ball> balls = new ArrayList<>();
        for (FlyingShell shell : match.field().shells()) {
            balls.add(new Ball(displayed.placeOf(shell), roomFor(shell, displayed)));
        }
        if (!balls.isEmpty()) {
            clock += seconds;
            marks.removeIf(mark -> mark.until() < clock);
        }
        marks.forEach(mark -> balls.add(mark.ball()));
        float furthest = FURTHEST * displayed.arenaRadius();
        if (balls.size() > 1) {
            balls.replaceAll(ball -> new Ball(
                    ball.centre()
                            .times(furthest / Math.max(furthest, ball.centre().length())),
                    ball.radius()));
        }
        return balls;
    }

    /** A pilot who is timing a press must see what it would reach. */
    private static float roomFor(FlyingShell shell, DisplayedMatch displayed) {
        Setup setup = displayed.match().setup();
        return setup.weaponOf(shell)
                .map(weapon -> weapon.shells().get(shell.part()))
                .filter(plan -> plan.trigger().press())
                .map(plan -> Math.max(
                        plan.has(WeaponEffect.Kind.MINE) ? 28 : 20,
                        ShellEffectSummary.reach(plan, ShotRecord.Ending.PRESSED, setup.rules())))
                .orElse(0f);
    }

    private static Ball enclosing(List<Ball> balls) {
        Vector3f least = new Vector3f(Float.MAX_VALUE);
        Vector3f most = new Vector3f(-Float.MAX_VALUE);
        for (Ball ball : balls) {
            least.min(VectorConversions.of(ball.centre()).sub(new Vector3f(ball.radius())));
            most.max(VectorConversions.of(ball.centre()).add(new Vector3f(ball.radius())));
        }
        Vec3 middle = VectorConversions.of(least.lerp(most, 0.5f));
        float reach = 0;
        for (Ball ball : balls) {
            reach = Math.max(reach, ball.centre().distance(middle) + ball.radius());
        }
        return new Ball(middle, reach);
    }
}
