package darkstar.core.solo;

import darkstar.core.stage.StageInstruction;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Component;
import darkstar.ecs.IntField;
import darkstar.ecs.Table;
import darkstar.ecs.World;

/** A handle on one boss's entity, with the plan and the path that columns cannot hold. */
final class ActiveBoss {
    static final IntField HEALTH = new IntField("health");
    static final IntField PHASE = new IntField("phase");

    /** Ticks until its phase begins. Till then it neither acts nor can be hurt. */
    static final IntField SHIELD = new IntField("shield");

    static final IntField SINCE_STRUCK = new IntField("since_struck");
    static final Component COMPONENT = new Component("boss", HEALTH, PHASE, SHIELD, SINCE_STRUCK);

    /** Its number in its act, from 1. */
    final int number;

    final StageInstruction.Boss plan;
    final BossPath path;
    final long entity;
    private final World world;

    ActiveBoss(World world, Table table, int number, StageInstruction.Boss plan, Vec3 start) {
        this.world = world;
        this.number = number;
        this.plan = plan;
        path = new BossPath(start);
        entity = Body.spawn(world, table, number, start, plan.size());
    }

    int get(IntField field) {
        return world.get(entity, field);
    }

    void set(IntField field, int value) {
        world.set(entity, field, value);
    }

    Vec3 position() {
        return new Vec3(path.x(), path.y(), path.z());
    }

    StageInstruction.BossPhase phase() {
        return plan.phases().get(get(PHASE));
    }

    /** The share of its phase's health that is left. */
    float healthShare() {
        return (float) get(HEALTH) / phase().health();
    }

    void beginPhase(int index, int shieldTicks) {
        set(PHASE, index);
        set(HEALTH, plan.phases().get(index).health());
        set(SHIELD, shieldTicks);
        set(SINCE_STRUCK, shieldTicks);
    }
}
