package darkstar.render3d.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.abort;

import darkstar.meshes.Mesh;
import darkstar.meshes.Primitives;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.canvas.Canvas;
import darkstar.render3d.display.DebugOutput;
import darkstar.render3d.display.Headless;
import darkstar.render3d.display.NoGraphicsException;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.motion.Viewpoint;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.opengl.GL33C;

/** Draws with no display, from 10 units up the z axis, and checks the pixels. */
class RendererTest {
    private static final int SIZE = 128;
    private static final int MIDDLE = SIZE / 2;
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;
    private static final Material OPAQUE = Material.plain(Material.Layer.OPAQUE);
    private static final Material FLAT = OPAQUE.shaded("vec4 shade(Fragment f) { return f.colour; }");
    private static final Lighting LAMP_ONLY = new Lighting(new Vector3f(1), new Vector3f(), new Vector3f());

    private static Headless context;

    private final List<String> complaints = new ArrayList<>();
    private final DebugOutput debug = new DebugOutput(complaints::add);
    private final Renderer renderer =
            new Renderer("vec3 paint(vec3 d, float seed) { return vec3(seed, 0.0, d.z < 0.0 ? 0.2 : 1.0); }");
    private final Target target = new Target(SIZE, SIZE, 1);
    private final Viewpoint view = new Viewpoint();

    @BeforeAll
    static void openContext() throws NoGraphicsException {
        try {
            context = Headless.open();
        } catch (NoGraphicsException e) {
            if (System.getenv("CI") != null) {
                throw e;
            }
            System.err.println("Skipping the renderer's tests: " + e.getMessage());
            abort(e.getMessage());
        }
    }

    @AfterAll
    static void closeContext() {
        if (context != null) {
            context.close();
        }
    }

    @BeforeEach
    void bakeTheSky() {
        renderer.sky().map().bake(0, 16);
    }

    @AfterEach
    void closeWithNoError() {
        renderer.close();
        target.close();
        debug.close();
        assertThat(complaints).isEmpty();
        assertThat(GL33C.glGetError()).isZero();
    }

    private Picture draw(float seconds, Runnable adding) {
        return draw(LAMP_ONLY, seconds, adding);
    }

    private Picture draw(Lighting lighting, float seconds, Runnable adding) {
        target.bind();
        renderer.begin(view, SIZE, SIZE);
        adding.run();
        renderer.render(lighting, seconds);
        return target.read();
    }

    private static Transform at(float x, float y, float z) {
        Transform transform = new Transform();
        transform.position.set(x, y, z);
        return transform;
    }

    private static Lighting only(PointLight... lights) {
        return new Lighting(List.of(lights), new Vector3f(), new Vector3f());
    }

    private static PointLight light(float x, float y, float red, float green, float blue) {
        return new PointLight(new Vector3f(x, y, 0), new Vector3f(red, green, blue));
    }

    private static int[] pixels(Picture picture) {
        return IntStream.range(0, SIZE * SIZE)
                .map(i -> picture.pixel(i % SIZE, i / SIZE))
                .toArray();
    }

    @Test
    void aShapeWithNoMeshIsRefused() {
        assertThatThrownBy(() -> renderer.solids(FLAT, List.of())).isInstanceOf(IllegalArgumentException.class);
        Solids lazy = renderer.solids(FLAT, Stream.empty());
        assertThatThrownBy(() -> lazy.add(new Transform(), -1, 0)).hasMessageContaining("at least one mesh");
    }

    @Test
    void aRendererWithNoSkyDrawsAMeshOfYourOwnOnBlack() {
        draw(0, () -> {});
        try (Renderer plain = new Renderer()) {
            Mesh triangle = Mesh.of(new float[] {-1, -1, 0, 1, -1, 0, 0, 1, 0}, new int[] {0, 1, 2});
            Solids triangles = plain.solids(FLAT, List.of(triangle));
            plain.begin(view, SIZE, SIZE);
            triangles.add(new Transform(), RED, 0);
            plain.render(LAMP_ONLY, 0);
        }
        assertThat(target.read().pixel(MIDDLE, MIDDLE)).isEqualTo(0xFF0000);
        assertThat(target.read().pixel(5, 5)).isZero();
    }

    @Test
    void aFreedBatchIsNotDrawnAndItsBuffersAreReleased() {
        Sprites other = renderer.sprites(FLAT);
        long buffersBefore = buffers();
        Sprites freed = renderer.sprites(FLAT);
        freed.keep();
        Runnable addOther = () -> other.add(3, 0, 0, 1, GREEN, 0);
        assertThat(draw(0, () -> freed.add(0, 0, 0, 1, RED, 0)).pixel(MIDDLE, MIDDLE))
                .isEqualTo(0xFF0000);
        assertThat(buffers()).isGreaterThan(buffersBefore);

        renderer.free(freed);
        renderer.free(freed);
        assertThat(buffers()).isEqualTo(buffersBefore);
        Picture picture = draw(0, addOther);
        assertThat(picture.pixel(MIDDLE, MIDDLE)).isEqualTo(0x000033);
        assertThat(picture.pixel(MIDDLE + 37, MIDDLE)).isEqualTo(0x00FF00);
    }

    private static long buffers() {
        return IntStream.range(1, 5000).filter(GL33C::glIsBuffer).count();
    }

    @Test
    void aFreedBatchTakesNothingMoreAndOnlyItsRendererFreesIt() {
        Solids solids = renderer.solids(FLAT, List.of(Primitives.cube(1)));
        Sprites sprites = renderer.sprites(FLAT);
        Segments segments = renderer.segments(FLAT);
        try (Renderer stranger = new Renderer()) {
            assertThatThrownBy(() -> stranger.free(solids)).hasMessageContaining("another renderer");
        }
        List.of(solids, sprites, segments).forEach(renderer::free);
        assertThatThrownBy(() -> solids.add(new Transform(), RED, 0)).hasMessageContaining("freed");
        assertThatThrownBy(() -> sprites.add(0, 0, 0, 1, RED, 0)).hasMessageContaining("freed");
        assertThatThrownBy(() -> segments.add(view.eye, view.focus, 1, RED)).hasMessageContaining("freed");
    }

    @Test
    void theSkyTurnsWithTheCamera() {
        assertThat(draw(0, () -> {}).pixel(MIDDLE, MIDDLE)).isEqualTo(0x000033);
        view.focus.set(0, 0, 20);
        assertThat(draw(0, () -> {}).pixel(MIDDLE, MIDDLE)).isEqualTo(0x0000FF);
    }

    @Test
    void theNearerSolidHidesTheFartherAndWhatIsBehindTheEyeIsClipped() {
        Solids cubes = renderer.solids(FLAT, List.of(Primitives.cube(1)));
        Picture picture = draw(0, () -> {
            cubes.add(at(0, 0, 3), RED, 0);
            cubes.add(at(0, 0, 0), GREEN, 0);
            cubes.add(at(0, 0, 11.5f), GREEN, 0);
        });
        assertThat(picture.pixel(MIDDLE, MIDDLE)).isEqualTo(0xFF0000);
    }

    @Test
    void theSideFacingTheLampIsBrighter() {
        Solids balls = renderer.solids(OPAQUE, List.of(Primitives.sphere(32)));
        Picture picture = draw(0, () -> balls.add(at(2, 0, 0), RED, 0));
        assertThat(picture.pixel(MIDDLE + 16, MIDDLE) >> 16)
                .isGreaterThan(100 + (picture.pixel(MIDDLE + 33, MIDDLE) >> 16));
    }

    @Test
    void eachLightColoursTheSideThatFacesIt() {
        Solids balls = renderer.solids(OPAQUE, List.of(Primitives.sphere(32)));
        Runnable ball = () -> balls.add(at(0, 0, 0), -1, 0);
        PointLight redOnTheLeft = light(-50, 0, 1, 0, 0);

        Picture one = draw(only(redOnTheLeft), 0, ball);
        assertThat(one.pixel(MIDDLE - 11, MIDDLE) >> 16).isGreaterThan(200);
        assertThat(one.pixel(MIDDLE + 10, MIDDLE)).as("the dark side").isZero();

        Picture two = draw(only(redOnTheLeft, light(50, 0, 0, 0, 0.5f)), 0, ball);
        assertThat(two.pixel(MIDDLE - 11, MIDDLE)).isEqualTo(one.pixel(MIDDLE - 11, MIDDLE));
        assertThat(two.pixel(MIDDLE + 10, MIDDLE)).as("blue at half strength").isBetween(100, 160);

        PointLight black = light(0, -50, 0, 0, 0);
        Picture four = draw(only(black, black, black, light(0, 50, 0, 1, 0)), 0, ball);
        assertThat(four.pixel(MIDDLE, MIDDLE - 11) >> 8).isBetween(200, 255);
        assertThat(four.pixel(MIDDLE, MIDDLE + 10)).isZero();

        assertThat(draw(only(), 0, ball).pixel(MIDDLE, MIDDLE - 11)).isZero();
        assertThat(pixels(draw(only(redOnTheLeft), 0, ball))).isEqualTo(pixels(one));
    }

    @Test
    void aFifthLightIsRefused() {
        PointLight white = light(0, 0, 1, 1, 1);
        assertThatThrownBy(() -> only(white, white, white, white, white)).hasMessageContaining("at most 4");
    }

    @Test
    void oneLampDrawsThePixelsOfVersionOne() {
        // The lighting of version 1.0.0, in the names that its effects could use.
        Solids before = renderer.solids(OPAQUE.shaded("""
                vec4 shade(Fragment f) {
                    vec3 toFill = transpose(mat3(view)) * vec3(-0.45, 0.75, 0.48);
                    float lamp = dot(f.normal, normalize(-f.world));
                    vec3 light = ambientColour + lampColour * max(lamp * 0.8 + 0.2, 0.0)
                        + fillColour * max(dot(f.normal, toFill), 0.0);
                    float edge = 1.0 - max(dot(f.normal, normalize(eye - f.world)), 0.0);
                    vec3 rim = lampColour * (edge * edge * edge * max(lamp + 0.5, 0.0) * 0.45);
                    return vec4(f.colour.rgb * light + rim + f.glow, 1.0);
                }"""), List.of(Primitives.sphere(32)));
        Solids now = renderer.solids(OPAQUE, List.of(Primitives.sphere(32)));
        Lighting lighting = new Lighting(new Vector3f(0.9f, 0.6f, 0.3f), new Vector3f(0.2f), new Vector3f(0.1f));
        int[] expected = pixels(draw(lighting, 0, () -> before.add(at(1.5f, 0.5f, 3), 0xFFC0A080, 0x100810)));
        assertThat(IntStream.of(expected).distinct().count()).isGreaterThan(100);
        assertThat(pixels(draw(lighting, 0, () -> now.add(at(1.5f, 0.5f, 3), 0xFFC0A080, 0x100810))))
                .isEqualTo(expected);
    }

    @Test
    void anEffectReadsTheLights() {
        Sprites sprites = renderer.sprites(OPAQUE.shaded("""
                vec4 shade(Fragment f) {
                    int last = ds_lightCount - 1;
                    return vec4(lampColour.r, ds_lightPosition[last].y, ds_lightColour[last].b, 1.0);
                }"""));
        Lighting lighting = only(light(0, 0, 0.2f, 0, 0), light(0, 0.4f, 0, 0, 0.6f));
        assertThat(draw(lighting, 0, () -> sprites.add(0, 0, 0, 1, RED, 0)).pixel(MIDDLE, MIDDLE))
                .isEqualTo(0x336699);
    }

    @Test
    void everyUniformBlockFitsTheBufferThatIsBoundToIt() {
        draw(0, () -> {});
        int skyProgram = GL33C.glGetInteger(GL33C.GL_CURRENT_PROGRAM);
        try (Canvas canvas = new Canvas();
                Wash wash = new Wash();
                Pane pane = new Pane();
                Target picture = new Target(8, 8, 1)) {
            target.bind();
            canvas.begin(SIZE, SIZE, 1);
            canvas.picture(picture, new Box(0, 0, 8, 8), 0);
            canvas.end();
            wash.draw(new Vector4f(0, 0, 8, 8), 0, RED, RED, SIZE, SIZE);
            assertThat(uniformBlocksInUse()).isZero();
            pane.draw(picture, new Matrix4f(), 1);
            assertThat(uniformBlocksInUse()).isZero();
        }
        int binding = GL33C.glGetActiveUniformBlocki(skyProgram, 0, GL33C.GL_UNIFORM_BLOCK_BINDING);
        GL33C.glBindBuffer(GL33C.GL_UNIFORM_BUFFER, GL33C.glGetIntegeri(GL33C.GL_UNIFORM_BUFFER_BINDING, binding));
        assertThat(GL33C.glGetBufferParameteri(GL33C.GL_UNIFORM_BUFFER, GL33C.GL_BUFFER_SIZE))
                .isEqualTo(GL33C.glGetActiveUniformBlocki(skyProgram, 0, GL33C.GL_UNIFORM_BLOCK_DATA_SIZE));
    }

    private static int uniformBlocksInUse() {
        return GL33C.glGetProgrami(GL33C.glGetInteger(GL33C.GL_CURRENT_PROGRAM), GL33C.GL_ACTIVE_UNIFORM_BLOCKS);
    }

    @Test
    void aVertexEffectMovesAShapeOverTime() {
        Solids cubes = renderer.solids(
                FLAT.moving("vec3 displace(vec3 p) { return p + vec3(0.0, time * params.x, 0.0); }"),
                List.of(Primitives.cube(1)));
        cubes.setParams(3, 0, 0, 0);
        assertThat(draw(0, () -> cubes.add(at(0, 0, 0), RED, 0)).pixel(MIDDLE, MIDDLE - 36))
                .isEqualTo(0x000033);
        assertThat(draw(1, () -> cubes.add(at(0, 0, 0), RED, 0)).pixel(MIDDLE, MIDDLE - 36))
                .isEqualTo(0xFF0000);
    }

    @Test
    void densityFollowsSizeOnScreen() {
        // The coarse level is a cube, so that its corner shows which level was drawn.
        Solids shapes = renderer.solids(FLAT, List.of(Primitives.sphere(32), Primitives.cube(4)));
        assertThat(draw(0, () -> shapes.add(at(0, 0, 0), RED, 0)).pixel(MIDDLE + 11, MIDDLE + 11))
                .isEqualTo(0xFF0000);
        Picture near = draw(0, () -> shapes.add(at(0, 0, 7), RED, 0));
        assertThat(near.pixel(MIDDLE + 38, MIDDLE)).isEqualTo(0xFF0000);
        assertThat(near.pixel(MIDDLE + 38, MIDDLE + 38)).isEqualTo(0x000033);
    }

    @Test
    void tenThousandSpritesTakeOneDrawCallAndSmallRecords() {
        Sprites sprites = renderer.sprites(FLAT);
        Picture picture = draw(
                0, () -> IntStream.rangeClosed(1, 10_000).forEach(i -> sprites.add(i * 3e-4f, 0, 0, 0.1f, GREEN, 0)));
        assertThat(picture.pixel(MIDDLE + 37, MIDDLE)).isEqualTo(0x00FF00);
        assertThat(renderer.render(LAMP_ONLY, 0)).as("the sky and the sprites").isEqualTo(2);
        assertThat(InstanceLayout.SPRITE.bytes).isLessThanOrEqualTo(32);
    }

    @Test
    void aSegmentThatPassesBehindTheEyeStaysOnItsSide() {
        Segments lines = renderer.segments(Material.plain(Material.Layer.TRANSLUCENT));
        Picture picture = draw(0, () -> lines.add(new Vector3f(1, 0, 0), new Vector3f(1, 0, 30), 30, RED));
        assertThat(picture.pixel(MIDDLE + 40, MIDDLE)).isEqualTo(0xFF0000);
        assertThat(picture.pixel(MIDDLE, MIDDLE)).isEqualTo(0x000033);
    }

    @Test
    void aFaultyEffectIsReportedWithItsLine() {
        assertThatThrownBy(() -> OPAQUE.moving("\nvec3 displace(vec3 p) { return nothing; }")
                        .compileForSolids())
                .hasMessageContaining("nothing")
                .hasMessageFindingMatch("0[:(]2");
        complaints.clear();
    }

    @Test
    void theDebugOutputHearsOfAWrongCall() {
        GL33C.glEnable(GL33C.GL_RGBA8);
        assertThat(GL33C.glGetError()).isNotZero();
        assertThat(complaints).singleElement().asString().contains("glEnable");
        complaints.clear();
    }

    @Test
    void theSkyIsBakedAgainForANewSeed() {
        renderer.sky().map().bake(1, 16);
        assertThat(draw(0, () -> {}).pixel(MIDDLE, MIDDLE)).isEqualTo(0xFF0033);
    }

    @Test
    void aLensShowsWhatIsRightBehindItInARing() {
        try (Renderer spotted = new Renderer("vec3 paint(vec3 d, float seed) { return vec3(step(d.z, -0.995)); }")) {
            spotted.sky().map().bake(0, 128);
            target.bind();
            for (float radius : new float[] {0, 3}) {
                spotted.sky().setLens(radius, 64);
                spotted.begin(view, SIZE, SIZE);
                spotted.render(LAMP_ONLY, 0);
                assertThat(target.read().pixel(MIDDLE + 38, MIDDLE)).isEqualTo(radius == 0 ? 0 : 0xFFFFFF);
            }
        }
    }

    @Test
    void whatIsBrighterThanWhiteBloomsAndKeepsItsShades() {
        Sprites lights = renderer.sprites(OPAQUE.shaded("vec4 shade(Fragment f) { return vec4(f.variant); }"));
        Runnable twoLights = () -> {
            lights.add(-3, 0, 0, 1, RED, 1.2f);
            lights.add(3, 0, 0, 1, RED, 4);
        };
        Picture direct = draw(0, twoLights);
        assertThat(direct.pixel(MIDDLE - 37, MIDDLE)).isEqualTo(direct.pixel(MIDDLE + 37, MIDDLE));
        assertThat(direct.pixel(MIDDLE + 37, MIDDLE + 17) >> 16).isZero();

        renderer.setFinish(Finish.GLOWING);
        Picture glowing = draw(0, twoLights);
        assertThat(glowing.pixel(MIDDLE - 37, MIDDLE) >> 16).isLessThan(glowing.pixel(MIDDLE + 37, MIDDLE) >> 16);
        assertThat(glowing.pixel(MIDDLE + 37, MIDDLE + 17) >> 16).isGreaterThan(30);
    }

    @ParameterizedTest
    @CsvSource({"GLOWING, false", "GLOWING_AND_SMOOTH, true"})
    void onlyTheSmoothFinishBlendsAnEdge(Finish finish, boolean blended) {
        Solids balls = renderer.solids(FLAT, List.of(Primitives.sphere(32)));
        renderer.setFinish(finish);
        Picture picture = draw(0, () -> balls.add(at(0, 0, 5), 0xFF800000, 0));
        assertThat(IntStream.range(0, SIZE * SIZE)
                        .map(i -> picture.pixel(i % SIZE, i / SIZE) >> 16)
                        .anyMatch(red -> red > 25 && red < 100))
                .isEqualTo(blended);
    }

    @Test
    void aCanvasShowsOneTargetInAnotherTheRightWayUp() {
        try (Canvas canvas = new Canvas();
                Target smooth = new Target(SIZE, SIZE, 4)) {
            smooth.bind();
            renderer.begin(view, SIZE, SIZE);
            renderer.render(LAMP_ONLY, 0);
            canvas.begin(SIZE, SIZE, 1);
            canvas.fill(new Box(0, 0, SIZE, 20), 0, RED);
            canvas.fill(new Box(0, -200, SIZE, 220), 4, GREEN);
            canvas.end();
            target.bind();
            canvas.begin(SIZE, SIZE, 1);
            canvas.picture(smooth, new Box(0, 0, SIZE, SIZE), 0);
            canvas.end();
        }
        assertThat(target.read().pixel(MIDDLE, 10)).isEqualTo(0x00FF00);
        assertThat(target.read().pixel(MIDDLE, 100)).isEqualTo(0x000033);
    }
}
