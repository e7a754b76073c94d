package darkstar.core.match;

import darkstar.core.content.Barrage;
import darkstar.core.rules.Rules;
import darkstar.core.state.ArmedCarrier;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Side;
import darkstar.danmaku.Body;
import darkstar.danmaku.BulletField;
import darkstar.danmaku.Emitter;
import darkstar.danmaku.Victim;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Schedule;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The flare and barrages that bloom on the active pilot, who is their only victim. They bloom one after another, since
 * each is only fair alone.
 */
final class Siege implements Victim {
    /** Bullets end this many times as far from the centre as a barrage can bloom. */
    private static final float BOUNDS = 2;

    final BulletField bullets;
    private final Arena arena;
    private final Setup setup;
    private final Keyframe start;
    private final Rules.Barrages rules;
    private final Dice seeds;
    private @Nullable OpenedBarrage bloom;
    private boolean opened;
    private boolean warned;
    private int graceTicks;
    private int grazePay;

    Siege(Arena arena, Setup setup, Keyframe start) {
        this.arena = arena;
        this.setup = setup;
        this.start = start;
        rules = setup.rules().barrage();
        seeds = new Dice(setup.seed(), "barrage", start.turn());
        bullets = new BulletField(arena.world, rules.bulletLimit(), BOUNDS * (arena.radius + rules.range()));
    }

    /** As the turn begins. The first volley is fired at once, so that it can be studied before any time passes. */
    void open() {
        opened = true;
        setup.flare(start).ifPresent(this::openFlare);
        arena.gatherObstacles();
        new Schedule(arena.world, this::flyBullets).run();
    }

    boolean isOn() {
        return bullets.isLive() || (opened && !arena.active().carriers.isEmpty());
    }

    Optional<OpenedBarrage> bloom() {
        return Optional.ofNullable(bloom);
    }

    void flyBullets() {
        if (!bullets.isLive() && !arena.active().carriers.isEmpty()) {
            ArmedCarrier next = arena.active().carriers.remove(0);
            play(
                    setup.barrage(next.barrage()).orElseThrow(),
                    next,
                    start.active().rival(),
                    seeds.nextLong());
        }
        graceTicks = Math.max(0, graceTicks - 1);
        bullets.tick(arena.obstacles, this);
        if (!warned
                && bloom != null
                && (bullets.dropped() > 0 || bullets.fault().isPresent())) {
            warned = true;
            arena.events.accept(new Event.Curtailed(
                    bloom,
                    bullets.fault()
                            .orElse("over " + rules.bulletLimit() + " bullets at once, so the latest are dropped")));
        }
    }

    /** Both pilots meet the same draws. */
    private void openFlare(Barrage flare) {
        ArmedCarrier fromTheStar =
                new ArmedCarrier(flare.id(), arena.active().position().times(-1).unitOr(Vec3.UP));
        play(
                flare,
                fromTheStar,
                null,
                new Dice(setup.seed(), "flare", start.star().pulses()).nextLong());
    }

    private void play(Barrage barrage, ArmedCarrier carrier, @Nullable Side owner, long seed) {
        Ship ship = arena.active();
        Rules.Flares flares = setup.rules().flare();
        Vec3 origin = carrier.place(ship.position(), rules.range(), arena.starRadius());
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
                        Body.ticks(rules.seconds())));
        ship.setFuel(Math.max(ship.get(Ship.FUEL), rules.fuel()));
        bloom = new OpenedBarrage(barrage, owner, origin, axis);
        arena.events.accept(new Event.BarrageOpened(bloom));
    }

    @Override
    public long entity() {
        return arena.active().entity;
    }

    @Override
    public float coreRadius() {
        return arena.active().loadout().coreRadius();
    }

    @Override
    public float grazeMargin() {
        return rules.grazeMargin();
    }

    @Override
    public boolean isVulnerable() {
        return graceTicks == 0;
    }

    @Override
    public void hit(int damage, Vec3 where) {
        graceTicks = Body.ticks(rules.grace());
        Event.Harm harm = bloom != null && bloom.owner() == null ? Event.Harm.FLARE : Event.Harm.BULLET;
        arena.active().add(Ship.BULLET_DAMAGE, arena.active().suffer(damage, harm, where));
    }

    @Override
    public void grazed(int count) {
        int pay = Math.min(count * rules.grazeScrap(), rules.grazeLimit() - grazePay);
        grazePay += pay;
        arena.active().add(Ship.GRAZES, count);
        arena.active().add(Ship.SCRAP, pay);
        arena.events.accept(new Event.Grazed(arena.active().side, pay));
    }
}
