package darkstar.danmaku.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.FloatRange;

class TrigTest {
    @Property(seed = "4", tries = 2000)
    void sineAndCosineAgreeWithTheJdk(@ForAll @FloatRange(min = -5000, max = 5000) float degrees) {
        assertThat((double) Trig.sin(degrees)).isCloseTo(Math.sin(Math.toRadians(degrees)), within(1e-7));
        assertThat((double) Trig.cos(degrees)).isCloseTo(Math.cos(Math.toRadians(degrees)), within(1e-7));
    }

    @Property(seed = "5", tries = 2000)
    void aDirectionGivesBackItsAngles(
            @ForAll @FloatRange(min = -179, max = 179) float bearing,
            @ForAll @FloatRange(min = -89, max = 89) float elevation) {
        Vec3 direction = Vec3.towards(0, elevation).turned(bearing);
        assertThat(direction.bearing()).isCloseTo(bearing, within(1e-3f));
        assertThat(direction.elevation()).isCloseTo(elevation, within(1e-3f));
    }
}
