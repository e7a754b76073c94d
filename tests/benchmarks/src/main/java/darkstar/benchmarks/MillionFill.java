package darkstar.benchmarks;

import darkstar.client.lab.BulletStressScreen;
import darkstar.client.scene.bullets.PatternViewGroup;
import darkstar.client.scene.display.IncomingWave;
import darkstar.client.scene.display.WaveFinder;
import darkstar.client.scene.materials.MaterialLibrary;
import darkstar.client.scene.materials.SharedBatches;
import darkstar.client.ui.Palette;
import darkstar.core.content.Content;
import darkstar.core.rules.RulesReader;
import darkstar.danmaku.BulletColumns;
import darkstar.danmaku.Rehearsal;
import darkstar.danmaku.Swarm;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.motion.Viewpoint;
import darkstar.render3d.scene.Renderer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import org.lwjgl.system.MemoryUtil;

/** The processor's share of a frame of the Lab's stress scene, as the defender sees it. No pixel is drawn. */
final class MillionFill {
    private static final int COUNT = BulletStressScreen.MOST;
    private static final int COLUMNS = 9;
    private static final Vec3 AXIS = new Vec3(0, 0, -1);

    private MillionFill() {}

    static void run(Timer timer, Report report) throws Exception {
        Content content = Content.builtIn();
        Rehearsal rehearsal = BulletStressScreen.rehearsal(content, new RulesReader(content).classic(), COUNT);
        while (rehearsal.field().count() < 0.999 * COUNT) {
            rehearsal.tick(Vec3.ZERO);
        }
        FloatBuffer buffer = MemoryUtil.memAllocFloat(COLUMNS * COUNT);
        try (Renderer renderer = new Renderer()) {
            MaterialLibrary materials = new MaterialLibrary(content, renderer);
            PatternViewGroup view = PatternViewGroup.make(renderer, materials, SharedBatches.make(renderer, materials));
            WaveFinder waves = new WaveFinder();
            Viewpoint viewpoint = new Viewpoint();
            Timer.Trial tick = () -> rehearsal.tick(Vec3.ZERO);
            Timer.Trial fill = () -> {
                renderer.begin(viewpoint, 1920, 1080);
                IncomingWave wave = waves.find(rehearsal.field(), rehearsal.target(), AXIS, 0.3f);
                view.draw(rehearsal.field(), Palette.AMBER, 0.5f, renderer.camera(), wave);
            };
            // A tick comes before each, so that both find the columns where a tick leaves them.
            double[] times = timer.interleave(100, tick, fill, tick, () -> copy(rehearsal.field(), buffer), () -> {
                tick.run();
                fill.run();
            });
            report.compare("fill-1m", "copy", times[1], times[3], 0.5);
            report.state("million", times[4], "ms", 16);
        } finally {
            MemoryUtil.memFree(buffer);
        }
    }

    private static void copy(Swarm swarm, FloatBuffer floats) {
        IntBuffer ints = MemoryUtil.memIntBuffer(MemoryUtil.memAddress0(floats), floats.capacity());
        floats.clear();
        ints.position((COLUMNS - 2) * COUNT);
        for (BulletColumns bullets : swarm.columns()) {
            for (float[] column : List.of(
                    bullets.x(),
                    bullets.y(),
                    bullets.z(),
                    bullets.vx(),
                    bullets.vy(),
                    bullets.vz(),
                    bullets.radius())) {
                floats.put(column, 0, bullets.size());
            }
            ints.put(bullets.look(), 0, bullets.size()).put(bullets.ticksLeft(), 0, bullets.size());
        }
    }
}
