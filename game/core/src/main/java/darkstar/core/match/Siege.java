package darkstar.core.match;

import darkstar.core.rules.Rules;
import darkstar.core.state.Carrier;
import darkstar.core.state.Side;
import darkstar.danmaku.Body;
import darkstar.danmaku.BulletField;
import darkstar.danmaku.Emitter;
import darkstar.danmaku.Victim;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Vec3;

/** The barrages that bloom on the active pilot, who is their only victim. */
final class Siege implements Victim {
    /** Bullets end this many times as far from the centre as a barrage can bloom. */
    private static final float BOUNDS = 2;

    final BulletField bullets;

    private final Arena arena;
    private final Setup setup;
    private final Rules.Barrages rules;
    private final Dice seeds;
    private int ticksLeft;
    private int graceTicks;
    private int grazePay;

    Siege(Arena arena, Setup setup, int turn) {
        this.arena = arena;
        this.setup = setup;
        rules = setup.rules().barrage();
        seeds = new Dice(setup.seed(), "barrage", turn);
        bullets = new BulletField(arena.world, rules.bulletLimit());
    }

    void bloom() {
        Ship ship = arena.active();
        Side owner = ship.side.rival();
        for (Carrier carrier : ship.carriers) {
            Vec3 origin = carrier.place(ship.position(), rules.range(), arena.starRadius());
            Vec3 facing = ship.position().minus(origin).unitOr(Vec3.UP);
            bullets.play(
                    setup.barrage(carrier.barrage()).orElseThrow().pattern(),
                    new Emitter(origin, facing, owner.index(), rules.damage(), rules.rank(), seeds.nextLong()));
            ship.setFuel(Math.max(ship.get(Ship.FUEL), rules.fuel()));
            ticksLeft = Body.ticks(rules.seconds());
            arena.events.accept(new Event.Bloomed(owner, origin));
        }
        ship.carriers.clear();
        // The first volley is there to be studied before any time passes.
        bullets.fire();
    }

    void hitOrGraze() {
        graceTicks = Math.max(0, graceTicks - 1);
        bullets.collide(arena.obstacles, this);
    }

    void moveBullets() {
        bullets.advance(BOUNDS * (arena.radius + rules.range()));
    }

    void fireBullets() {
        if (ticksLeft > 1) {
            ticksLeft--;
            bullets.fire();
        } else {
            bullets.clear();
        }
    }

    @Override
    public long entity() {
        return arena.active().entity;
    }

    @Override
    public float coreRadius() {
        return arena.rules.ship().coreRadius();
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
        arena.active().add(Ship.BULLET_DAMAGE, arena.active().suffer(damage, Event.Harm.BULLET, where));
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
