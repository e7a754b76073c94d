package darkstar.client.scene;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.client.scene.display.WaveFinder;
import darkstar.core.content.Content;
import darkstar.danmaku.Rehearsal;
import darkstar.danmaku.lua.LuaPattern;
import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.Pattern;
import org.junit.jupiter.api.Test;

/** The cross ahead of a ship that holds still under fire. */
class CrosshairTest {
    private static final Vec3 TOWARDS_THE_EMITTER = new Vec3(0, 0, -1);

    @Test
    void itIsRedAsSoonAsAGlobeFormsRoundTheShip() {
        Rehearsal maw = begun(Content.builtIn().arsenal().barrages().stream()
                .filter(barrage -> barrage.id().equals("maw"))
                .findFirst()
                .orElseThrow()
                .pattern());
        assertThat(maw.threats().get(0).ticks()).isGreaterThan(60);
        assertThat(isRed(maw)).isTrue();
    }

    @Test
    void itStaysGreenForABulletThatFollowsAHarmlessWave() throws Exception {
        Rehearsal waves = begun(LuaPattern.compile("spawn{x = 9, z = 45, speed = 30} aimed{speed = 40}"));
        assertThat(waves.threats()).hasSize(1);
        assertThat(isRed(waves)).isFalse();
    }

    private static Rehearsal begun(Pattern pattern) {
        Rehearsal rehearsal = new Rehearsal(pattern, new Rehearsal.Conditions(60, 1, 1, 0, 600, 1000, 0.5f, 1));
        for (int tick = 0; tick < 3; tick++) {
            rehearsal.tick(Vec3.ZERO);
        }
        return rehearsal;
    }

    private static boolean isRed(Rehearsal rehearsal) {
        return new WaveFinder()
                .find(rehearsal.field(), rehearsal.target(), TOWARDS_THE_EMITTER, 0)
                .willHit(rehearsal.threats());
    }
}
