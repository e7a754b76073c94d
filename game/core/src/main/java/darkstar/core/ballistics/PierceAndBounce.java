package darkstar.core.ballistics;

import darkstar.core.components.Falling;
import darkstar.core.components.PlacedDevice;
import darkstar.core.components.SurvivesImpacts;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.IntField;
import darkstar.ecs.World;

/** Takes an {@link SurvivesImpacts} shell through, or off, a solid that it has reached. */
final class PierceAndBounce {
    /** The gap left to the surface, so that the next sweep starts outside it. */
    private static final float GAP = 0.05f;

    private PierceAndBounce() {}

    /** Moves the arc on from {@code time} into its move, if the shell has a way past. It takes the rest of the tick. */
    static boolean goOn(World world, long shell, Arc arc, float time, long solid, FlightListener listener) {
        if (!world.has(shell, SurvivesImpacts.COMPONENT) || world.has(solid, PlacedDevice.COMPONENT)) {
            return false;
        }
        boolean pierces = world.get(shell, SurvivesImpacts.PIERCES) > 0;
        IntField allowance = pierces ? SurvivesImpacts.PIERCES : SurvivesImpacts.BOUNCES;
        if (world.get(shell, allowance) == 0) {
            return false;
        }
        world.set(shell, allowance, world.get(shell, allowance) - 1);
        Vec3 contact = arc.position().plus(arc.velocity(), time);
        Vec3 centre = Body.position(world, solid).plus(Body.velocity(world, solid));
        Vec3 normal = contact.minus(centre).unitOr(Vec3.UP);
        float reach = world.get(solid, Body.RADIUS) + arc.radius + GAP;
        if (pierces) {
            arc.set(centre.plus(Arc.reflected(normal, arc.velocity()), reach), arc.velocity(), arc.radius);
        } else {
            arc.set(
                    centre.plus(normal, reach),
                    arc.velocity().dot(normal) < 0 ? Arc.reflected(arc.velocity(), normal) : arc.velocity(),
                    arc.radius);
            arc.bounces++;
        }
        arc.store(world, shell);
        world.set(shell, Falling.LEG_START, world.get(shell, Falling.AGE));
        listener.deflected(shell, contact, arc.position(), pierces);
        return true;
    }
}
