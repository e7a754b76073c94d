package darkstar.core.salvage;

import darkstar.core.components.Breakable;
import darkstar.core.components.Orbit;
import darkstar.core.components.Solid;
import darkstar.core.components.Volatile;
import darkstar.core.match.Event;
import darkstar.core.rules.Rules;
import darkstar.core.state.Rock;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Query;
import darkstar.ecs.Table;
import darkstar.ecs.World;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.stream.LongStream;

/** Spawns the rocks' entities, breaks them, and reads them back. */
public final class RockEntities {
    private final World world;
    private final Table plain;
    private final Table explosive;
    private final Query all;
    private final Rules.Rocks rules;
    private final ScrapEntities scrap;
    private final IntSupplier serials;
    private final Consumer<Event> events;

    public RockEntities(
            World world, Rules.Rocks rules, ScrapEntities scrap, IntSupplier serials, Consumer<Event> events) {
        this.world = world;
        this.rules = rules;
        this.scrap = scrap;
        this.serials = serials;
        this.events = events;
        plain = world.table(Body.COMPONENT, Solid.COMPONENT, Orbit.COMPONENT, Breakable.COMPONENT);
        explosive =
                world.table(Body.COMPONENT, Solid.COMPONENT, Orbit.COMPONENT, Breakable.COMPONENT, Volatile.COMPONENT);
        all = query(world);
    }

    public static Query query(World world) {
        return world.query(Body.COMPONENT, Orbit.COMPONENT, Breakable.COMPONENT);
    }

    public void spawn(Rock rock) {
        long entity =
                Body.spawn(world, rock.explosive() ? explosive : plain, rock.serial(), rock.position(), rock.radius());
        Orbit.AXIS.set(world, entity, rock.orbit());
        world.set(entity, Breakable.LARGE, rock.large() ? 1 : 0);
    }

    /** A shell's hit: a large rock splits in two, to either side of the shell's path, and a small one shatters. */
    public void strike(long entity, Vec3 heading) {
        Rock rock = read(entity);
        if (!rock.large()) {
            shatter(entity, 1);
        } else if (remove(entity)) {
            float radius = rock.radius() * rules.smallRadius() / rules.largeRadius();
            for (int side = -1; side <= 1; side += 2) {
                Vec3 place = rock.position().plus(heading.right(), side * radius * 1.1f);
                // Each half keeps a circular orbit, and one is a little faster, so that they part.
                Vec3 orbit = rock.orbit().across(place.unitOr(Vec3.UP)).times(1 + 0.1f * side);
                spawn(new Rock(serials.getAsInt(), place, radius, false, orbit));
            }
            events.accept(new Event.RockBroke(rock.position(), rock.radius(), 0));
        }
    }

    /** Turns a rock of either size straight into its scrap. A volatile one is lit instead, to blow up in {@code ticks}. */
    public void shatter(long entity, int ticks) {
        if (!world.has(entity, Volatile.COMPONENT)) {
            turnToScrap(entity);
        } else if (world.get(entity, Volatile.COUNTDOWN) == 0) {
            world.set(entity, Volatile.COUNTDOWN, ticks);
        }
    }

    void turnToScrap(long entity) {
        Rock rock = read(entity);
        if (remove(entity)) {
            int worth = rules.scrap() * (rock.large() ? 2 : 1);
            scrap.scatter(rock, worth);
            events.accept(new Event.RockBroke(rock.position(), rock.radius(), worth));
        }
    }

    /** The rocks by serial number. */
    public List<Rock> snapshot() {
        return LongStream.of(all.entities())
                .mapToObj(this::read)
                .sorted(Comparator.comparingInt(Rock::serial))
                .toList();
    }

    /** Returns false if the running system has broken the rock already. */
    private boolean remove(long rock) {
        boolean whole = world.get(rock, Breakable.BROKEN) == 0;
        world.set(rock, Breakable.BROKEN, 1);
        world.destroy(rock);
        return whole;
    }

    private Rock read(long rock) {
        return new Rock(
                world.get(rock, Body.SERIAL),
                Body.position(world, rock),
                world.get(rock, Body.RADIUS),
                world.get(rock, Breakable.LARGE) == 1,
                Orbit.AXIS.get(world, rock),
                world.has(rock, Volatile.COMPONENT));
    }
}
