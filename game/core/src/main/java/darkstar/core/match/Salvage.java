package darkstar.core.match;

import darkstar.core.state.Rock;
import darkstar.core.state.Scrap;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Component;
import darkstar.ecs.IntField;
import darkstar.ecs.Table;
import darkstar.ecs.World;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;

/** Loose scrap, which holds still until the active ship comes for it. */
final class Salvage {
    private static final int BITS_FROM_A_ROCK = 5;
    private static final float BIT_RADIUS = 0.6f;
    private static final IntField VALUE = new IntField("value");
    private static final Component SCRAP = new Component("scrap", VALUE);

    final Table table;

    private final World world;
    private final IntSupplier serials;

    Salvage(World world, List<Scrap> scrap, IntSupplier serials) {
        this.world = world;
        this.serials = serials;
        table = world.table(Body.COMPONENT, SCRAP);
        scrap.forEach(this::spawn);
    }

    void scatter(Rock rock, int worth) {
        Dice dice = new Dice(0, "scrap", rock.serial());
        int left = worth;
        for (int bits = Math.min(worth, BITS_FROM_A_ROCK); bits > 0; bits--) {
            int value = left / bits;
            left -= value;
            spawn(new Scrap(serials.getAsInt(), rock.position().plus(dice.direction(), rock.radius() * 0.6f), value));
        }
    }

    void drawInto(Ship ship, Consumer<Event> events) {
        float shipX = ship.get(Body.X);
        float shipY = ship.get(Body.Y);
        float shipZ = ship.get(Body.Z);
        float[] x = table.floats(Body.X);
        float[] y = table.floats(Body.Y);
        float[] z = table.floats(Body.Z);
        int[] values = table.ints(VALUE);
        // Backwards, since this also runs outside a tick, where a row is filled as soon as it is destroyed.
        for (int row = table.size() - 1; row >= 0; row--) {
            if (Vec3.length(x[row] - shipX, y[row] - shipY, z[row] - shipZ)
                    <= ship.loadout().tractorRange()) {
                int gain = Math.round(values[row] * ship.loadout().scrapYield());
                ship.add(Ship.SCRAP, gain);
                ship.add(Ship.SALVAGE, gain);
                events.accept(new Event.Collected(ship.side, new Vec3(x[row], y[row], z[row]), gain));
                world.destroy(table.entity(row));
            }
        }
    }

    List<Scrap> snapshot() {
        return IntStream.range(0, table.size())
                .mapToObj(table::entity)
                .map(bit -> new Scrap(world.get(bit, Body.SERIAL), Body.position(world, bit), world.get(bit, VALUE)))
                .sorted(Comparator.comparingInt(Scrap::serial))
                .toList();
    }

    private void spawn(Scrap scrap) {
        world.set(Body.spawn(world, table, scrap.serial(), scrap.position(), BIT_RADIUS), VALUE, scrap.value());
    }
}
