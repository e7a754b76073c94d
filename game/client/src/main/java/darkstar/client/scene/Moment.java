package darkstar.client.scene;

import darkstar.core.bot.Player;
import darkstar.core.match.Bloom;
import darkstar.core.match.BodyVisitor;
import darkstar.core.match.Command;
import darkstar.core.match.Event;
import darkstar.core.match.FieldView;
import darkstar.core.match.Lane;
import darkstar.core.match.Match;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Outcome;
import darkstar.core.state.Pilot;
import darkstar.core.state.Recap;
import darkstar.core.state.Side;
import darkstar.core.state.Upgrade;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.motion.Ease;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Where everything appears right now: the match between two ticks, or an interlude's version of it. */
public final class Moment {
    private static final float THROW_HALF_LIFE = 0.09f;

    private static final List<Command.Buy> PURCHASES =
            Stream.of(Upgrade.values()).map(Command.Buy::new).toList();

    private final Match match;
    private final List<Player> players;
    private final Drama drama;
    private final List<Vector3f> ships = Side.both(side -> new Vector3f());

    /** How far each ship's picture still trails a sudden move. */
    private final List<Vector3f> throwLag = Side.both(side -> new Vector3f());

    private final Vector3f shell = new Vector3f();
    private final Vector3f shellMove = new Vector3f();
    private @Nullable Interlude interlude;
    private @Nullable Front front;
    private int frontTick = -1;
    private boolean besieged;

    private float lag;

    Moment(Match match, List<Player> players, Drama drama) {
        this.drama = drama;
        this.match = match;
        this.players = players;
        shell.set(Vectors.of(match.pilot(match.active()).position()));
        Outcome outcome = match.keyframe().outcome();
        if (outcome != null && outcome.implosion()) {
            interlude = Interlude.longAfter(match.keyframe());
        }
        advance(0, 1);
    }

    void hear(Event event) {
        if (event instanceof Event.Thrown thrown) {
            thrown.side().of(throwLag).add(Vectors.of(thrown.from().minus(thrown.to())));
        } else if (event instanceof Event.Fired fired) {

            shell.set(Vectors.of(fired.from()));
            shellMove.set(Vectors.of(fired.aim().direction()));
        } else if (event instanceof Event.ShotEnded ended) {
            shell.set(Vectors.of(ended.trail().end()));
        } else if (event instanceof Event.Bloomed) {
            frontTick = -1;
        } else if (event instanceof Event.TurnEnded turn) {
            front = null;
            frontTick = -1;
            besieged = false;
            interlude = turn.next().recap().pulse() == Recap.Pulse.NONE ? null : new Interlude(turn);
        }
    }

    /** {@code tickShare} is how far the picture is through the last tick, from 0 to 1. */
    void advance(float seconds, float tickShare) {
        lag = 1 - tickShare;
        if (interlude != null && interlude.isOver() && !interlude.implosion) {
            interlude = null;
        }
        for (Side side : Side.values()) {
            Vec3 place = interlude != null
                    ? interlude.ship(side)
                    : match.pilot(side).position().plus(match.field().lastMove(side), -lag);
            side.of(ships)
                    .set(place.x(), place.y(), place.z())
                    .add(side.of(throwLag).mul(1 - Ease.damping(seconds, THROW_HALF_LIFE)));
        }
        match.field().forEachShell((serial, x, y, z, dx, dy, dz, radius) -> {
            if (dx != 0 || dy != 0 || dz != 0) {
                shell.set(x, y, z).fma(-lag, shellMove.set(dx, dy, dz));
            }
        });
        if (frontTick != match.turnTicks()) {
            frontTick = match.turnTicks();
            findFront();
        }
    }

    public Match match() {
        return match;
    }

    public Player player(Side side) {
        return side.of(players);
    }

    public int colour(Side side) {
        return Liveries.colour(player(side).livery());
    }

    public int starColour() {
        return StarView.colour(this);
    }

    public int colour(Bloom bloom) {
        return bloom.owner() == null ? StarView.flareColour(this) : colour(bloom.owner());
    }

    /** It follows the ship as frames pass. */
    public Vector3fc ship(Side side) {
        return side.of(ships);
    }

    /** The shell in flight, or where the last one ended. */
    public Vector3fc shell() {
        return shell;
    }

    Vector3fc shellMove() {
        return shellMove;
    }

    private void findFront() {
        FieldView field = match.field();
        Pilot pilot = match.pilot(match.active());
        if (match.stage().isPresent()) {
            front = Front.of(field.swarm(), pilot.position(), Lane.AHEAD);
            besieged = true;
            return;
        }
        front = field.bloom()
                .filter(bloom -> field.isUnderFire())
                .map(bloom -> Front.of(field.swarm(), pilot.position(), bloom.axis()))
                .orElse(null);
        besieged = front != null
                && (!front.isEmpty()
                        || field.swarm().isFiring()
                        || !pilot.carriers().isEmpty()
                        || !field.swarm().lasers().isEmpty()
                        || !field.threats().isEmpty());
    }

    /** The unit vector towards a barrage or flare, for as long as any of it is still to come. */
    public Optional<Vec3> barrageAxis() {
        return besieged && front != null ? Optional.of(front.axis()) : Optional.empty();
    }

    /** Null unless bullets are about. */
    @Nullable
    Front front() {
        return front;
    }

    /** The share of a tick by which the picture trails the match. */
    float lag() {
        return lag;
    }

    @Nullable
    Interlude interlude() {
        return interlude;
    }

    /** Whether a pulse or the implosion is being shown. */
    public boolean isInInterlude() {
        return interlude != null && !interlude.isOver();
    }

    /** The state to show figures from while a pulse is still gathering, so that they change as it bursts. */
    public Optional<Keyframe> beforeBurst() {
        return interlude == null || interlude.hasBurst() ? Optional.empty() : Optional.of(interlude.before);
    }

    public float starRadius() {
        return interlude != null
                ? interlude.starRadius()
                : match.keyframe().star().radius();
    }

    public float arenaRadius() {
        return interlude != null
                ? interlude.arenaRadius()
                : match.keyframe().star().arenaRadius();
    }

    /** From 0 at the start to 1 at the implosion. */
    public float sickness() {
        return (float) beforeBurst().orElse(match.keyframe()).star().pulses()
                / match.setup().rules().star().pulsesToImplosion();
    }

    /** Whether the active pilot could buy an upgrade now. */
    public boolean canShop() {
        for (int i = 0; i < PURCHASES.size(); i++) {
            if (match.check(PURCHASES.get(i)).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** Whether time is passing in the match. */
    public boolean isRunning() {
        return lag > 0;
    }

    /** A ship's velocity as a share of its best, which is zero while the world holds still. */
    public Vec3 thrust(Side side) {
        return isRunning()
                ? match.field()
                        .lastMove(side)
                        .times(Body.TICKS_PER_SECOND / match.loadout(side).speed())
                : Vec3.ZERO;
    }

    /** Whether the camera may move of its own accord. */
    boolean allowsCameraMotion() {
        return drama.comfort.cameraMotion();
    }

    public void forEachRock(BodyVisitor visitor) {
        if (interlude != null) {
            interlude.forEachRock(visitor);
        } else {
            match.field()
                    .forEachRock((serial, x, y, z, dx, dy, dz, radius) ->
                            visitor.visit(serial, x - dx * lag, y - dy * lag, z - dz * lag, dx, dy, dz, radius));
        }
    }

    public void forEachScrap(BodyVisitor visitor) {
        if (interlude != null) {
            interlude.forEachScrap(visitor);
        } else {
            match.field().forEachScrap(visitor);
        }
    }
}
