package darkstar.client.scene.display;

import darkstar.core.ballistics.FlyingShell;
import darkstar.core.bot.Player;
import darkstar.core.content.ArenaPlan;
import darkstar.core.content.BodyKind;
import darkstar.core.match.BodyVisitor;
import darkstar.core.match.Command;
import darkstar.core.match.Event;
import darkstar.core.match.FieldView;
import darkstar.core.match.Match;
import darkstar.core.match.OpenedBarrage;
import darkstar.core.match.Phase;
import darkstar.core.state.CelestialBody;
import darkstar.core.state.Crate;
import darkstar.core.state.Device;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Outcome;
import darkstar.core.state.Pilot;
import darkstar.core.state.Rock;
import darkstar.core.state.Side;
import darkstar.core.state.TurnRecap;
import darkstar.core.state.Upgrade;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.motion.Ease;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Where everything appears right now: the match between two ticks, or a pulse animation's version of it. */
public final class DisplayedMatch {
    private static final float THROW_HALF_LIFE = 0.09f;

    /** In units a second. A long throw is held to it, so that the eye can follow. */
    private static final float FASTEST_THROW = 110;

    private static final float CRATE_FLIGHT_SECONDS = 1.6f;

    private static final List<Command.Buy> PURCHASES =
            Stream.of(Upgrade.values()).map(Command.Buy::new).toList();

    private final Match match;
    private final List<Player> players;
    private final ImpactFeedback impacts;
    private final ModePresentation style;
    private final @Nullable ArenaPlan arena;
    private final BodyLooks looks;
    private final Set<Integer> volatileRocks = new HashSet<>();
    private final List<Vector3f> ships = Side.both(side -> new Vector3f());

    /** How far each ship's picture still trails a sudden move. */
    private final List<Vector3f> suddenMoveLag = Side.both(side -> new Vector3f());

    private final Vector3f shell = new Vector3f();
    private final Vector3f shellMove = new Vector3f();
    private @Nullable PulseAnimation pulseAnimation;
    private final WaveFinder waveFinder = new WaveFinder();
    private @Nullable IncomingWave nextWave;
    private List<CelestialBody> bodies = List.of();
    private List<Device> devices = List.of();
    private int frontTick = -1;
    private boolean underFire;
    private List<ObstacleAhead> obstacles = List.of();

    private float lag;

    public DisplayedMatch(Match match, List<Player> players, ImpactFeedback impacts) {
        this.impacts = impacts;
        this.match = match;
        style = ModePresentation.of(match.setup().mode());
        this.players = players;
        arena = match.setup().mode().arena().orElse(null);
        looks = new BodyLooks(arena == null ? List.of() : arena.bodies());
        noteVolatileRocks(match.keyframe());
        shell.set(VectorConversions.of(match.pilot(match.active()).position()));
        Outcome outcome = match.keyframe().outcome();
        if (outcome != null && outcome.implosion()) {
            pulseAnimation = PulseAnimation.longAfter(match.keyframe(), style);
        }
        advance(0, 1);
    }

    public void hear(Event event) {
        if (event instanceof Event.Thrown thrown) {
            thrown.side()
                    .of(suddenMoveLag)
                    .add(VectorConversions.of(thrown.from().minus(thrown.to())));
        } else if (event instanceof Event.Fired fired) {

            shell.set(VectorConversions.of(fired.from()));
            shellMove.set(VectorConversions.of(fired.aim().direction()));
        } else if (event instanceof Event.ShotEnded ended) {
            shell.set(VectorConversions.of(ended.trail().end()));
        } else if (event instanceof Event.WeaponEnded ended) {
            shell.set(VectorConversions.of(ended.shot().end()));
        } else if (event instanceof Event.BarrageOpened || event instanceof Event.Bombed) {
            frontTick = -1;
        } else if (event instanceof Event.TurnEnded turn) {
            nextWave = null;
            frontTick = -1;
            underFire = false;
            obstacles = List.of();
            noteVolatileRocks(turn.next());
            pulseAnimation =
                    turn.next().recap().pulse() == TurnRecap.Pulse.NONE ? null : new PulseAnimation(turn, style);
        }
    }

    /** {@code tickShare} is how far the picture is through the last tick, from 0 to 1. */
    public void advance(float seconds, float tickShare) {
        lag = 1 - tickShare;
        if (pulseAnimation != null && pulseAnimation.isOver() && !pulseAnimation.implosion) {
            pulseAnimation = null;
            frontTick = -1;
        }
        for (Side side : Side.values()) {
            Vec3 place = pulseAnimation != null
                    ? pulseAnimation.ship(side)
                    : match.pilot(side).position().plus(match.field().lastMove(side), -lag);
            Vector3f behind = side.of(suddenMoveLag);
            behind.mul(1
                    - Math.min(
                            Ease.damping(seconds, THROW_HALF_LIFE),
                            FASTEST_THROW * seconds / Math.max(1, behind.length())));
            side.of(ships).set(place.x(), place.y(), place.z()).add(behind);
        }
        match.field().shells().stream()
                .filter(flying -> flying.age() > 0)
                .findFirst()
                .ifPresent(lead -> {
                    shell.set(VectorConversions.of(placeOf(lead)));
                    shellMove.set(VectorConversions.of(lead.velocity()));
                });
        if (frontTick != match.turnTicks()) {
            frontTick = match.turnTicks();
            findFront();
            bodies = match.field().bodies();
            devices = match.field().devices();
            obstacles = match.phase() == Phase.ACTING ? ObstacleAheadFinder.find(this) : List.of();
        }
        if (pulseAnimation != null) {
            devices = pulseAnimation.hasBurst() ? List.of() : pulseAnimation.before.devices();
            bodies = pulseAnimation.bodies();
        }
    }

    public Match match() {
        return match;
    }

    public ModePresentation style() {
        return style;
    }

    /** Where a shell appears, between its last two ticks. */
    public Vec3 placeOf(FlyingShell flying) {
        return flying.age() == 0 ? flying.position() : flying.position().plus(flying.velocity(), -lag);
    }

    /** Every body but the star, where it appears. */
    public List<CelestialBody> planets() {
        return bodies;
    }

    /** Null where the star is alone, and the sky is the seed's. */
    public @Nullable ArenaPlan arena() {
        return arena;
    }

    public BodyLooks looks() {
        return looks;
    }

    /** The wind's push, in units a second². It turns smoothly at a pulse. */
    public Vec3 wind() {
        return pulseAnimation != null ? pulseAnimation.wind() : match.field().wind();
    }

    /** Whether a sudden move is through a wormhole, and not a weapon's doing. */
    public boolean isWormholeJump(Vec3 from, Vec3 to) {
        return isAtAMouth(from) && isAtAMouth(to);
    }

    private boolean isAtAMouth(Vec3 place) {
        float margin = 2 * match.setup().rules().ship().radius();
        return bodies.stream()
                .anyMatch(body ->
                        body.kind() == BodyKind.WORMHOLE && body.position().distance(place) < body.radius() + margin);
    }

    /** The mines and wells. They stay on show until a pulse bursts. */
    public List<Device> devices() {
        return devices;
    }

    /** The crate, where it appears. A new one flies out of the star after the burst. */
    public Optional<Crate> crate() {
        if (pulseAnimation == null) {
            return match.field().crate();
        }
        float flown = Ease.CUBIC.out().at(pulseAnimation.sinceBurst() / CRATE_FLIGHT_SECONDS);
        if (!pulseAnimation.hasBurst()) {
            return Optional.ofNullable(pulseAnimation.before.crate());
        }
        return Optional.ofNullable(pulseAnimation.implosion ? null : pulseAnimation.after.crate())
                .map(crate -> new Crate(crate.position().times(flown), crate.weapon()));
    }

    public boolean isVolatile(int rockSerial) {
        return !volatileRocks.isEmpty() && volatileRocks.contains(rockSerial);
    }

    /** Whether the active pilot has another ship to shoot at. */
    public boolean hasRival() {
        return match.field().sides().contains(match.active().rival());
    }

    private void noteVolatileRocks(Keyframe keyframe) {
        keyframe.rocks().stream().filter(Rock::explosive).forEach(rock -> volatileRocks.add(rock.serial()));
    }

    public Player player(Side side) {
        return side.of(players);
    }

    public int colour(Side side) {
        return LiveryColours.colour(player(side).livery());
    }

    public int starColour() {
        return StarColours.surface(decay());
    }

    public int flareColour() {
        return StarColours.flare(decay());
    }

    public int colour(OpenedBarrage opened) {
        return opened.owner() == null ? flareColour() : colour(opened.owner());
    }

    /** Where a ship appears. The same vector is updated in every frame. */
    public Vector3fc ship(Side side) {
        return side.of(ships);
    }

    /** The position of the oldest shell in flight, or where the last shell ended. */
    public Vector3fc shell() {
        return shell;
    }

    public Vector3fc shellMove() {
        return shellMove;
    }

    private void findFront() {
        FieldView field = match.field();
        Pilot pilot = match.pilot(match.active());
        nextWave = field.fireAxis()
                .map(axis -> waveFinder.find(field.swarm(), pilot.position(), axis, style.dimmestBullet()))
                .orElse(null);
        underFire = nextWave != null
                && (style.alwaysUnderFire()
                        || !nextWave.isEmpty()
                        || field.swarm().isFiring()
                        || !pilot.carriers().isEmpty()
                        || !field.swarm().lasers().isEmpty()
                        || !field.threats().isEmpty());
    }

    /** The unit vector towards a barrage or flare, for as long as any of it is still to come. */
    public Optional<Vec3> barrageAxis() {
        return underFire && nextWave != null ? Optional.of(nextWave.axis()) : Optional.empty();
    }

    /** What the active ship would soon fly into, nearest first. */
    public List<ObstacleAhead> obstacles() {
        return obstacles;
    }

    /** The next wave of bullets, or null if there are none. */
    public @Nullable IncomingWave nextWave() {
        return nextWave;
    }

    /** The share of a tick by which the picture trails the match. */
    public float lag() {
        return lag;
    }

    public @Nullable PulseAnimation pulseAnimation() {
        return pulseAnimation;
    }

    /** Whether a pulse or the implosion is being shown. */
    public boolean isShowingPulse() {
        return pulseAnimation != null && !pulseAnimation.isOver();
    }

    /** The keyframe for the HUD to show until a pulse bursts, so that its figures change at the burst. */
    public Optional<Keyframe> beforeBurst() {
        return pulseAnimation == null || pulseAnimation.hasBurst()
                ? Optional.empty()
                : Optional.of(pulseAnimation.before);
    }

    public float starRadius() {
        return pulseAnimation != null
                ? pulseAnimation.starRadius()
                : match.keyframe().star().radius();
    }

    public float arenaRadius() {
        return pulseAnimation != null
                ? pulseAnimation.arenaRadius()
                : match.keyframe().star().arenaRadius();
    }

    /** How near the star is to its end, from 0 at the start to 1 at the implosion. */
    public float decay() {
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

    /** A ship's velocity as a share of its top speed. It is zero while the world holds still. */
    public Vec3 thrust(Side side) {
        return isRunning()
                ? match.field()
                        .lastMove(side)
                        .times(Body.TICKS_PER_SECOND / match.loadout(side).speed())
                : Vec3.ZERO;
    }

    /** Whether the camera may move of its own accord. */
    public boolean allowsCameraMotion() {
        return impacts.comfort.cameraMotion();
    }

    public void forEachRock(BodyVisitor visitor) {
        if (pulseAnimation != null) {
            pulseAnimation.forEachRock(visitor);
        } else {
            match.field()
                    .forEachRock((serial, x, y, z, dx, dy, dz, radius) ->
                            visitor.visit(serial, x - dx * lag, y - dy * lag, z - dz * lag, dx, dy, dz, radius));
        }
    }

    public void forEachScrap(BodyVisitor visitor) {
        if (pulseAnimation != null) {
            pulseAnimation.forEachScrap(visitor);
        } else {
            match.field().forEachScrap(visitor);
        }
    }
}
