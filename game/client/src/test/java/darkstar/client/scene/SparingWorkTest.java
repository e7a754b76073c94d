package darkstar.client.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import darkstar.meshes.Primitives;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.motion.Viewpoint;
import darkstar.render3d.scene.Finish;
import darkstar.render3d.scene.Lighting;
import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Picture;
import darkstar.render3d.scene.PointLight;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Solids;
import darkstar.render3d.scene.Sprites;
import darkstar.render3d.scene.Target;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.opengl.GL33C;

/** Drawing fewer pixels, and compiling ahead, leave the picture as it should be. */
@ExtendWith(WithOpenGl.class)
class SparingWorkTest {
    private static final int SIZE = 128;
    private static final Material FLAT =
            Material.plain(Material.Layer.OPAQUE).shaded("vec4 shade(Fragment f) { return f.colour; }");

    @ParameterizedTest
    @EnumSource(Finish.class)
    void aLowerResolutionFillsTheSameTargetWithSofterEdges(Finish finish) {
        try (Renderer renderer = new Renderer()) {
            renderer.setFinish(finish);
            Solids cube = renderer.solids(FLAT, List.of(Primitives.cube(1)));
            int[] sharp = middleRow(renderer, cube, SIZE);
            renderer.setResolution(0.25f);
            int[] soft = middleRow(renderer, cube, SIZE);
            assertThat(IntStream.of(soft).sum()).isCloseTo(IntStream.of(sharp).sum(), withinPercentage(15));
            assertThat(partlyLit(soft)).isGreaterThan(partlyLit(sharp));
        }
    }

    @Test
    void aSizesTargetsAreFreedOnceItIsNoLongerDrawn() {
        try (Renderer renderer = new Renderer()) {
            Solids cube = renderer.solids(FLAT, List.of(Primitives.cube(1)));
            long bare = textures();
            renderer.setFinish(Finish.GLOWING);
            middleRow(renderer, cube, SIZE);
            long oneSize = textures();
            assertThat(oneSize).isGreaterThan(bare);
            IntStream.range(0, 6).forEach(frame -> middleRow(renderer, cube, SIZE / 2));
            assertThat(textures()).isEqualTo(oneSize);
            renderer.setFinish(Finish.DIRECT);
            IntStream.range(0, 6).forEach(frame -> middleRow(renderer, cube, SIZE / 2));
            assertThat(textures()).isEqualTo(bare);
        }
    }

    @Test
    void warmingUpCompilesTheExpectedBatchesAndShowsNothing() {
        try (Renderer renderer = new Renderer()) {
            Solids cube = renderer.solids(FLAT, List.of(Primitives.cube(1)));
            int[] before = middleRow(renderer, cube, SIZE);
            renderer.segments(FLAT);
            renderer.columnSprites(
                    FLAT.moving("Sprite sprite() { return Sprite(vec3(0.0), 9.0, vec4(1.0), 0.0); }"),
                    renderer.spriteColumns(1));
            renderer.sprites(FLAT).setExpected(false);
            long programs = programs();
            for (int frame = 0; frame < 4; frame++) {
                renderer.warmUpOneBatch();
                assertThat(middleRow(renderer, cube, SIZE)).isEqualTo(before);
            }
            assertThat(programs()).isEqualTo(programs + 2);
        }
    }

    @Test
    void warmingUpForOtherLightsLeavesKeptSpritesInPlace() {
        try (Renderer renderer = new Renderer()) {
            Solids cube = renderer.solids(FLAT, List.of(Primitives.cube(1)));
            int[] bare = middleRow(renderer, cube, SIZE);
            Sprites kept = renderer.sprites(FLAT);
            kept.keep();
            kept.add(0, 0, 0, 4, 0xFFFF0000, 0);
            int[] before = middleRow(renderer, cube, SIZE);
            assertThat(before).isNotEqualTo(bare);
            PointLight dark = new PointLight(new Vector3f(), new Vector3f());
            for (int frame = 0; frame < 4; frame++) {
                renderer.warmUpOneBatch(new Lighting(List.of(dark, dark), new Vector3f(), new Vector3f()));
                assertThat(middleRow(renderer, cube, SIZE)).isEqualTo(before);
            }
        }
    }

    private static long programs() {
        return IntStream.range(1, 400).filter(GL33C::glIsProgram).count();
    }

    private static long textures() {
        return IntStream.range(1, 400).filter(GL33C::glIsTexture).count();
    }

    private static long partlyLit(int[] reds) {
        return IntStream.of(reds).filter(red -> red > 12 && red < 110).count();
    }

    private static int[] middleRow(Renderer renderer, Solids cube, int size) {
        try (Target target = new Target(size, size, 1)) {
            target.capture(() -> {
                renderer.begin(new Viewpoint(), size, size);
                Transform pose = new Transform();
                pose.scale.set(2);
                cube.add(pose, 0xFF800000, 0);
                renderer.render(SceneLights.ofStar(0, 0), 0);
            });
            Picture picture = target.read();
            return IntStream.range(0, size)
                    .map(x -> picture.pixel(x, size / 2) >> 16)
                    .toArray();
        }
    }
}
