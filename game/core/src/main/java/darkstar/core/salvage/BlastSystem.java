package darkstar.core.salvage;

import darkstar.core.components.PerEntitySystem;
import darkstar.core.components.Piloted;
import darkstar.core.components.Volatile;
import darkstar.core.match.Event;
import darkstar.core.rules.Rules;
import darkstar.core.ship.Ship;
import darkstar.core.ship.ShipEntities;
import darkstar.core.state.Side;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Query;
import darkstar.ecs.Table;
import darkstar.ecs.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/**
 * Blows up each volatile rock whose countdown ends. A blast hurts ships, less the further off they are, shatters plain rocks,
 * and lights the other volatile ones in its reach, so that a string goes off one after another.
 */
public final class BlastSystem extends PerEntitySystem {
    private static final int TICKS_BETWEEN_BLASTS = 10;

    private final Rules.Rocks rules;
    private final ShipEntities ships;
    private final RockEntities rocks;
    private final Consumer<Event> events;
    private final List<Long> due = new ArrayList<>();
    private final Query volatiles;
    private final Consumer<Table> findLit = this::findLit;
    private boolean anyLit;

    public BlastSystem(World world, Rules.Rocks rules, ShipEntities ships, RockEntities rocks, Consumer<Event> events) {
        super(world, world.query(Body.COMPONENT, Volatile.COMPONENT));
        volatiles = world.query(Volatile.COMPONENT);
        this.rules = rules;
        this.ships = ships;
        this.rocks = rocks;
        this.events = events;
    }

    /** Whether a rock is about to blow up, so that time must run on. */
    public boolean isCountingDown() {
        anyLit = false;
        volatiles.forEachTable(findLit);
        return anyLit;
    }

    @Override
    public void run() {
        super.run();
        if (!due.isEmpty()) {
            due.sort(Comparator.comparingInt(rock -> world.get(rock, Body.SERIAL)));
            due.forEach(this::blowUp);
            due.clear();
        }
    }

    @Override
    protected void update(long rock) {
        int countdown = world.get(rock, Volatile.COUNTDOWN);
        if (countdown == 1) {
            due.add(rock);
        } else if (countdown > 1) {
            world.set(rock, Volatile.COUNTDOWN, countdown - 1);
        }
    }

    private void blowUp(long rock) {
        Vec3 centre = Body.position(world, rock);
        float reach = rules.blastRadius();
        events.accept(new Event.Blast(centre, reach));
        rocks.turnToScrap(rock);
        for (Side side : ships.sides()) {
            Ship ship = ships.of(side).orElseThrow();
            float gap = Math.max(0, centre.distance(ship.position()) - ship.get(Body.RADIUS));
            if (gap < reach) {
                int blow = Math.round(rules.blastDamage() * (1 - 0.6f * gap / reach));
                int lost = ship.takeDamage(blow, Event.Harm.BLAST, ship.position());
                ships.active().add(Piloted.DAMAGE_DEALT, side == ships.active().side ? 0 : lost);
            }
        }
        LongStream.of(RockEntities.query(world).entities())
                .filter(other -> Body.position(world, other).distance(centre) < reach)
                .boxed()
                .sorted(Comparator.comparingInt(other -> world.get(other, Body.SERIAL)))
                .forEach(other -> rocks.shatter(other, TICKS_BETWEEN_BLASTS));
    }

    private void findLit(Table table) {
        for (int row = 0; row < table.size(); row++) {
            anyLit |= table.ints(Volatile.COUNTDOWN)[row] > 0;
        }
    }
}
