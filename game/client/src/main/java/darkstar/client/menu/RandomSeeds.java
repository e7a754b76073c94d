package darkstar.client.menu;

import java.util.concurrent.ThreadLocalRandom;

/** Seeds for players who name none. */
public final class RandomSeeds {
    private RandomSeeds() {}

    /** Short enough to read out to a friend. */
    public static long fresh() {
        return ThreadLocalRandom.current().nextInt(1, 1_000_000);
    }
}
