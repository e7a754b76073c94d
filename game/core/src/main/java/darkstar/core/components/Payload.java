package darkstar.core.components;

import darkstar.ecs.Component;
import darkstar.ecs.IntField;
import darkstar.ecs.World;

/** What a shell does when its {@link ShellFuse} goes off. */
public final class Payload {
    /** Hull that a hit takes, before armour. */
    public static final IntField DAMAGE = new IntField("payloadDamage");
    /** For a carrier, the place of its barrage among the setup's, counted from 1. Otherwise 0. */
    public static final IntField BARRAGE = new IntField("payloadBarrage");

    /** For a weapon's shell, the weapon's place among the mode's, counted from 1. Otherwise 0. */
    public static final IntField WEAPON = new IntField("payloadWeapon");

    /** Its place among that weapon's kinds of shell. */
    public static final IntField PART = new IntField("payloadPart");

    public static final Component COMPONENT = new Component("payload", DAMAGE, BARRAGE, WEAPON, PART);

    private Payload() {}

    public static boolean isCarrier(World world, long shell) {
        return world.get(shell, BARRAGE) != 0;
    }
}
