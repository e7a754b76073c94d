package darkstar.danmaku.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;

class PowersTest {
    @Property(seed = "6")
    void itAgreesWithTheJdk(
            @ForAll @DoubleRange(min = 0.01, max = 1e6) double base,
            @ForAll @DoubleRange(min = -8, max = 8) double exponent) {
        assertThat(Powers.pow(base, exponent)).isCloseTo(StrictMath.pow(base, exponent), withinPercentage(1e-8));
    }

    @Property(seed = "6")
    void aNegativeBaseTakesAnyWholePower(
            @ForAll @DoubleRange(min = -3, max = -0.5) double base,
            @ForAll @IntRange(min = -60, max = 60) int exponent) {
        assertThat(Powers.pow(base, exponent)).isCloseTo(StrictMath.pow(base, exponent), withinPercentage(1e-8));
    }
}
