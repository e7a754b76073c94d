package darkstar.core.ballistics;

import darkstar.core.components.Falling;
import darkstar.core.components.GunAim;
import darkstar.core.components.Owner;
import darkstar.core.components.Payload;
import darkstar.core.components.PilotTriggered;
import darkstar.core.components.ShellFuse;
import darkstar.core.components.SurvivesImpacts;
import darkstar.core.components.TrickMeasures;
import darkstar.core.components.Weightless;
import darkstar.core.content.ShellPlan;
import darkstar.core.state.Aim;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Component;
import darkstar.ecs.Table;
import darkstar.ecs.World;
import java.util.stream.Stream;

/**
 * What is launched, as the values that the shell's components start with.
 *
 * @param lifetime as {@link ShellFuse#LIFETIME}
 * @param range as {@link ShellFuse#RANGE}
 * @param burst as {@link ShellFuse#BURST}
 * @param measuresTricks whether its flight is measured for tricks
 */
public record ShellSpec(
        float radius,
        ShellPlan.Motion motion,
        int lifetime,
        float range,
        float burst,
        boolean pressable,
        boolean measuresTricks,
        Cargo cargo) {

    /** The fields of {@link Payload}. */
    public record Cargo(int damage, int barrage, int weapon, int part) {}

    /** Makes the entity of a shell that a ship's gun fires. */
    public long spawn(World world, int serial, long ship, Aim aim) {
        long shell = spawn(
                world, serial, ship, Body.position(world, ship), muzzleVelocity(aim), Stream.of(GunAim.COMPONENT));
        GunAim.set(world, shell, aim);
        return shell;
    }

    /** Makes the entity of a shell that no gun aimed. {@code velocity} is in units a tick. */
    public long spawn(World world, int serial, long owner, Vec3 place, Vec3 velocity) {
        return spawn(world, serial, owner, place, velocity, Stream.empty());
    }

    /** In units a tick. */
    public Vec3 muzzleVelocity(Aim aim) {
        return Arc.muzzleVelocity(aim).times(motion.speed());
    }

    private long spawn(World world, int serial, long owner, Vec3 place, Vec3 velocity, Stream<Component> more) {
        boolean unstoppable = motion.bounces() + motion.pierces() > 0;
        Table table = world.table(Stream.of(
                        Stream.of(
                                Body.COMPONENT,
                                Falling.COMPONENT,
                                ShellFuse.COMPONENT,
                                Payload.COMPONENT,
                                Owner.COMPONENT),
                        more,
                        onlyIf(!motion.gravity(), Weightless.COMPONENT),
                        onlyIf(unstoppable, SurvivesImpacts.COMPONENT),
                        onlyIf(pressable, PilotTriggered.COMPONENT),
                        onlyIf(measuresTricks, TrickMeasures.COMPONENT))
                .flatMap(components -> components)
                .toArray(Component[]::new));
        long shell = Body.spawn(world, table, serial, place, radius);
        Body.setVelocity(world, shell, velocity.x(), velocity.y(), velocity.z());
        world.set(shell, ShellFuse.LIFETIME, lifetime);
        world.set(shell, ShellFuse.RANGE, range);
        world.set(shell, ShellFuse.BURST, burst);
        world.set(shell, Payload.DAMAGE, cargo.damage());
        world.set(shell, Payload.BARRAGE, cargo.barrage());
        world.set(shell, Payload.WEAPON, cargo.weapon());
        world.set(shell, Payload.PART, cargo.part());
        world.set(shell, Owner.SHIP, owner);
        if (unstoppable) {
            world.set(shell, SurvivesImpacts.BOUNCES, motion.bounces());
            world.set(shell, SurvivesImpacts.PIERCES, motion.pierces());
        }
        return shell;
    }

    private static Stream<Component> onlyIf(boolean wanted, Component component) {
        return wanted ? Stream.of(component) : Stream.empty();
    }
}
