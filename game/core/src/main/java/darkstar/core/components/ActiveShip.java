package darkstar.core.components;

import darkstar.ecs.Component;
import darkstar.ecs.EntityField;
import darkstar.ecs.IntField;

/** Answers the controls. Only the ship whose turn it is has this. */
public final class ActiveShip {
    /** A share of full speed along each axis. */
    public static final VectorFields THRUST = VectorFields.named("thrust");
    /** The {@link Pulsing} body that this tick's move touches, or 0. */
    public static final EntityField TOUCHED = new EntityField("touched");
    /** Shells and carriers fired in this turn. */
    public static final IntField SHOTS_FIRED = new IntField("shotsFired");

    public static final IntField CARRIERS_FIRED = new IntField("carriersFired");

    /** The quarter turns given to the barrage of the last carrier fired. */
    public static final IntField CARRIER_TURNS = new IntField("carrierTurns");
    /** Shots that the ship's ability has added to this turn's allowance. */
    public static final IntField SHOTS_EARNED = new IntField("shotsEarned");

    /** Ticks for which bullets still pass through after a hit. */
    public static final IntField GRACE = new IntField("grace");
    /** Scrap that grazes have paid in this turn. */
    public static final IntField GRAZE_PAY = new IntField("grazePay");

    public static final Component COMPONENT = new Component(
            "controlled",
            THRUST.x(),
            THRUST.y(),
            THRUST.z(),
            TOUCHED,
            SHOTS_FIRED,
            CARRIERS_FIRED,
            SHOTS_EARNED,
            CARRIER_TURNS,
            GRACE,
            GRAZE_PAY);

    private ActiveShip() {}
}
