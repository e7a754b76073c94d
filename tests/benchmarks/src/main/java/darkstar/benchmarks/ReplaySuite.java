package darkstar.benchmarks;

import darkstar.core.bot.Bot;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Phase;
import darkstar.core.rules.RuleValues;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.LoadedSave;
import darkstar.core.save.Playback;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveHeader;
import darkstar.core.save.Session;
import darkstar.core.state.Side;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

final class ReplaySuite {
    private static final int SEEKS_A_ROUND = 500;

    private ReplaySuite() {}

    static void run(Timer timer, Report report) throws Exception {
        Path folder = Files.createTempDirectory("darkstar-bench");
        try {
            Path longer = record(folder);
            Recording recording = LoadedSave.read(longer).recording();
            double[] seeks = timer.interleave(21, () -> seek(recording, 200), () -> seek(recording, 2));
            report.compare("seek-200", "seek-2", seeks[0] / SEEKS_A_ROUND, seeks[1] / SEEKS_A_ROUND, 0.5);

            Path twenty = firstTurns(longer, 20);
            Path twoHundred = firstTurns(longer, 200);
            double[] reads = timer.interleave(11, () -> LoadedSave.read(twoHundred), () -> LoadedSave.read(twenty));
            report.state("time-for-10x-turns", reads[0] / reads[1], "times", 12);
            report.state(
                    "memory-for-10x-turns",
                    Heap.heldBy(() -> LoadedSave.read(twoHundred)) / Heap.heldBy(() -> LoadedSave.read(twenty)),
                    "times",
                    12);
        } finally {
            FileUtils.deleteDirectory(folder.toFile());
        }
    }

    /** The simulation's part of a seek, which is all that could depend on the turn's number. */
    private static void seek(Recording recording, int turn) {
        for (int i = 0; i < SEEKS_A_ROUND; i++) {
            Playback playback =
                    new Playback(recording.header().setup(), recording.turns().get(turn - 1));
            playback.runTo(0);
            if (playback.match().keyframe().turn() != turn || playback.match().phase() != Phase.ACTING) {
                throw new IllegalStateException("The seek did not reach turn " + turn);
            }
        }
    }

    private static Path record(Path folder) throws BadInputException {
        Content content = Content.builtIn();
        Rules rules = RuleValues.of(new RulesReader(content).classic())
                .set("ship.hull", 10_000)
                .set("star.pulse_every", 25)
                .set("star.pulse_when_shot", 0)
                .toRules("Long", "");
        SaveHeader header = SaveHeader.now(
                DuelMode.seeded(rules, 1, content.arsenal()), Player.unnamed(PlayerKind.ROOKIE, PlayerKind.ROOKIE));
        try (Session session = Session.start(Recording.opening(header), folder.resolve("long.jsonl"))) {
            Bot.playOut(Side.both(side -> Bot.rookie()), session.match(), session::submit);
            return session.path();
        }
    }

    private static Path firstTurns(Path save, int turns) throws BadInputException {
        Recording whole = LoadedSave.read(save).recording();
        try (Session session =
                Session.start(whole.takenOverAt(whole.turns().get(turns)), save.resolveSibling(turns + ".jsonl"))) {
            return session.path();
        }
    }
}
