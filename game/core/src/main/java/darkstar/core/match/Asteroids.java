package darkstar.core.match;

import darkstar.core.rules.Rules;
import darkstar.core.state.Rock;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Spheres;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Component;
import darkstar.ecs.FloatField;
import darkstar.ecs.IntField;
import darkstar.ecs.Table;
import darkstar.ecs.World;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rocks: how they orbit and how they break. */
final class Asteroids {
    private static final FloatField ORBIT_X = new FloatField("orbitX");
    private static final FloatField ORBIT_Y = new FloatField("orbitY");
    private static final FloatField ORBIT_Z = new FloatField("orbitZ");
    private static final IntField LARGE = new IntField("large");
    private static final Component ROCK = new Component("rock", ORBIT_X, ORBIT_Y, ORBIT_Z, LARGE);

    /** All that decides where a rock goes and what it meets. */
    private static final List<FloatField> MOTION =
            List.of(Body.X, Body.Y, Body.Z, Body.RADIUS, ORBIT_X, ORBIT_Y, ORBIT_Z);

    final Table table;
    private @Nullable Asteroids ghost;

    private final World world;
    private final Rules.Rocks rules;
    private final Salvage salvage;
    private final IntSupplier serials;
    private final Consumer<Event> events;

    Asteroids(
            World world,
            List<Rock> rocks,
            Rules.Rocks rules,
            Salvage salvage,
            IntSupplier serials,
            Consumer<Event> events) {
        this.world = world;
        this.rules = rules;
        this.salvage = salvage;
        this.serials = serials;
        this.events = events;
        table = world.table(Body.COMPONENT, ROCK);
        rocks.forEach(this::spawn);
    }

    /** The same rocks in a world of their own, to be moved ahead of time. It is good until the next call. */
    Asteroids ghost() {
        if (ghost == null || ghost.table.size() != table.size()) {
            ghost = new Asteroids(new World(), snapshot(), rules, salvage, serials, events);
        }
        for (int i = 0; i < MOTION.size(); i++) {
            System.arraycopy(table.floats(MOTION.get(i)), 0, ghost.table.floats(MOTION.get(i)), 0, table.size());
        }
        System.arraycopy(table.ints(Body.SERIAL), 0, ghost.table.ints(Body.SERIAL), 0, table.size());
        return ghost;
    }

    void followOrbits() {
        float[] x = table.floats(Body.X);
        float[] y = table.floats(Body.Y);
        float[] z = table.floats(Body.Z);
        float[] vx = table.floats(Body.VX);
        float[] vy = table.floats(Body.VY);
        float[] vz = table.floats(Body.VZ);
        float[] orbitX = table.floats(ORBIT_X);
        float[] orbitY = table.floats(ORBIT_Y);
        float[] orbitZ = table.floats(ORBIT_Z);
        for (int i = 0; i < table.size(); i++) {
            // A step along the tangent would spiral outwards, so it is bent in by half the angle turned.
            float bend = (orbitX[i] * orbitX[i] + orbitY[i] * orbitY[i] + orbitZ[i] * orbitZ[i]) / 2;
            vx[i] = orbitY[i] * z[i] - orbitZ[i] * y[i] - bend * x[i];
            vy[i] = orbitZ[i] * x[i] - orbitX[i] * z[i] - bend * y[i];
            vz[i] = orbitX[i] * y[i] - orbitY[i] * x[i] - bend * z[i];
        }
    }

    void addTo(Spheres spheres) {
        float[] x = table.floats(Body.X);
        float[] y = table.floats(Body.Y);
        float[] z = table.floats(Body.Z);
        float[] vx = table.floats(Body.VX);
        float[] vy = table.floats(Body.VY);
        float[] vz = table.floats(Body.VZ);
        float[] radius = table.floats(Body.RADIUS);
        int[] serial = table.ints(Body.SERIAL);
        for (int i = 0; i < table.size(); i++) {
            spheres.add(serial[i], x[i], y[i], z[i], vx[i], vy[i], vz[i], radius[i]);
        }
    }

    long find(int serial) {
        int[] serials = table.ints(Body.SERIAL);
        int row = 0;
        while (serials[row] != serial) {
            row++;
        }
        return table.entity(row);
    }

    /** A shell's hit: a large rock splits in two, to either side of the shell's path, and a small one shatters. */
    void strike(long entity, Vec3 heading) {
        Rock rock = read(entity);
        if (!rock.large()) {
            shatter(entity);
            return;
        }
        world.destroy(entity);
        float radius = rock.radius() * rules.smallRadius() / rules.largeRadius();
        for (int side = -1; side <= 1; side += 2) {
            Vec3 place = rock.position().plus(heading.right(), side * radius * 1.1f);
            // Each half keeps a circular orbit, and one is a little faster, so that they part.
            Vec3 orbit = rock.orbit().across(place.unitOr(Vec3.UP)).times(1 + 0.1f * side);
            spawn(new Rock(serials.getAsInt(), place, radius, false, orbit));
        }
        events.accept(new Event.RockBroke(rock.position(), rock.radius(), 0));
    }

    /** Turns a rock of either size straight into its scrap. */
    void shatter(long entity) {
        Rock rock = read(entity);
        world.destroy(entity);
        int worth = rules.scrap() * (rock.large() ? 2 : 1);
        salvage.scatter(rock, worth);
        events.accept(new Event.RockBroke(rock.position(), rock.radius(), worth));
    }

    List<Rock> snapshot() {
        return IntStream.range(0, table.size())
                .mapToObj(row -> read(table.entity(row)))
                .sorted(Comparator.comparingInt(Rock::serial))
                .toList();
    }

    private Rock read(long rock) {
        return new Rock(
                world.get(rock, Body.SERIAL),
                Body.position(world, rock),
                world.get(rock, Body.RADIUS),
                world.get(rock, LARGE) == 1,
                new Vec3(world.get(rock, ORBIT_X), world.get(rock, ORBIT_Y), world.get(rock, ORBIT_Z)));
    }

    private void spawn(Rock rock) {
        long entity = Body.spawn(world, table, rock.serial(), rock.position(), rock.radius());
        world.set(entity, ORBIT_X, rock.orbit().x());
        world.set(entity, ORBIT_Y, rock.orbit().y());
        world.set(entity, ORBIT_Z, rock.orbit().z());
        world.set(entity, LARGE, rock.large() ? 1 : 0);
    }
}
