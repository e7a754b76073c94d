package darkstar.benchmarks;

import darkstar.core.content.Json;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The results so far. Each is told as it comes in. */
final class Report {
    /** {@code ratio} is how many times faster ours is, and {@code target} the least that it should be. */
    record Row(String name, String peer, double oursMs, double peerMs, double ratio, double target) {}

    /** Something that has no peer. {@code limit} is the most that it should be. */
    record Figure(String name, double value, String unit, double limit) {}

    private record All(List<Row> rows, List<Figure> figures) {}

    private final All all = new All(new ArrayList<>(), new ArrayList<>());
    private final PrintStream out;

    Report(PrintStream out) {
        this.out = out;
    }

    void compare(String name, String peer, double oursMs, double peerMs, double target) {
        Row row = new Row(name, peer, oursMs, peerMs, peerMs / oursMs, target);
        all.rows().add(row);
        out.printf(
                Locale.ROOT,
                "%-20s %9.3f ms   %-13s %9.3f ms   ratio %6.2f, at least %-5s %s%n",
                name,
                oursMs,
                peer,
                peerMs,
                row.ratio(),
                target,
                row.ratio() >= target ? "" : "MISSED");
    }

    /** Compares the medians of several JVMs' sorted times, and tells their range too. */
    void compareForks(String name, String peer, double[] oursMs, double[] peerMs, double target) {
        compare(name, peer, Timer.median(oursMs), Timer.median(peerMs), target);
        int last = oursMs.length - 1;
        out.printf(
                Locale.ROOT,
                "  over %d forks: ours %.3f to %.3f ms, and the peer %.3f to %.3f ms%n",
                oursMs.length,
                oursMs[0],
                oursMs[last],
                peerMs[0],
                peerMs[last]);
    }

    void state(String name, double value, String unit, double limit) {
        all.figures().add(new Figure(name, value, unit, limit));
        out.printf(
                Locale.ROOT,
                "%-28s %10.2f %-6s at most %-8s %s%n",
                name,
                value,
                unit,
                limit,
                value <= limit ? "" : "MISSED");
    }

    String json() {
        return Json.write(all);
    }
}
