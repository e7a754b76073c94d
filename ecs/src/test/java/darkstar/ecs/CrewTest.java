package darkstar.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class CrewTest {
    private final ForkJoinPool pool = new ForkJoinPool(5);
    private final Crew crew = new Crew(pool);

    @AfterEach
    void shutDown() {
        pool.shutdown();
    }

    @Test
    void eachBlockOfEachRoundRunsOnceBeforeItReturns() {
        for (int round = 0; round < 3000; round++) {
            int[] runs = new int[round % 40];
            crew.share(runs.length, block -> runs[block]++);
            assertThat(IntStream.of(runs).filter(count -> count != 1)).isEmpty();
        }
    }

    @Test
    void aFailureOnAnyThreadReachesTheCallerAndTheCrewGoesOn() {
        int[] runs = new int[30];
        assertThatThrownBy(() -> crew.share(31, block -> runs[block]++))
                .hasCauseInstanceOf(ArrayIndexOutOfBoundsException.class);
        crew.share(30, block -> runs[block]++);
        assertThat(runs).containsOnly(2);
    }
}
