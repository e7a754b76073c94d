package darkstar.core.ship;

import static java.util.Objects.requireNonNull;

import darkstar.core.components.Breakable;
import darkstar.core.components.PilotState;
import darkstar.core.components.Solid;
import darkstar.core.match.Event;
import darkstar.core.match.Setup;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Side;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Query;
import darkstar.ecs.World;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/** A turn's ships, by side and by entity, and the room that they have to fly in. */
public final class ShipEntities {
    /** The star has serial number 0, the ships 1 and 2, and all other bodies those from here on. */
    public static final int FIRST_FREE_SERIAL = 3;

    private final World world;
    private final Map<Side, Ship> bySide = new EnumMap<>(Side.class);
    private final Ship active;
    private final Query unbreakable;
    private final float arenaRadius;

    /** Spawns a ship for each of {@code sides}, which must include the active one. */
    public ShipEntities(World world, Setup setup, Keyframe start, List<Side> sides, Consumer<Event> events) {
        this.world = world;
        sides.forEach(side -> bySide.put(side, new Ship(world, setup, start, side, events)));
        active = requireNonNull(bySide.get(start.active()));
        unbreakable = world.query(Body.COMPONENT, Solid.COMPONENT).without(Breakable.COMPONENT);
        arenaRadius = start.star().arenaRadius();
    }

    public Ship active() {
        return active;
    }

    /** Empty for a side that has no ship in this mode. */
    public Optional<Ship> of(Side side) {
        return Optional.ofNullable(bySide.get(side));
    }

    public Ship of(long entity) {
        return requireNonNull(bySide.get(PilotState.side(world, entity)));
    }

    public List<Side> sides() {
        return List.copyOf(bySide.keySet());
    }

    /** How far from the centre a ship may be. */
    public float arenaRadius() {
        return arenaRadius;
    }

    /** Whether a ship could be put here: within the arena, and touching no solid that would not break on it. */
    public boolean hasRoomFor(Ship ship, Vec3 place) {
        return place.length() <= arenaRadius
                && LongStream.of(unbreakable.entities())
                        .allMatch(body -> body == ship.entity
                                || place.distance(Body.position(world, body))
                                        > world.get(body, Body.RADIUS) + ship.get(Body.RADIUS));
    }
}
