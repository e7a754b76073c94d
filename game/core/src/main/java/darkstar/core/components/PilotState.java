package darkstar.core.components;

import darkstar.core.state.Side;
import darkstar.ecs.Component;
import darkstar.ecs.IntField;
import darkstar.ecs.World;

/** Belongs to one side, and holds that pilot's scrap and statistics. */
public final class PilotState {
    /** The side's index. */
    public static final IntField SIDE = new IntField("pilot");

    public static final IntField SCRAP = new IntField("scrap");
    public static final IntField BOMB_CHARGE = new IntField("bombCharge");
    public static final IntField SHOTS = new IntField("shots");
    public static final IntField HITS = new IntField("hits");
    public static final IntField DAMAGE_DEALT = new IntField("damageDealt");
    public static final IntField BULLET_DAMAGE_TAKEN = new IntField("bulletDamageTaken");
    public static final IntField GRAZES = new IntField("grazes");
    public static final IntField SCRAP_COLLECTED = new IntField("scrapCollected");

    public static final Component COMPONENT = new Component(
            "piloted",
            SIDE,
            SCRAP,
            BOMB_CHARGE,
            SHOTS,
            HITS,
            DAMAGE_DEALT,
            BULLET_DAMAGE_TAKEN,
            GRAZES,
            SCRAP_COLLECTED);

    private PilotState() {}

    public static Side side(World world, long ship) {
        return Side.at(world.get(ship, SIDE));
    }
}
