package darkstar.core.salvage;

import darkstar.core.components.PerEntitySystem;
import darkstar.core.components.PilotState;
import darkstar.core.components.Volatile;
import darkstar.core.match.Event;
import darkstar.core.rules.Rules;
import darkstar.core.ship.Ship;
import darkstar.core.ship.ShipEntities;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Query;
import darkstar.ecs.Table;
import darkstar.ecs.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/**
 * Blows up each volatile rock whose countdown ends.
 */
public final class BlastSystem extends PerEntitySystem {

    private final Rules.Rocks rules;
    private final ShipEntities ships;
    private final RockEntities rocks;
    private final BlastResolver blasts;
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
        blasts = new BlastResolver(world, ships, rocks, events);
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
        rocks.turnToScrap(rock);
        Ship active = ships.active();
        blasts.detonate(
                centre,
                rules.blastRadius(),
                rules.blastDamage(),
                Event.Harm.BLAST,
                (ship, lost) -> active.add(PilotState.DAMAGE_DEALT, ship.side == active.side ? 0 : lost));
    }

    private void findLit(Table table) {
        for (int row = 0; row < table.size(); row++) {
            anyLit |= table.ints(Volatile.COUNTDOWN)[row] > 0;
        }
    }
}
