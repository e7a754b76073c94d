package darkstar.benchmarks;

import darkstar.client.app.GameClient;
import darkstar.client.app.UserFolders;
import darkstar.client.input.Action;
import darkstar.client.input.Input;
import darkstar.client.lab.BulletStressScreen;
import darkstar.client.scene.FrameProfiler;
import darkstar.client.scene.materials.GraphicsQuality;
import darkstar.client.settings.Setting;
import darkstar.client.sound.GameAudio;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.Barrage;
import darkstar.core.content.Content;
import darkstar.core.content.MatchContent;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Setup;
import darkstar.core.rules.RuleValues;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.RecordedTurn;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveHeader;
import darkstar.core.state.ArmedCarrier;
import darkstar.core.state.Keyframe;
import darkstar.danmaku.lua.LuaPattern;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.display.Driver;
import darkstar.render3d.display.Window;
import darkstar.render3d.scene.Target;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL33C;

final class RenderSuite {
    private static final float FRAME = 1f / 60;

    /** A wall a second, of about 340 bullets that last about six. */
    private static final String WALLS = "pattern{duration = 30} while true do wall{life = 5.9} wait(1) end";

    @FunctionalInterface
    interface Visit {
        void run(GameClient game, Window window) throws Exception;
    }

    private RenderSuite() {}

    static void run(Timer timer, Report report) throws Exception {
        FirstFrame.run(timer, report);
        inTheGame((game, window) -> {
            MillionFill.run(timer, report);
            BulletDrawComparison.run(timer, report);
            Target.bindWindow();
            game.context().settings().change(settings -> settings.with(Setting.QUALITY, GraphicsQuality.LOW));
            Runnable unseen = () -> game.frame(64, 36, FRAME);
            beginTurn(game, false);
            report.state("frame-allocation-aiming", warmAllocation(unseen) / 1024, "KB", 16);
            beginTurn(game, true);
            game.input().key(GLFW.GLFW_KEY_SPACE, true, false);
            report.state("frame-allocation-dodging", warmAllocation(unseen) / 1024, "KB", 16);
            double milliseconds = timer.interleave(40, () -> {
                game.frame(window.width(), window.height(), 2 * FRAME);
                window.present();
            })[0];
            report.state(
                    "frame-" + game.context().scene().profile().bullets() + "-bullets-low", milliseconds, "ms", 33.3);
        });
    }

    static void runFrames(Timer timer, Report report) throws Exception {
        inTheGame((game, window) -> ArenaFrames.run(game, window, timer, report));
    }

    /** The target for a GPU. It is drawn off screen, so that no monitor's size or rate limits it. */
    static void runMillion(Timer timer, Report report) throws Exception {
        inTheGame((game, window) -> {
            System.err.println(Driver.current().renderer());
            MillionFill.run(timer, report);
            game.context()
                    .screens()
                    .open(new BulletStressScreen(
                            game.context(),
                            new RulesReader(game.context().content()).classic(),
                            BulletStressScreen.MOST));
            try (Target target = new Target(1920, 1080, 1)) {
                double[] times = new Timer(true).interleave(Driver.current().isSoftware() ? 50 : 600, () -> {
                    target.capture(() -> game.frame(target.width(), target.height(), FRAME));
                    GL33C.glFinish();
                });
                FrameProfiler profile = game.context().scene().profile();
                report.state("frame-" + profile.bullets() + "-bullets", times[0], "ms", 16.7);
                report.state(
                        "of-which-tick-and-batching",
                        profile.milliseconds(FrameProfiler.Part.SIMULATION)
                                + profile.milliseconds(FrameProfiler.Part.SCENE),
                        "ms",
                        16.7);
            }
        });
    }

    private static double warmAllocation(Runnable frame) {
        Heap.allocatedBy(70, frame);
        return Heap.allocatedBy(30, frame);
    }

    private static void beginTurn(GameClient game, boolean underFire) throws Exception {
        Rules rules = RuleValues.of(new RulesReader(game.context().content()).classic())
                .set("ship.hull", 1000)
                .set("barrage.seconds", 30)
                .toRules("Walls", "");
        Barrage walls = new Barrage("walls", "Walls", "", 1, LuaPattern.compile(WALLS));
        Setup setup = DuelMode.seeded(rules, 7, MatchContent.NONE.with(walls));
        Keyframe start = setup.opening();
        Keyframe planted = start.changing(
                start.active(),
                pilot -> pilot.under(
                        new ArmedCarrier(walls.id(), pilot.position().times(-1).unitOr(Vec3.UP))));
        begin(game, setup, underFire ? planted : start);
    }

    /** Opens a match at a keyframe, and begins its turn. */
    static void begin(GameClient game, Setup setup, Keyframe start) throws Exception {
        SaveHeader header = SaveHeader.now(setup, Player.unnamed(PlayerKind.HUMAN, PlayerKind.HUMAN));
        game.context().screens().closeAll();
        game.context()
                .screens()
                .open(game.context()
                        .newMatch(new Recording(header, List.of(), new RecordedTurn(start, List.of(), null))));
        for (int frame = 0; frame < 20; frame++) {
            if (frame == 10) {
                game.input().tap(Action.CONFIRM);
            }
            game.frame(64, 36, 0.1f);
        }
    }

    static void inTheGame(Visit visit) throws Exception {
        inTheGame(GameAudio.silent(), visit);
    }

    /** It closes the sound. */
    static void inTheGame(GameAudio sound, Visit visit) throws Exception {
        Path home = Files.createTempDirectory("darkstar-bench");
        try (Window window = Window.open("Darkstar's benchmarks", 1280, 720, true);
                sound;
                GameClient game =
                        GameClient.bare(Content.builtIn(), new UserFolders(home), new Input(window::keyLabel), sound)) {
            window.setVsync(false);
            visit.run(game, window);
        } finally {
            FileUtils.deleteDirectory(home.toFile());
        }
    }
}
