package darkstar.benchmarks;

import darkstar.danmaku.math.Dice;
import java.util.stream.IntStream;

/** Entities with a position and a velocity, in one contestant's store. Each has a slot, by which it can be replaced. */
abstract class Movers {
    private final int[] shuffled;
    private final Runnable destroying = this::destroyATenth;
    private final Runnable creating = this::createATenth;
    private int nextSeat;
    private int made;

    Movers(int count) {
        shuffled = IntStream.range(0, count).toArray();
        Dice dice = new Dice(1, "seats", 0);
        for (int i = count - 1; i > 0; i--) {
            int other = dice.below(i + 1);
            int slot = shuffled[i];
            shuffled[i] = shuffled[other];
            shuffled[other] = slot;
        }
    }

    static Movers of(String contestant, int count, int churns) {
        Movers movers = switch (contestant) {
            case "artemis" -> new ArtemisMovers(count);
            case "dominion" -> new DominionMovers(count);
            case "arrays" -> new ArrayMovers(count);
            default -> new OurMovers(count);
        };
        for (int slot = 0; slot < count; slot++) {
            movers.fill(slot);
        }
        movers.settle();
        for (int round = 0; round < churns; round++) {
            movers.churn();
        }
        return movers;
    }

    /** Destroys a scattered tenth, and creates as many. No two rounds take quite the same tenth. */
    final void churn() {
        int tenth = shuffled.length / 10;
        asOneStep(destroying);
        asOneStep(creating);
        settle();
        nextSeat = (nextSeat + 7 * tenth / 3 + 1) % (shuffled.length - tenth);
    }

    private void destroyATenth() {
        for (int i = 0; i < shuffled.length / 10; i++) {
            destroy(shuffled[nextSeat + i]);
        }
    }

    private void createATenth() {
        for (int i = 0; i < shuffled.length / 10; i++) {
            fill(shuffled[nextSeat + i]);
        }
    }

    /** Runs some changes in whatever way the store likes to have many at once. */
    void asOneStep(Runnable changes) {
        changes.run();
    }

    private void fill(int slot) {
        made++;
        create(slot, made & 1023, made >> 10 & 1023, 7, (made & 7) / 8f, 0.25f, -0.5f);
    }

    abstract void create(int slot, float x, float y, float z, float vx, float vy, float vz);

    abstract void destroy(int slot);

    /** Applies whatever changes the store has put off. */
    void settle() {}

    /** Adds each velocity to its position. */
    abstract void move();

    /** The sum of every position's {@link Agreement#term}. */
    abstract long checksum();
}
