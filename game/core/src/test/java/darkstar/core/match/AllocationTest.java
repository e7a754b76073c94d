package darkstar.core.match;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.state.Aim;
import darkstar.danmaku.math.Vec3;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/**
 * A tick in which nothing happens allocates nothing. Something happens if there is an event, an entity comes or goes,
 * or a new volley makes its first move, for which the buffers may have to grow. */
class AllocationTest {
    private static final com.sun.management.ThreadMXBean THREADS =
            (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final long EVENTFUL = -1;
    private static final int TICKS = 200;

    @Test
    void underFire() {
        assertQuietTicksAllocateNothing(() -> {
            TestDuel duel = TestDuel.with("rocks.count=4");
            duel.play(new Command.Fire(duel.aimAt(duel.rival().position()), "gates"))
                    .nextTurn();
            assertThat(duel.match.field().isUnderFire()).isTrue();
            duel.match.submit(new Command.Fly(Vec3.UP.times(0.01f), TICKS));
            return duel;
        });
    }

    @Test
    void withAShellInFlight() {
        assertQuietTicksAllocateNothing(() -> {
            TestDuel duel = TestDuel.with();
            duel.match.submit(new Command.Fire(new Aim(0, 89, 100), null));
            return duel;
        });
    }

    /** The JVM may allocate in any one run, as it links or compiles. The match's own allocation would be there in every run. */
    private static void assertQuietTicksAllocateNothing(Supplier<TestDuel> busyMatch) {
        long[] least = bytesByTick(busyMatch.get());
        for (int run = 0; run < 3; run++) {
            long[] again = bytesByTick(busyMatch.get());
            Arrays.setAll(least, tick -> Math.min(least[tick], again[tick]));
        }
        assertThat(LongStream.of(least).filter(bytes -> bytes != EVENTFUL).toArray())
                .hasSizeGreaterThan(TICKS * 3 / 4)
                .containsOnly(0);
    }

    private static long[] bytesByTick(TestDuel duel) {
        // In a turn's first tick its queries find their tables.
        duel.match.step();
        long[] bytes = new long[TICKS - 1];
        int entitiesBeforeLastTick = 0;
        for (int tick = 0; tick < bytes.length; tick++) {
            assertThat(duel.match.isBusy()).isTrue();
            int events = duel.events.size();
            int entities = duel.match.field().entityCount();
            long before = THREADS.getCurrentThreadAllocatedBytes();
            duel.match.step();
            long allocated = THREADS.getCurrentThreadAllocatedBytes() - before;
            boolean quiet = events == duel.events.size()
                    && entities == duel.match.field().entityCount()
                    && entities <= entitiesBeforeLastTick;
            entitiesBeforeLastTick = entities;
            bytes[tick] = quiet ? allocated : EVENTFUL;
        }
        return bytes;
    }
}
