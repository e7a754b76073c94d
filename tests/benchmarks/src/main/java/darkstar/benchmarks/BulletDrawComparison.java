package darkstar.benchmarks;

import darkstar.client.scene.bullets.PatternViewGroup;
import darkstar.client.scene.materials.MaterialLibrary;
import darkstar.client.scene.materials.SharedBatches;
import darkstar.core.content.Content;
import darkstar.danmaku.Swarm;
import darkstar.render3d.motion.Viewpoint;
import darkstar.render3d.scene.Lighting;
import darkstar.render3d.scene.Picture;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.lwjgl.opengl.GL33C;

/** Bullets from their columns to finished pixels, through the match's own view. One in eighteen is fading out, as in a barrage. */
final class BulletDrawComparison {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;
    private static final int COUNT = 100_000;
    private static final int COLOUR = 0xFFFFB238;

    private BulletDrawComparison() {}

    static void run(Timer timer, Report report) throws Exception {
        Content content = Content.builtIn();
        Swarm swarm = new FreeBullets(COUNT, BulletBench.LIFESPAN).field;
        Viewpoint view = new Viewpoint();
        view.eye.set(0, 0, 380);
        Lighting dark = new Lighting(new Vector3f(), new Vector3f(), new Vector3f());
        try (Renderer renderer = new Renderer();
                Target target = new Target(WIDTH, HEIGHT, 1)) {
            MaterialLibrary materials = new MaterialLibrary(content, renderer);
            PatternViewGroup game = PatternViewGroup.make(renderer, materials, SharedBatches.make(renderer, materials));
            game.warmUp();
            int atlas = GL33C.glGetInteger(GL33C.GL_TEXTURE_BINDING_2D);
            Matrix4f projection = new Matrix4f()
                    .perspective((float) Math.toRadians(view.fieldOfView), (float) WIDTH / HEIGHT, 0.5f, 8000);
            try (RawGl raw = new RawGl(
                    atlas, COUNT, new Matrix4f().lookAt(view.eye, view.focus, new Vector3f(0, 1, 0)), projection)) {
                List<Runnable> contestants = List.of(
                        () -> {
                            renderer.begin(view, WIDTH, HEIGHT);
                            game.draw(swarm, COLOUR, RawGl.LAG, renderer.camera(), null);
                            renderer.render(dark, 0);
                        },
                        () -> raw.drawInstanced(swarm, COLOUR),
                        () -> raw.drawEach(swarm, COLOUR));
                target.bind();
                requireTheSamePixels(contestants, target);
                double[] times = timer.interleave(
                        15,
                        contestants.stream()
                                .<Timer.Trial>map(draw -> () -> {
                                    draw.run();
                                    GL33C.glFinish();
                                })
                                .toArray(Timer.Trial[]::new));
                report.compare("draw-100k", "raw-gl", times[0], times[1], 0.85);
                report.compare("draw-100k", "per-draw", times[0], times[2], 1.3);
            }
        }
    }

    /** Rounding differs between shaders, so one pixel in a hundred may. */
    private static void requireTheSamePixels(List<Runnable> contestants, Target target) {
        List<int[]> reds = new ArrayList<>();
        for (Runnable draw : contestants) {
            draw.run();
            Picture picture = target.read();
            reds.add(IntStream.range(0, WIDTH * HEIGHT)
                    .map(i -> picture.pixel(i % WIDTH, i / WIDTH) >> 16)
                    .toArray());
        }
        int[] ours = reds.get(0);
        long lit = IntStream.of(ours).filter(red -> red > 0).count();
        for (int[] theirs : reds) {
            long different = IntStream.range(0, ours.length)
                    .filter(i -> Math.abs(ours[i] - theirs[i]) > 4)
                    .count();
            if (different * 100 >= lit) {
                throw new IllegalStateException(
                        "The contestants disagree on " + different + " pixels, of " + lit + " that are lit");
            }
        }
    }
}
