package darkstar.benchmarks;

import darkstar.danmaku.pattern.PatternException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills it in.
public class BulletBench {
    /** So long that the faster contestant does not thin its bullets out by running more ticks. */
    private static final double LIFESPAN = 1e8;

    @Param("ours")
    String contestant;

    @Param("100000")
    int count;

    private Bullets bullets;

    static Bullets make(String contestant, int count, double lifespan) throws PatternException {
        Cloud ours = new Cloud(count, lifespan);
        return switch (contestant) {
            case "artemis" -> new ArtemisBullets(ours.field);
            case "dominion" -> new DominionBullets(ours.field);
            default -> ours;
        };
    }

    @Setup
    public void fire() throws PatternException {
        bullets = make(contestant, count, LIFESPAN);
    }

    @Benchmark
    public void tick() {
        bullets.tick();
    }
}
