package darkstar.benchmarks;

import darkstar.client.scene.shots.AimGuideCalculator;
import darkstar.core.match.Match;
import darkstar.core.state.Aim;
import darkstar.danmaku.pattern.Trait;
import darkstar.danmaku.pattern.Traits;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

final class DanmakuSuite {
    /** Half of a frame at 60 a second. */
    private static final double SMOOTH_MS = 8;

    private DanmakuSuite() {}

    static void run(Timer timer, Report report) throws Exception {
        check(100_000);
        for (int count : List.of(100_000, 1_000_000)) {
            double ours = timer.jmh(BulletBench.class, "tick", "count", count);
            double alone = timer.jmhOnOneThread(BulletBench.class, "tick", "count", count);
            String name = count == 100_000 ? "bullets-100k" : "bullets-1m";
            for (String peer : List.of("artemis", "dominion")) {
                double theirs = timer.jmh(BulletBench.class, "tick", "contestant", peer, "count", count);
                report.compare(name, peer, ours, theirs, count == 100_000 ? 3 : 2);
                report.compare(name + "-alone", peer, alone, theirs, 1);
            }
        }
        double tick = timer.jmh(TickBench.class, "tick");
        double objects = timer.jmh(TickBench.class, "tick", "contestant", "objects");
        report.compare("tick-100k", "objects", tick, objects, 3);
        report.compare("tick-100k-alone", "objects", timer.jmhOnOneThread(TickBench.class, "tick"), objects, 1);
        report.state("time-for-10x-bullets", tick / timer.jmh(TickBench.class, "tick", "count", 10_000), "times", 12);
        report.state("time-for-10x-rocks", timer.jmh(TickBench.class, "tick", "rocks", 500) / tick, "times", 12);
        double bytes = Heap.heldBy(() -> new MatchBullets(100_000, 50, Traits.NONE));
        report.state(
                "memory-for-10x-bullets",
                bytes / Heap.heldBy(() -> new MatchBullets(10_000, 50, Traits.NONE)),
                "times",
                12);
        report.state(
                "memory-for-10x-rocks",
                Heap.heldBy(() -> new MatchBullets(100_000, 500, Traits.NONE)) / bytes,
                "times",
                12);
        report.state("tick-allocation", allocationBetweenHits(), "bytes", 0);
        timeGuides(timer, report, "guides-100k-straight", Traits.NONE);
        timeGuides(timer, report, "guides-100k-homing", Traits.NONE.with(Trait.HOMING, 0.2));
    }

    static void check(int count) throws Exception {
        Map<String, List<Long>> flown = new TreeMap<>();
        for (String contestant : List.of("ours", "artemis", "dominion")) {
            flown.put(contestant, afterASecond(BulletBench.make(contestant, count, 300)));
        }
        Agreement.require("the movement model", flown);
        Agreement.require(
                "a match's tick",
                Map.of(
                        "ours",
                        afterASecond(TickBench.make("ours", count, 50)),
                        "objects",
                        afterASecond(TickBench.make("objects", count, 50))));
    }

    private static List<Long> afterASecond(Bullets bullets) {
        for (int tick = 0; tick < TickBench.TICKS; tick++) {
            bullets.tick();
        }
        return bullets.outcome();
    }

    /** A hit or a graze makes an event, so this is over a long grace, in which bullets are still swept against the ship. */
    private static double allocationBetweenHits() throws Exception {
        MatchBullets bullets = new MatchBullets(100_000, 50, Traits.NONE, 5);
        while (!bullets.match.field().isInGrace()) {
            bullets.tick();
        }
        return Heap.allocatedBy(20, bullets::tick);
    }

    /** The threat marks and the aim preview, worked out afresh after each tick. */
    private static void timeGuides(Timer timer, Report report, String name, Traits curves) throws Exception {
        Match match = new MatchBullets(100_000, 50, curves).match;
        AimGuideCalculator guideCalculator = new AimGuideCalculator(match);
        Aim aim = match.pilot(match.active()).aim();
        report.state(
                name, timer.interleave(100, match::step, () -> guideCalculator.guides(aim, false))[1], "ms", SMOOTH_MS);
    }
}
