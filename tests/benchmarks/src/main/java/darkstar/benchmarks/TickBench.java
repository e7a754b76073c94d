package darkstar.benchmarks;

import darkstar.danmaku.pattern.Traits;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Rocks destroy bullets, so every contestant plays the same second of a fresh match, over and over. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills it in.
public class TickBench {
    static final int TICKS = 60;

    @Param("ours")
    String contestant;

    @Param("100000")
    int count;

    @Param("50")
    int rocks;

    private Bullets bullets;

    static Bullets make(String contestant, int count, int rocks) throws Exception {
        MatchBullets ours = new MatchBullets(count, rocks, Traits.NONE);
        while (ours.match.field().isInGrace()) {
            ours.tick();
        }
        return contestant.equals("objects") ? new ObjectBullets(ours.match) : ours;
    }

    @Setup(Level.Invocation)
    public void fire() throws Exception {
        bullets = make(contestant, count, rocks);
    }

    @Benchmark
    @OperationsPerInvocation(TICKS)
    public void tick() {
        for (int tick = 0; tick < TICKS; tick++) {
            bullets.tick();
        }
    }
}
