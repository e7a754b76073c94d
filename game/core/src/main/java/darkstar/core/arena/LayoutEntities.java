package darkstar.core.arena;

import static java.util.Objects.requireNonNull;

import darkstar.core.ballistics.FixedBodyForecaster;
import darkstar.core.components.Attractor;
import darkstar.core.components.Drag;
import darkstar.core.components.Portal;
import darkstar.core.components.ShellReflector;
import darkstar.core.components.Solid;
import darkstar.core.components.Wind;
import darkstar.core.content.BodyKind;
import darkstar.core.rules.Rules;
import darkstar.core.star.StarEntity;
import darkstar.core.state.ArenaLayout;
import darkstar.core.state.CelestialBody;
import darkstar.core.state.Star;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Component;
import darkstar.ecs.Table;
import darkstar.ecs.World;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Makes each body of a layout out of components, and reads bodies back. */
public final class LayoutEntities {
    /** A shell that crosses a gas giant of the usual size loses about a fifth of its speed. */
    private static final float GAS_DRAG = 0.008f;

    private LayoutEntities() {}

    public static void spawn(World world, ArenaLayout layout) {
        Map<Integer, Long> bySerial = new TreeMap<>();
        for (CelestialBody body : layout.bodies()) {
            Table table = world.table(Stream.concat(Stream.of(Body.COMPONENT), components(body.kind()))
                    .toArray(Component[]::new));
            long entity = Body.spawn(world, table, body.serial(), body.position(), body.radius());
            bySerial.put(body.serial(), entity);
            if (table.has(Attractor.COMPONENT)) {
                world.set(entity, Attractor.STRENGTH, Attractor.strength(body.gravity()));
            }
            if (table.has(Drag.COMPONENT)) {
                world.set(entity, Drag.LOSS, GAS_DRAG);
            }
        }
        for (CelestialBody body : layout.bodies()) {
            if (body.kind() == BodyKind.WORMHOLE) {
                world.set(
                        requireNonNull(bySerial.get(body.serial())),
                        Portal.EXIT,
                        requireNonNull(bySerial.get(body.twin())));
            }
        }
        if (!layout.wind().equals(Vec3.ZERO)) {
            float ticksSquared = Body.TICKS_PER_SECOND * Body.TICKS_PER_SECOND;
            Wind.PUSH.set(
                    world,
                    world.spawn(world.table(Wind.COMPONENT)),
                    layout.wind().times(1 / ticksSquared));
        }
    }

    /** The field of a star and a layout, for use between turns. */
    public static FixedBodyForecaster gravity(Rules rules, Star star, ArenaLayout layout) {
        World world = new World();
        StarEntity.spawn(world, rules, star);
        spawn(world, layout);
        return new FixedBodyForecaster(world);
    }

    /** An attractor that came from no layout, described as a plain planet. */
    public static CelestialBody describe(World world, long attractor) {
        return new CelestialBody(
                world.get(attractor, Body.SERIAL),
                BodyKind.PLANET,
                -1,
                Body.position(world, attractor),
                world.get(attractor, Body.RADIUS),
                world.get(attractor, Attractor.STRENGTH) / Attractor.strength(1),
                0);
    }

    private static Stream<Component> components(BodyKind kind) {
        return switch (kind) {
            case PLANET, MOON, COMPANION, WHITE_HOLE, BLACK_HOLE -> Stream.of(Solid.COMPONENT, Attractor.COMPONENT);
            case GAS_GIANT -> Stream.of(Solid.COMPONENT, Attractor.COMPONENT, Drag.COMPONENT);
            case ICE_WORLD -> Stream.of(Solid.COMPONENT, Attractor.COMPONENT, ShellReflector.COMPONENT);
            case WORMHOLE -> Stream.of(Portal.COMPONENT);
        };
    }
}
