package darkstar.benchmarks;

import darkstar.client.app.GameClient;
import darkstar.client.lab.WeaponLabMatch;
import darkstar.client.menu.MainMenu;
import darkstar.client.play.ScreenContext;
import darkstar.client.replay.ReplayCameraMode;
import darkstar.client.replay.ReplayPlayer;
import darkstar.client.sound.GameAudio;
import darkstar.core.content.ArenaPlan;
import darkstar.core.content.Content;
import darkstar.core.content.Weapon;
import darkstar.render3d.display.Window;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;
import org.tinylog.configuration.Configuration;

/**
 * The slowest frames of a game that has just started, as it shows and sounds each weapon and each arena for the first time. It runs in a
 * JVM of its own, with the game's options, so that nothing has been loaded or compiled before.
 */
public final class FirstUses {
    private static final float FRAME = 1f / 30;

    /** What a quick player spends in the menus, and then on the draft or the hand-over card. */
    private static final int MENU_FRAMES = 150;

    private static final int STILL_FRAMES = 90;
    private static final int MOST_FRAMES_A_SHOT = 240;
    private static final double LIMIT = 100;

    private final GameClient game;
    private final Window window;
    private final Map<String, Double> slowest = new TreeMap<>();

    private FirstUses(GameClient game, Window window) {
        this.game = game;
        this.window = window;
    }

    /** Mesa keeps compiled shaders on disk, so the first start on a machine is timed apart from a later one. */
    static void run(Report report) throws Exception {
        Path cache = Files.createTempDirectory("darkstar-bench");
        for (String start : List.of("first-start", "later-start")) {
            ProcessBuilder builder =
                    new ProcessBuilder(GameJvm.command(FirstUses.class)).redirectError(ProcessBuilder.Redirect.INHERIT);
            builder.environment().put("MESA_SHADER_CACHE_DIR", cache.toString());
            // OpenAL mixes for this device as for any other, and nothing is heard.
            builder.environment().put("ALSOFT_DRIVERS", "null");
            Process process = builder.start();
            for (String line : process.inputReader().lines().toList()) {
                String[] nameAndTime = line.split(" ", -1);
                report.state(start + "-" + nameAndTime[0], Double.parseDouble(nameAndTime[1]), "ms", LIMIT);
            }
            if (process.waitFor() != 0) {
                throw new IOException("The game exited with " + process.exitValue());
            }
        }
        FileUtils.deleteDirectory(cache.toFile());
    }

    public static void main(String[] arguments) throws Exception {
        Configuration.set("level", "warn");
        if (GameAudio.probe().isEmpty()) {
            throw new IOException("OpenAL opened no device, so sounds would go untimed");
        }
        GameAudio sound = GameAudio.throughTheSpeakers(Content.builtIn());
        RenderSuite.inTheGame(sound, (game, window) -> new FirstUses(game, window).play(sound));
    }

    private void play(GameAudio sound) throws Exception {
        ScreenContext context = game.context();
        List<Weapon> weapons = context.content().arsenal().weapons();
        List<ArenaPlan> arenas = context.content().arenas();
        context.scene().bakeOverSeveralFrames();
        context.screens().open(new MainMenu(context));
        frame("start");
        sound.start();
        slowest.clear();
        for (int i = 0; i < MENU_FRAMES; i++) {
            frame("menu");
        }
        for (int i = 0; i < Math.max(weapons.size(), arenas.size()); i++) {
            WeaponLabMatch match =
                    new WeaponLabMatch(weapons.get(i % weapons.size()), arenas.get(i % arenas.size()), 1, false);
            show(new ReplayPlayer(context.scene(), match.demonstration(context.content())));
        }
        slowest.forEach((name, milliseconds) -> System.out.println(name + " " + milliseconds));
    }

    private void show(ReplayPlayer player) {
        float[] speed = {0};
        player.cutTo(0, 0);
        game.context().screens().replace(ui -> {
            player.play(ui.seconds(), speed[0]);
            player.draw(ui, ReplayCameraMode.AUTO);
            player.drawScoreboard(ui);
        });
        frame("arena-opening");
        for (int i = 0; i < STILL_FRAMES; i++) {
            frame("arena-still");
        }
        speed[0] = 1;
        for (int i = 0; i < MOST_FRAMES_A_SHOT && !player.isTurnOver(); i++) {
            frame("weapon");
        }
    }

    private void frame(String kind) {
        long start = System.nanoTime();
        game.frame(window.width(), window.height(), FRAME);
        window.present();
        slowest.merge(kind, (System.nanoTime() - start) / 1e6, Math::max);
    }
}
