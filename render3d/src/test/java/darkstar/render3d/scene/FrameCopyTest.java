package darkstar.render3d.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import darkstar.render3d.display.DebugOutput;
import darkstar.render3d.display.Headless;
import darkstar.render3d.display.NoGraphicsException;
import darkstar.render3d.motion.Viewpoint;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrameCopyTest {
    private static final int SIZE = 128;
    private static final Material LAYER = Material.plain(Material.Layer.TRANSLUCENT);
    private static final Material FLAT = LAYER.shaded("vec4 shade(Fragment f) { return f.colour; }");
    private static final Material MIRROR = LAYER.shaded("""
            uniform sampler2D behind;
            vec4 shade(Fragment f) { return vec4(texture(behind, 1.0 - gl_FragCoord.xy / viewport).rgb, 1.0); }
            """);

    @ParameterizedTest
    @CsvSource({
        "DIRECT, 1, false",
        "DIRECT, 1, true",
        "DIRECT, 4, true",
        "GLOWING, 1, false",
        "GLOWING_AND_SMOOTH, 1, true"
    })
    @SuppressWarnings("try") // The context and the debug output need only be open.
    void aBatchReadsWhatWasDrawnBeforeItAndNothingLater(Finish finish, int samples, boolean inPart)
            throws NoGraphicsException {
        List<String> complaints = new ArrayList<>();
        try (Headless context = openContext();
                DebugOutput debug = new DebugOutput(complaints::add);
                Renderer renderer = new Renderer();
                Target target = new Target(SIZE, SIZE, samples)) {
            Sprites earlier = renderer.sprites(FLAT);
            Sprites mirrors = renderer.sprites(MIRROR);
            Sprites later = renderer.sprites(FLAT);
            FrameCopy copy = renderer.frameCopy();
            mirrors.setTexture(copy);
            renderer.setFinish(finish);
            target.bind();
            renderer.begin(new Viewpoint(), SIZE, SIZE);
            if (inPart) {
                copy.include(new Vector3f(-3, 0, 0), 1);
            }
            earlier.add(-3, 0, 0, 1, 0xFF800000, 0);
            mirrors.add(3, 0, 0, 1, -1, 0);
            later.add(-3, 0, 0, 1, 0xFF008000, 0);
            renderer.render(new Lighting(new Vector3f(), new Vector3f(), new Vector3f()), 0);

            int mirrored = target.read().pixel(SIZE / 2 + 37, SIZE / 2);
            assertThat(mirrored >> 16).isGreaterThan(100);
            assertThat(mirrored & 0xFFFF).isLessThan(0x0400);
        }
        assertThat(complaints).isEmpty();
    }

    private static Headless openContext() throws NoGraphicsException {
        try {
            return Headless.open();
        } catch (NoGraphicsException e) {
            if (System.getenv("CI") != null) {
                throw e;
            }
            return abort(e.getMessage());
        }
    }
}
