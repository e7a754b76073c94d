package darkstar.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;

/** From starting a process until it has shown a frame. Ours is the launcher, as a player runs it, and its frame is the whole menu. */
final class FirstFrame {
    static final String SIGN = "First frame shown";

    private FirstFrame() {}

    static void run(Timer timer, Report report) throws Exception {
        Path folder = Files.createTempDirectory("darkstar-bench");
        List<String> empty = GameJvm.command(EmptyWindow.class);
        List<String> game =
                List.of(Path.of(System.getProperty("darkstar.root"), "darkstar").toString());
        double[][] times = new double[2][timer.quick() ? 7 : 15];
        for (int round = 0; round < times[0].length; round++) {
            times[0][round] = launch(game, folder.resolve("ours" + round), "logs/darkstar-0.log");
            // The launcher keeps an archive of its classes from its first start, so the peer has one too.
            List<String> archived = new ArrayList<>(empty);
            archived.add(
                    1,
                    (round == 0 ? "-XX:ArchiveClassesAtExit=" : "-XX:SharedArchiveFile=")
                            + folder.resolve("classes.jsa"));
            times[1][round] = launch(archived, folder.resolve("peer" + round), "output");
        }
        FileUtils.deleteDirectory(folder.toFile());
        report.compare("first-frame", "empty-window", Timer.median(times[0]), Timer.median(times[1]), 0.33);
    }

    private static double launch(List<String> command, Path home, String signFile)
            throws IOException, InterruptedException {
        Path output = Files.createDirectories(home).resolve("output");
        Path log = home.resolve(signFile);
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(output.toFile());
        builder.environment().put("DARKSTAR_HOME", home.toString());
        long start = System.nanoTime();
        Process process = builder.start();
        try {
            for (boolean alive = true;
                    !(Files.exists(log) && Files.readString(log).contains(SIGN));
                    alive = process.isAlive()) {
                if (!alive) {
                    throw new IOException(command + " showed no frame: " + Files.readString(output));
                }
                Thread.sleep(4);
            }
            return (System.nanoTime() - start) / 1e6;
        } finally {
            process.destroy();
            process.waitFor();
        }
    }
}
