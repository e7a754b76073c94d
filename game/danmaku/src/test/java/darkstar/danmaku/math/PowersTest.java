package darkstar.danmaku.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;

class PowersTest {
    @Property(seed = "6")
    void itAgreesWithTheJdk(
            @ForAll @DoubleRange(min = 0.01, max = 1e6) double base,
            @ForAll @DoubleRange(min = -8, max = 8) double exponent) {
        assertThat(Powers.pow(base, exponent)).isCloseTo(StrictMath.pow(base, exponent), withinPercentage(1e-8));
    }
}
