package darkstar.core.salvage;

import darkstar.core.components.Collectable;
import darkstar.core.state.Rock;
import darkstar.core.state.Scrap;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Dice;
import darkstar.ecs.Query;
import darkstar.ecs.Table;
import darkstar.ecs.World;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.stream.LongStream;

/** Spawns the entities of loose scrap, which hold still until a ship comes for them, and reads them back. */
public final class ScrapEntities {
    public static final float RADIUS = 0.6f;

    private static final int BITS_FROM_A_ROCK = 5;

    private final World world;
    private final Table table;
    private final Query all;
    private final IntSupplier serials;

    public ScrapEntities(World world, IntSupplier serials) {
        this.world = world;
        this.serials = serials;
        table = world.table(Body.COMPONENT, Collectable.COMPONENT);
        all = query(world);
    }

    public static Query query(World world) {
        return world.query(Body.COMPONENT, Collectable.COMPONENT);
    }

    public void spawn(Scrap scrap) {
        world.set(Body.spawn(world, table, scrap.serial(), scrap.position(), RADIUS), Collectable.SCRAP, scrap.value());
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

    /** The bits by serial number. */
    public List<Scrap> snapshot() {
        return LongStream.of(all.entities())
                .mapToObj(bit -> new Scrap(
                        world.get(bit, Body.SERIAL), Body.position(world, bit), world.get(bit, Collectable.SCRAP)))
                .sorted(Comparator.comparingInt(Scrap::serial))
                .toList();
    }
}
