package darkstar.tests.bench;

import darkstar.core.bot.Bot;
import darkstar.core.bot.Player;
import darkstar.core.bot.Seat;
import darkstar.core.content.Content;
import darkstar.core.content.Json;
import darkstar.core.match.Phase;
import darkstar.core.match.Setup;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.Header;
import darkstar.core.save.Playback;
import darkstar.core.save.Recording;
import darkstar.core.save.Save;
import darkstar.core.save.Session;
import darkstar.core.state.Side;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Times seeking to turn 200 of an open save against seeking to turn 2. {@code tests/bench} runs it; no test does. */
public final class SeekBench {
    private static final String LONG_RULES = "[ship]\nhull = 10000\n[star]\npulse_every = 25\n";
    private static final int SEEKS_A_ROUND = 500;

    /** One comparison. {@code ratio} is how many times faster ours is. */
    public record Row(String name, String peer, double oursMs, double peerMs, double ratio) {}

    private SeekBench() {}

    public static void main(String[] arguments) throws Exception {
        List<String> flags = List.of(arguments);
        Recording recording = recordLongMatch();
        int rounds = flags.contains("--quick") ? 15 : 61;
        double[] late = new double[rounds];
        double[] early = new double[rounds];
        // Interleaved, so that drift in the machine falls on both. Medians leave the warm-up out.
        for (int round = 0; round < rounds; round++) {
            late[round] = millisecondsToSeek(recording, 200);
            early[round] = millisecondsToSeek(recording, 2);
        }
        Row row = new Row("seek-200", "seek-2", median(late), median(early), median(early) / median(late));
        System.out.println(
                flags.contains("--json")
                        ? Json.write(Map.of("rows", List.of(row)))
                        : String.format(
                                Locale.ROOT,
                                "%s %.4f ms, %s %.4f ms, ratio %.2f",
                                row.name(),
                                row.oursMs(),
                                row.peer(),
                                row.peerMs(),
                                row.ratio()));
    }

    /** The simulation's part of a seek, which is all that could depend on the turn's number. */
    private static double millisecondsToSeek(Recording recording, int turn) {
        long start = System.nanoTime();
        for (int i = 0; i < SEEKS_A_ROUND; i++) {
            Playback playback =
                    new Playback(recording.header().setup(), recording.turns().get(turn - 1));
            playback.runTo(0);
            if (playback.match().keyframe().turn() != turn || playback.match().phase() != Phase.ACTING) {
                throw new AssertionError("The seek did not reach turn " + turn);
            }
        }
        return (System.nanoTime() - start) / 1e6 / SEEKS_A_ROUND;
    }

    private static Recording recordLongMatch() throws Exception {
        Content content = Content.builtIn();
        Path folder = Files.createTempDirectory("darkstar-bench");
        Path rules = Files.writeString(folder.resolve("long.toml"), LONG_RULES);
        Path save = folder.resolve("long.jsonl");
        Setup setup = Setup.seeded(new RulesReader(content).read(rules.toString()), 1, content.arsenal());
        try (Session session =
                Session.start(Recording.opening(Header.now(setup, Player.unnamed(Seat.ROOKIE, Seat.ROOKIE))), save)) {
            Bot.playOut(Side.both(side -> Bot.rookie()), session.match(), session::submit);
        }
        Recording recording = Save.read(save).recording();
        for (Path made : List.of(rules, save, folder)) {
            Files.delete(made);
        }
        return recording;
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
