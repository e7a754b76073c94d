package darkstar.core.components;

import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Component;
import darkstar.ecs.World;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.LongStream;

/** Marks a rock that a trial is won by breaking. Homing shells seek it where there is no rival. */
public final class TrialTarget {
    public static final Component COMPONENT = new Component("trial target");

    private TrialTarget() {}

    /** The nearest target to a place. Of two that are as near, the older counts. */
    public static Optional<Vec3> nearest(World world, Vec3 place) {
        return LongStream.of(world.query(Body.COMPONENT, COMPONENT).entities())
                .boxed()
                .sorted(Comparator.comparingInt(target -> world.get(target, Body.SERIAL)))
                .map(target -> Body.position(world, target))
                .min(Comparator.comparingDouble(place::distance));
    }
}
