package darkstar.core.barrage;

import darkstar.core.ballistics.ObstacleSphereGatherer;
import darkstar.core.components.PilotState;
import darkstar.core.content.Barrage;
import darkstar.core.match.Event;
import darkstar.core.match.OpenedBarrage;
import darkstar.core.match.Setup;
import darkstar.core.rules.Rules;
import darkstar.core.ship.Ship;
import darkstar.core.state.ArmedCarrier;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Side;
import darkstar.danmaku.Body;
import darkstar.danmaku.BulletField;
import darkstar.danmaku.Emitter;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Schedule;
import darkstar.ecs.World;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The flare and barrages that open on the active pilot, who is their only victim. They open one after another, since each is
 * only fair alone.
 */
public final class IncomingBarrages {
    /** Bullets end this many times as far from the centre as a barrage can open. */
    private static final float BOUNDS = 2;

    private static final int BULLETS_A_SCRAP = 10;

    public final BulletField bullets;

    private final World world;
    private final Setup setup;
    private final Keyframe start;
    private final Rules.Barrages rules;
    private final Ship ship;
    private final ShipBulletHits target;
    private final ObstacleSphereGatherer obstacles;
    private final Consumer<Event> events;
    private final Dice seeds;
    private @Nullable OpenedBarrage latest;
    private boolean begun;

    /** Whether the latest barrage has been reported as curtailed. */
    private boolean warned;

    /** Shots that the field had dropped when the latest barrage opened. */
    private long droppedBefore;

    /** The caller gathers {@code obstacles} in each tick, before {@link #flyBullets}. */
    public IncomingBarrages(
            World world,
            Setup setup,
            Keyframe start,
            Ship active,
            ObstacleSphereGatherer obstacles,
            Consumer<Event> events) {
        this.world = world;
        this.setup = setup;
        this.start = start;
        this.obstacles = obstacles;
        this.events = events;
        ship = active;
        rules = setup.rules().barrage();
        target = new ShipBulletHits(active, rules, events);
        seeds = new Dice(setup.seed(), "barrage", start.turn());
        float bounds = BOUNDS * (start.star().arenaRadius() + rules.range());
        bullets = setup.perPatternLimits()
                ? new BulletField(world, rules.bulletLimit(), bounds)
                : BulletField.withFieldWideLimits(world, rules.bulletLimit(), bounds);
    }

    /** Call it as the turn begins. The first volley is fired at once, so that it can be studied before any time passes. */
    public void begin() {
        begun = true;
        setup.flare(start).ifPresent(this::openFlare);
        new Schedule(world, obstacles, this::flyBullets).run();
    }

    /** Whether any barrage has bullets alive or still to fire, or is waiting to open. */
    public boolean isLive() {
        return bullets.isLive() || (begun && !ship.carriers.isEmpty());
    }

    public Optional<OpenedBarrage> latest() {
        return Optional.ofNullable(latest);
    }

    /** Spends the ship's charge on wiping out what is in flight. */
    public void bomb() {
        int wiped = bullets.clear();
        int pay = Math.min(rules.bombScrap(), (wiped + BULLETS_A_SCRAP - 1) / BULLETS_A_SCRAP);
        world.set(ship.entity, PilotState.BOMB_CHARGE, 0);
        ship.add(PilotState.SCRAP, pay);
        events.accept(new Event.Bombed(ship.side, ship.position(), wiped, pay));
    }

    /** Opens the next carrier once the field is clear, and runs a tick of the bullets. */
    public void flyBullets() {
        if (!bullets.isLive() && !ship.carriers.isEmpty()) {
            ArmedCarrier next = ship.carriers.remove(0);
            open(setup.barrage(next.barrage()).orElseThrow(), next, ship.side.rival(), seeds.nextLong());
        }
        target.countDownGrace();
        bullets.tick(obstacles.spheres(), target);
        if (!warned
                && latest != null
                && (bullets.dropped() > droppedBefore || bullets.fault().isPresent())) {
            warned = true;
            events.accept(new Event.Curtailed(
                    latest,
                    bullets.fault()
                            .orElse("over " + rules.bulletLimit() + " bullets at once, so the latest are dropped")));
        }
    }

    /** Both pilots meet the same random draws. */
    private void openFlare(Barrage flare) {
        ArmedCarrier fromTheStar =
                new ArmedCarrier(flare.id(), ship.position().times(-1).unitOr(Vec3.UP));
        open(
                flare,
                fromTheStar,
                null,
                new Dice(setup.seed(), "flare", start.star().pulses()).nextLong());
    }

    private void open(Barrage barrage, ArmedCarrier carrier, @Nullable Side owner, long seed) {
        Rules.Flares flares = setup.rules().flare();
        Vec3 origin = carrier.place(ship.position(), rules.range(), start.star().radius(), start.bodies());
        Vec3 axis = origin.minus(ship.position()).unitOr(Vec3.UP);
        bullets.play(
                barrage.pattern(),
                new Emitter(
                        origin,
                        axis.times(-1),
                        owner == null ? Side.values().length : owner.index(),
                        owner == null ? flares.damage() : rules.damage(),
                        owner == null ? flares.rank() : rules.rank(),
                        seed,
                        Body.ticks(rules.seconds())),
                90f * carrier.quarterTurns());
        ship.setFuel(Math.max(ship.fuel(), rules.fuel()));
        target.harm = owner == null ? Event.Harm.FLARE : Event.Harm.BULLET;
        warned = false;
        droppedBefore = bullets.dropped();
        latest = new OpenedBarrage(barrage, owner, origin, axis);
        events.accept(new Event.BarrageOpened(latest));
    }
}
