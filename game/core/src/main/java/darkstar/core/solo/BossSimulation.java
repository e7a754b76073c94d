package darkstar.core.solo;

import darkstar.core.match.Event;
import darkstar.core.stage.Stage;
import darkstar.core.stage.StageInstruction;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Spheres;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Table;
import darkstar.ecs.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** The bosses of an act: their entrances, flight, phases and deaths. {@link StageScriptRunner} runs their scripts. */
final class BossSimulation {
    static final int MOST_AT_ONCE = 4;
    private static final int ENTRY_TICKS = 130;
    private static final int TICKS_BETWEEN_PHASES = 75;

    /** Where a boss starts from, beyond the picture: above the place that it makes for. */
    private static final Vec3 ENTRY = new Vec3(0, 60, 0);

    /** In the order of their coming. */
    final List<ActiveBoss> alive = new ArrayList<>();

    /** The bosses as they move in this tick, by number. */
    final Spheres targets = new Spheres();

    private final StageActState state;
    private final World world;
    private final Table table;
    private final BitSet dead = new BitSet();
    private int launched;

    /** Where play starts: at the act's first part, unless this is practice. */
    private final Stage.Part first;

    private Stage.Part furthest;

    BossSimulation(StageActState state) {
        this.state = state;
        world = state.entities.world;
        table = world.table(Body.COMPONENT, ActiveBoss.COMPONENT);
        Stage.Part practice = state.stage.practice();
        first = practice != null ? practice : new Stage.Part(state.stage.actIndex(state.entities.start.turn()), 0, 0);
        furthest = first;
    }

    /** Empty for a boss that practice skips. */
    Optional<ActiveBoss> launch(StageInstruction.Boss plan) {
        int group = groupOf(++launched);
        if (group < first.bossGroup()) {
            return Optional.empty();
        }
        Vec3 post = new Vec3(plan.x(), plan.y(), StageLane.DRONES);
        ActiveBoss boss = new ActiveBoss(world, table, launched, plan, post.plus(ENTRY));
        boss.beginPhase(
                group > first.bossGroup()
                        ? 0
                        : Math.min(first.bossPhase(), plan.phases().size() - 1),
                ENTRY_TICKS);
        boss.path.glideTo(post, ENTRY_TICKS);
        alive.add(boss);
        furthest = group > furthest.bossGroup() ? new Stage.Part(first.act(), group, 0) : furthest;
        return Optional.of(boss);
    }

    void move(ActiveBoss boss, StageInstruction.Move order) {
        Vec3 origin = order.fromPilot() ? state.ship.position() : Vec3.ZERO;
        boss.path.glideTo(
                new Vec3(origin.x() + order.x(), origin.y() + order.y(), StageLane.DRONES + order.nearer()),
                order.ticks());
    }

    void fly() {
        targets.clear();
        for (int i = 0; i < alive.size(); i++) {
            ActiveBoss boss = alive.get(i);
            BossPath path = boss.path;
            float x = world.get(boss.entity, Body.X);
            float y = world.get(boss.entity, Body.Y);
            float z = world.get(boss.entity, Body.Z);
            path.advance();
            Body.setVelocity(world, boss.entity, path.x() - x, path.y() - y, path.z() - z);
            targets.add(boss.number, x, y, z, path.x() - x, path.y() - y, path.z() - z, boss.plan.size());
            boss.set(ActiveBoss.SHIELD, Math.max(0, boss.get(ActiveBoss.SHIELD) - 1));
            boss.set(ActiveBoss.SINCE_STRUCK, boss.get(ActiveBoss.SINCE_STRUCK) + 1);
        }
        Body.advance(table);
    }

    /** Returns whether the blow did harm. */
    boolean strike(int number, int blow) {
        return alive.stream()
                .filter(boss -> boss.number == number)
                .findFirst()
                .map(boss -> hurt(boss, blow))
                .orElse(false);
    }

    void strikeAll(int blow) {
        List.copyOf(alive).forEach(boss -> hurt(boss, blow));
    }

    /** How often the boss of this number has died, or any boss for 0. */
    int deaths(int number) {
        return number == 0 ? dead.cardinality() : number > 0 && dead.get(number) ? 1 : 0;
    }

    /** The furthest part that this act has reached. */
    Stage.Part furthest() {
        return furthest;
    }

    private int groupOf(int number) {
        List<List<StageInstruction.Boss>> groups = state.act.bossGroups();
        int group = 0;
        for (int counted = groups.get(0).size();
                counted < number;
                counted += groups.get(group).size()) {
            group++;
        }
        return group;
    }

    private boolean hurt(ActiveBoss boss, int blow) {
        if (boss.get(ActiveBoss.SHIELD) > 0) {
            return false;
        }
        int damage = Math.min(boss.get(ActiveBoss.HEALTH), blow);
        boss.set(ActiveBoss.HEALTH, boss.get(ActiveBoss.HEALTH) - damage);
        boss.set(ActiveBoss.SINCE_STRUCK, 0);
        state.score(StageScoring.DAMAGE * damage);
        if (boss.get(ActiveBoss.HEALTH) == 0) {
            endPhase(boss);
        }
        return true;
    }

    private void endPhase(ActiveBoss boss) {
        int next = boss.get(ActiveBoss.PHASE) + 1;
        boolean fatal = next == boss.plan.phases().size();
        int points = fatal ? StageScoring.BOSS : StageScoring.BOSS_PHASE;
        state.score(points);
        state.wipeDue = true;
        if (fatal) {
            alive.remove(boss);
            dead.set(boss.number);
            world.destroy(boss.entity);
        } else {
            boss.beginPhase(next, TICKS_BETWEEN_PHASES);
            furthest = new Stage.Part(first.act(), furthest.bossGroup(), Math.max(furthest.bossPhase(), next));
        }
        state.entities.events.accept(new Event.BossBroken(boss.position(), boss.plan.size(), fatal, points));
    }
}
