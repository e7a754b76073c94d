package darkstar.core.ballistics;

import darkstar.core.components.Falling;
import darkstar.core.components.GunAim;
import darkstar.core.components.Owner;
import darkstar.core.components.Payload;
import darkstar.core.components.ShellFuse;
import darkstar.core.state.Aim;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Table;
import darkstar.ecs.World;

/**
 * What a ship fires, as the values that the shell's components start with.
 *
 * @param lifetime as {@link ShellFuse#LIFETIME}
 * @param range as {@link ShellFuse#RANGE}
 * @param barrage as {@link Payload#BARRAGE}
 */
public record ShellSpec(float radius, int lifetime, float range, int damage, int barrage) {
    /** Makes the shell's entity, at the ship that fires it. */
    public long spawn(World world, int serial, long ship, Aim aim) {
        Table table = world.table(
                Body.COMPONENT,
                Falling.COMPONENT,
                ShellFuse.COMPONENT,
                Payload.COMPONENT,
                Owner.COMPONENT,
                GunAim.COMPONENT);
        long shell = Body.spawn(world, table, serial, Body.position(world, ship), radius);
        Vec3 velocity = Arc.muzzleVelocity(aim);
        Body.setVelocity(world, shell, velocity.x(), velocity.y(), velocity.z());
        world.set(shell, ShellFuse.LIFETIME, lifetime);
        world.set(shell, ShellFuse.RANGE, range);
        world.set(shell, Payload.DAMAGE, damage);
        world.set(shell, Payload.BARRAGE, barrage);
        world.set(shell, Owner.SHIP, ship);
        GunAim.set(world, shell, aim);
        return shell;
    }
}
