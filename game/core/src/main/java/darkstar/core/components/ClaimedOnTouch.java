package darkstar.core.components;

import darkstar.ecs.Component;
import darkstar.ecs.IntField;

/** Goes to the first ship or shell that touches it. */
public final class ClaimedOnTouch {
    /** The place among the mode's weapons of the one that it holds, counted from 0. */
    public static final IntField WEAPON = new IntField("claimableWeapon");

    public static final Component COMPONENT = new Component("claimable", WEAPON);

    private ClaimedOnTouch() {}
}
