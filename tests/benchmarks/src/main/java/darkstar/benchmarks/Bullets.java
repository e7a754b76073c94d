package darkstar.benchmarks;

import darkstar.danmaku.Swarm;
import java.util.List;

/** One contestant's bullets. */
interface Bullets {
    void tick();

    /** How many are alive, and the sum of their positions' {@link Agreement#term}s. */
    List<Long> outcome();

    static List<Long> outcomeOf(Swarm swarm) {
        long[] sum = {0};
        swarm.forEach((x, y, z, vx, vy, vz, radius, look, side, life) -> sum[0] += Agreement.term(x, y, z));
        return List.of((long) swarm.count(), sum[0]);
    }
}
