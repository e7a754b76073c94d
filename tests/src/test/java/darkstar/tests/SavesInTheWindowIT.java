package darkstar.tests;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.content.Content;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Command;
import darkstar.core.match.Setup;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.Recording;
import darkstar.core.save.Save;
import darkstar.core.save.Verification;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Saves, rules and replays as a player meets them, with real key and mouse events. */
class SavesInTheWindowIT {
    private final Content content = Content.builtIn();

    @TempDir
    Path home;

    @Test
    void aGameKilledMidTurnResumesThereAndUnevenFramesStillVerify() throws Exception {
        Setup setup = DuelMode.seeded(new RulesReader(content).read("classic"), 5, content.arsenal());
        try (Desk desk = new Desk(home)) {
            Gamer gamer;
            Path save;
            try (RunningGame game = new RunningGame(desk, home, "play", "--seed", "5")) {
                gamer = new Gamer(desk, game, setup);
                save = gamer.save();
                gamer.beginTurn();
                desk.press("Return", "Return");
                gamer.expect(Command.EndTurn.class);
                gamer.beginTurn();
                desk.xdotool("keydown", "e", "keydown", "Right");
                for (int milliseconds : List.of(20, 300, 70, 5, 150)) {
                    game.stutter(milliseconds);
                    Thread.sleep(120);
                }
                desk.xdotool("keyup", "Right", "keyup", "e");
                gamer.expect(Command.Fly.class);

                Machine.Run second = Machine.run(desk.seat(
                        Machine.game(Files.createDirectory(home.resolve("other")), "resume", save.toString())));
                assertThat(second.code()).isEqualTo(2);
                assertThat(second.err()).contains("another running game");
            }
            Files.writeString(save, "{\"do\":\"fl", StandardOpenOption.APPEND);

            try (RunningGame game = new RunningGame(desk, home, "resume")) {
                gamer.sitDownAt(game);
                game.awaitLog("Resumed in turn 2, at tick " + gamer.mirror.turnTicks(), 1);
                assertThat(game.output()).contains("last line was cut short");
                desk.press("Escape", "Return", "Return");
                gamer.expect(Command.EndTurn.class);
                game.awaitLog("Hand-over to turn 3", 1);
                desk.press("r");
                game.awaitLog("Replay of turn 2", 1);
                game.awaitLog("Hand-over to turn 3", 2);
            }
            assertThat(gamer.rival().fuel()).isLessThan(100);
            assertThat(Save.read(save).notices()).isEmpty();
            assertThat(Verification.on(Save.read(save)))
                    .isEqualTo(new Verification(2, gamer.mirror.keyframe().hash(), null));
        }
    }

    @Test
    void watchingAndTakingOverLeaveTheOriginalAlone() throws Exception {
        Path original =
                Files.copy(Machine.ROOT.resolve("tests/recorded/quick.jsonl"), home.resolve("vieille partie é.jsonl"));
        try (Desk desk = new Desk(home);
                RunningGame game = new RunningGame(desk, home, "replay", original.toString(), "--turn", "2")) {
            game.awaitLog("Replay of turn 2", 1);
            desk.press("space", "c", "c", "c", "c", "Up", "Next", "Next", "comma", "period", "comma", "t", "t");
            game.awaitLog("Hand-over to turn 3", 1);
            Recording branch = Save.read(Path.of(game.logged("Match: ").get(0))).recording();
            assertThat(branch.finished())
                    .isEqualTo(Save.read(original).recording().finished().subList(0, 2));
        }
        assertThat(original).hasSameBinaryContentAs(Machine.ROOT.resolve("tests/recorded/quick.jsonl"));
    }

    @Test
    void houseRulesAreSetSavedAndPlayedByKeyboardAlone() throws Exception {
        try (Desk desk = new Desk(home);
                RunningGame game = new RunningGame(desk, home)) {
            game.awaitLog("Main menu", 1);
            desk.press("Escape", "Return", "Up", "Up", "Up", "Up", "Return");
            desk.press("Down", "Right", "Down", "Down", "Down", "1", "Down", "Down", "Down", "Return");
            desk.xdotool("type", "Fri/day");
            desk.press("Return", "Return", "Escape", "Down", "Down", "Down", "Down", "Return");
            game.awaitLog("Hand-over to turn 1", 1);
            desk.press("Return");
            // Nobody ends the turn, so the one-second timer does.
            game.awaitLog("Hand-over to turn 2", 1);

            Rules played = Save.read(Path.of(game.logged("Match: ").get(0)))
                    .recording()
                    .header()
                    .setup()
                    .rules();
            assertThat(played.name()).isEqualTo("Fri/day");
            assertThat(played.turn()).isEqualTo(new Rules.Turn(4, 2, 90, 1, 0));
            assertThat(new RulesReader(content)
                            .read(home.resolve("rules/Fri_day.toml").toString()))
                    .isEqualTo(played);
        }
    }

    @Test
    void theFirstLaunchOffersTheLessonsAndOneThatIsPassedIsRemembered() throws Exception {
        try (Desk desk = new Desk(home);
                RunningGame game = new RunningGame(desk, home)) {
            game.awaitLog("Main menu", 1);
            desk.press("Return", "Return");
            game.awaitLog("Lesson: fly", 1);
            desk.press("n", "Down", "Down", "Return");
            game.awaitLog("Lesson: pulse", 1);
            desk.press("Return", "Return");
            game.awaitLog("Step 1 of the lesson is done", 1);
            desk.drag(-370, 0);
            desk.press("f", "f");
            game.awaitLog("Step 2 of the lesson is done", 1);
            game.await(
                    "the progress",
                    () -> Files.readString(home.resolve("progress.json")).contains("pulse"));
        }
    }

    @Test
    void aStageIsFlownToItsResultAndKeepsItsBestScore() throws Exception {
        Files.writeString(home.resolve("short.lua"), "phase({name = 'Only', health = 20}, function() end)");
        try (Desk desk = new Desk(home);
                RunningGame game = new RunningGame(desk, home, "gauntlet", "short.lua")) {
            game.awaitLog("Stage setup", 1);
            desk.press("Return");
            game.awaitLog("Act 1 begins", 1);
            desk.xdotool("keydown", "f", "keydown", "d");
            game.awaitLog("Result: Won, with 18,100 points", 1);
            assertThat(Verification.on(Save.read(Path.of(game.logged("Match: ").get(0))))
                            .mismatch())
                    .isNull();
            assertThat(home.resolve("progress.json")).content().contains("18100");
        }
    }

    @Test
    void aSavesFolderThatCannotBeWrittenGivesAWarningAndPlayGoesOn() throws Exception {
        Files.createFile(home.resolve("saves"));
        try (Desk desk = new Desk(home);
                RunningGame game = new RunningGame(desk, home, "play")) {
            game.awaitLog("Hand-over to turn 1", 1);
            desk.press("Return", "Return", "Return");
            game.awaitLog("Hand-over to turn 2", 1);
            assertThat(game.output()).containsOnlyOnce("Play goes on, unsaved");
        }
    }
}
