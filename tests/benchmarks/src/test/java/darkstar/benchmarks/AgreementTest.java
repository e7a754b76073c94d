package darkstar.benchmarks;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;

class AgreementTest {
    @Test
    void everyContestantComputesWhatOursDoes() {
        assertThatCode(() -> {
                    EcsSuite.check(5000, 20);
                    DanmakuSuite.check(10_000);
                    ForecastBench.check();
                })
                .doesNotThrowAnyException();
    }

    @Test
    void oneTickMoreIsADisagreement() {
        Movers moved = Movers.of("artemis", 100, 0);
        moved.move();
        assertThatThrownBy(() -> Agreement.require(
                        "moving", Map.of("ours", Movers.of("ours", 100, 0).checksum(), "artemis", moved.checksum())))
                .hasMessageContaining("disagree");
    }
}
