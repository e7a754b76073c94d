package darkstar.core.ballistics;

import darkstar.core.components.Falling;
import darkstar.core.components.Owner;
import darkstar.core.components.Payload;
import darkstar.core.components.PilotState;
import darkstar.core.components.Weightless;
import darkstar.core.state.Side;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.World;

/**
 * A shell in flight, as a value.
 *
 * @param velocity its move in the last tick, or at age 0 the velocity at which it was fired
 * @param age ticks flown since {@code start}
 * @param weaponNumber as {@link Payload#WEAPON}
 * @param part as {@link Payload#PART}
 */
public record FlyingShell(
        int serial,
        Side owner,
        Vec3 position,
        Vec3 velocity,
        float radius,
        boolean carrier,
        int age,
        Vec3 start,
        Vec3 firstMove,
        boolean weightless,
        int weaponNumber,
        int part) {
    public static FlyingShell of(World world, long shell) {
        return new FlyingShell(
                world.get(shell, Body.SERIAL),
                PilotState.side(world, world.get(shell, Owner.SHIP)),
                Body.position(world, shell),
                Body.velocity(world, shell),
                world.get(shell, Body.RADIUS),
                Payload.isCarrier(world, shell),
                world.get(shell, Falling.AGE) - world.get(shell, Falling.LEG_START),
                Falling.START.get(world, shell),
                Falling.FIRST_MOVE.get(world, shell),
                world.has(shell, Weightless.COMPONENT),
                world.get(shell, Payload.WEAPON),
                world.get(shell, Payload.PART));
    }
}
