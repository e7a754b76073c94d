package darkstar.benchmarks;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills it in.
public class MoverBench {
    @Param("ours")
    String contestant;

    @Param("100000")
    int count;

    @Param("0")
    int churns;

    private Movers movers;

    @Setup
    public void fill() {
        movers = Movers.of(contestant, count, churns);
    }

    @Benchmark
    public void move() {
        movers.move();
    }

    @Benchmark
    public void churn() {
        movers.churn();
    }
}
