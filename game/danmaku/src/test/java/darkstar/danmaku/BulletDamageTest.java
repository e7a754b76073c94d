package darkstar.danmaku;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.danmaku.lua.LuaPattern;
import darkstar.danmaku.pattern.Look;
import darkstar.danmaku.pattern.Pattern;
import darkstar.danmaku.pattern.Trait;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The range's emitter deals 4. */
class BulletDamageTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "spawn{}                                                              | 4",
                "spawn{damage = 2.5}                                                  | 10",
                "spawn{damage = 0.25}                                                 | 1",
                "spawn{damage = 100 * rank}                                           | 16",
                "spawn{run = function() wait(1) change{damage = 2} end}               | 8",
                "spawn{damage = 2, run = function() wait(1) change{speed = 20} end}   | 8",
                "spawn{damage = 2, run = function() spawn{} vanish() end}             | 4",
                "laser{damage = 3, life = 0.01}                                       | 12"
            })
    void aHitDealsAMultipleOfTheEmittersDamage(String script, int damage) throws Exception {
        assertThat(Range.of(script).run(200).damage).isEqualTo(damage);
    }

    @Test
    void onlyAShotThatDealsMoreLooksHeavy() throws Exception {
        List<Boolean> heavy = new ArrayList<>();
        Range.of("spawn{} spawn{damage = 0.5} spawn{damage = 2, run = function() change{colour = 'red'} end}")
                .run(5)
                .field
                .forEach((x, y, z, vx, vy, vz, radius, look, side, life) -> heavy.add(Look.isHeavy(look)));
        assertThat(heavy).containsExactlyInAnyOrder(false, false, true);
    }

    @Test
    void damageIsStoredInFormat2AndCanBeTakenOut() throws Exception {
        Pattern heavy = Pattern.unpack(LuaPattern.compile("ring{damage = 2}").packed());
        assertThat(heavy.format()).isEqualTo(2);
        assertThat(new Range(heavy, 100).run(200).damage).isEqualTo(8);
        assertThat(heavy.without(Trait.DAMAGE)).isEqualTo(LuaPattern.compile("ring{}"));
    }
}
