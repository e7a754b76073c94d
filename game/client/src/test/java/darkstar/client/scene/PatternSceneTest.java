package darkstar.client.scene;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.client.scene.materials.GraphicsQuality;
import darkstar.core.content.Content;
import darkstar.danmaku.Rehearsal;
import darkstar.danmaku.lua.LuaPattern;
import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.PatternException;
import darkstar.render3d.scene.Target;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(WithOpenGl.class)
class PatternSceneTest {
    private static int drawCalls(PatternScene patternScene, int bullets) throws PatternException {
        Rehearsal rehearsal = new Rehearsal(
                LuaPattern.compile("for _, shape in ipairs{'ball', 'star'} do sphere{count = " + bullets / 2
                        + ", shape = shape} end"),
                new Rehearsal.Conditions(40, 1, 2, 30, 480, bullets, 0.5f, 0));
        while (rehearsal.ticks() < 30) {
            rehearsal.tick(Vec3.ZERO);
        }
        assertThat(rehearsal.field().count()).isEqualTo(bullets);
        return patternScene.draw(rehearsal, PatternScene.Vantage.WINGS.seated(true), 0, 64, 64);
    }

    @Test
    void aHundredThousandBulletsTakeAsFewDrawCallsAsAThousand() throws Exception {
        try (Scene scene = new Scene(Content.builtIn(), GraphicsQuality.LOW);
                Target target = new Target(64, 64, 1)) {
            target.bind();
            assertThat(drawCalls(scene.patternScene(), 100_000))
                    .isEqualTo(drawCalls(scene.patternScene(), 1000))
                    .isLessThan(20);
        }
    }
}
