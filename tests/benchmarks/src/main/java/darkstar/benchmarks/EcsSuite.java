package darkstar.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

final class EcsSuite {
    private static final int HEAVY_CHURN = 300;
    private static final List<String> PEERS = List.of("artemis", "dominion");

    private EcsSuite() {}

    static void run(Timer timer, Report report) throws Exception {
        check(100_000, 0);
        check(1_000_000, 0);
        check(100_000, HEAVY_CHURN);
        double ours = compareMoving(timer, report, "move-100k", 100_000);
        report.compare("move-100k", "arrays", ours, timer.jmh(MoverBench.class, "move", "contestant", "arrays"), 0.85);
        compareMoving(timer, report, "move-1m", 1_000_000);
        compareOverForks(timer, report, "move-churned-100k", "move", HEAVY_CHURN, 15);
        compareOverForks(timer, report, "churn-100k", "churn", 0, 3);
        for (int count : List.of(100_000, 1_000_000)) {
            report.state(
                    "entity-of-" + count,
                    Heap.heldBy(() -> ((OurMovers) Movers.of("ours", count, 0)).world) / count,
                    "bytes",
                    40);
        }
    }

    static void check(int count, int churns) {
        Map<String, Long> sums = new TreeMap<>();
        for (String contestant : List.of("ours", "artemis", "dominion", "arrays")) {
            Movers movers = Movers.of(contestant, count, churns);
            movers.move();
            movers.move();
            sums.put(contestant, movers.checksum());
        }
        Agreement.require("moving", sums);
    }

    private static double compareMoving(Timer timer, Report report, String name, int count) throws Exception {
        double ours = timer.jmh(MoverBench.class, "move", "count", count);
        for (String peer : PEERS) {
            report.compare(
                    name, peer, ours, timer.jmh(MoverBench.class, "move", "contestant", peer, "count", count), 5);
        }
        return ours;
    }

    private static void compareOverForks(
            Timer timer, Report report, String name, String work, int churns, double target) throws Exception {
        Map<String, double[]> times =
                timer.jmhForks(MoverBench.class, work, List.of("ours", "artemis", "dominion"), "churns", churns);
        for (String peer : PEERS) {
            report.compareForks(name, peer, requireNonNull(times.get("ours")), requireNonNull(times.get(peer)), target);
        }
    }
}
