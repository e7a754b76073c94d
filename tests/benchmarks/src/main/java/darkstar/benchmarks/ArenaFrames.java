package darkstar.benchmarks;

import darkstar.client.app.GameClient;
import darkstar.client.input.Action;
import darkstar.client.scene.materials.GraphicsQuality;
import darkstar.client.settings.Setting;
import darkstar.core.content.ArenaPlan;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Setup;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.render3d.display.Window;
import java.time.Duration;
import java.util.List;

/** Whole frames at low quality in the busiest arena, beside the same view under the rules of {@code classic}. */
final class ArenaFrames {
    private static final String BUSIEST = "crossroads";
    private static final double LIMIT = 33.3;

    private ArenaFrames() {}

    static void run(GameClient game, Window window, Timer timer, Report report) throws Exception {
        game.context().settings().change(settings -> settings.with(Setting.QUALITY, GraphicsQuality.LOW));
        RulesReader reader = new RulesReader(game.context().content());
        for (String arena : List.of(ArenaPlan.CLASSIC, BUSIEST)) {
            Rules rules = arena.equals(BUSIEST) ? reader.read("standard").inArena(arena) : reader.classic();
            Setup setup = DuelMode.seeded(rules, 1, game.context().content().arsenal());
            RenderSuite.begin(game, setup, setup.opening());
            time("frame-" + arena + "-aiming", game, window, timer, report);
            game.input().tap(Action.TACTICAL);
            time("frame-" + arena + "-tactical", game, window, timer, report);
        }
    }

    /** The processor time is that of all threads, which other programs disturb less than they do the clock. */
    private static void time(String name, GameClient game, Window window, Timer timer, Report report) throws Exception {
        int[] frames = {0};
        Timer.Trial frame = () -> {
            game.frame(window.width(), window.height(), 1f / 30);
            window.present();
            frames[0]++;
        };
        // Tiny frames get the JIT compiler done, whose threads would be counted too.
        for (int i = 0; i < 1500; i++) {
            game.frame(64, 36, 1f / 30);
        }
        timer.interleave(30, frame);
        frames[0] = 0;
        Duration before = processorTime();
        double milliseconds = timer.interleave(90, frame)[0];
        report.state(name, milliseconds, "ms", LIMIT);
        report.state(name + "-cpu", processorTime().minus(before).toNanos() / 1e6 / frames[0], "ms", 2 * LIMIT);
    }

    private static Duration processorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
