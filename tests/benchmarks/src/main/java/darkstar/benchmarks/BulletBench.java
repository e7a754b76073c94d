package darkstar.benchmarks;

import darkstar.danmaku.pattern.PatternException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The faster contestant would thin its bullets out by running more ticks, so each plays the same ticks of fresh bullets, over and over. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills it in.
public class BulletBench {
    private static final int TICKS = 20;

    /** In ticks. One bullet in 270 ends in each, as in a barrage whose bullets last 4.5 s. */
    static final double LIFESPAN = 270;

    @Param("ours")
    String contestant;

    @Param("100000")
    int count;

    private Bullets bullets;

    static Bullets make(String contestant, int count, double lifespan) throws PatternException {
        FreeBullets ours = new FreeBullets(count, lifespan);
        return switch (contestant) {
            case "artemis" -> new ArtemisBullets(ours.field);
            case "dominion" -> new DominionBullets(ours.field);
            default -> ours;
        };
    }

    @Setup(Level.Invocation)
    public void fire() throws PatternException {
        bullets = make(contestant, count, LIFESPAN);
    }

    @Benchmark
    @OperationsPerInvocation(TICKS)
    public void tick() {
        for (int tick = 0; tick < TICKS; tick++) {
            bullets.tick();
        }
    }
}
