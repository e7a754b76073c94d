package darkstar.tests;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.content.Content;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Command;
import darkstar.core.match.Setup;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.LoadedSave;
import darkstar.core.save.Recording;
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
        try (VirtualDisplay display = new VirtualDisplay(home)) {
            WindowPlayer player;
            Path save;
            try (RunningGame game = new RunningGame(display, home, "play", "--seed", "5")) {
                player = new WindowPlayer(display, game, setup);
                save = player.save();
                player.beginTurn();
                display.press("Return", "Return");
                player.expect(Command.EndTurn.class);
                player.beginTurn();
                display.xdotool("keydown", "e", "keydown", "Right");
                for (int milliseconds : List.of(20, 300, 70, 5, 150)) {
                    game.suspend(milliseconds);
                    Thread.sleep(120);
                }
                display.xdotool("keyup", "Right", "keyup", "e");
                player.expect(Command.Fly.class);

                CommandResult second = GameProcess.run(display.attach(
                        GameProcess.of(Files.createDirectory(home.resolve("other")), "resume", save.toString())));
                assertThat(second.code()).isEqualTo(2);
                assertThat(second.err()).contains("another running game");
            }
            Files.writeString(save, "{\"do\":\"fl", StandardOpenOption.APPEND);

            try (RunningGame game = new RunningGame(display, home, "resume")) {
                player.continueIn(game);
                game.awaitLog("Resumed in turn 2, at tick " + player.mirror.turnTicks(), 1);
                assertThat(game.output()).contains("last line was cut short");
                display.press("Escape", "Return", "Return");
                player.expect(Command.EndTurn.class);
                game.awaitLog("Hand-over to turn 3", 1);
                display.press("r");
                game.awaitLog("Replay of turn 2", 1);
                game.awaitLog("Hand-over to turn 3", 2);
            }
            assertThat(player.rival().fuel()).isLessThan(100);
            assertThat(LoadedSave.read(save).notices()).isEmpty();
            assertThat(Verification.on(LoadedSave.read(save)))
                    .isEqualTo(new Verification(2, player.mirror.keyframe().hash(), null));
        }
    }

    @Test
    void watchingAndTakingOverLeaveTheOriginalAlone() throws Exception {
        Path original = Files.copy(
                TestEnvironment.ROOT.resolve("tests/recorded/quick.jsonl"), home.resolve("vieille partie é.jsonl"));
        try (VirtualDisplay display = new VirtualDisplay(home);
                RunningGame game = new RunningGame(display, home, "replay", original.toString(), "--turn", "2")) {
            game.awaitLog("Replay of turn 2", 1);
            display.press("space", "c", "c", "c", "c", "Up", "Next", "Next", "comma", "period", "comma", "t", "t");
            game.awaitLog("Resumed in turn 3", 1);
            Recording branch =
                    LoadedSave.read(Path.of(game.logged("Match: ").get(0))).recording();
            assertThat(branch.finished())
                    .isEqualTo(LoadedSave.read(original).recording().finished().subList(0, 2));
        }
        assertThat(original).hasSameBinaryContentAs(TestEnvironment.ROOT.resolve("tests/recorded/quick.jsonl"));
    }

    @Test
    void houseRulesAreSetSavedAndPlayedByKeyboardAlone() throws Exception {
        try (VirtualDisplay display = new VirtualDisplay(home);
                RunningGame game = new RunningGame(display, home)) {
            game.awaitLog("Main menu", 1);
            display.press("Escape");
            game.choose("New match");
            game.choose("Change the rules");
            game.focus("Tabs");
            display.press("Left");
            game.focus("Turn shots: 3 shots");
            display.press("Right");
            game.focus("Turn timer: 0 s");
            display.press("1");
            game.choose("Save as");
            display.xdotool("type", "Fri/day");
            display.press("Return", "Return");
            game.choose("Done");
            game.choose("Start");
            game.skipDraft();
            // Nobody ends the turn, so the one-second timer does.
            game.awaitLog("Hand-over to turn 2", 1);

            Rules played = LoadedSave.read(Path.of(game.logged("Match: ").get(0)))
                    .recording()
                    .header()
                    .setup()
                    .rules();
            assertThat(played.name()).isEqualTo("Fri/day");
            Rules.Turn standard = new RulesReader(content).standard().turn();
            assertThat(played.turn())
                    .isEqualTo(
                            new Rules.Turn(4, standard.openingShots(), standard.seconds(), 1, standard.secondScrap()));
            assertThat(new RulesReader(content)
                            .read(home.resolve("rules/Fri_day.toml").toString()))
                    .isEqualTo(played);
        }
    }

    @Test
    void theFirstLaunchOffersTheLessonsAndOneThatIsPassedIsRemembered() throws Exception {
        try (VirtualDisplay display = new VirtualDisplay(home);
                RunningGame game = new RunningGame(display, home)) {
            game.awaitLog("Main menu", 1);
            game.choose("Take the lessons");
            game.choose("Row 1");
            game.awaitLog("Lesson: fly", 1);
            display.press("n");
            game.choose("Row 4");
            game.awaitLog("Lesson: pulse", 1);
            display.press("Return", "Return");
            game.awaitLog("Step 1 of the lesson is done", 1);
            display.drag(-370, 0);
            display.press("f", "f");
            game.awaitLog("Step 2 of the lesson is done", 1);
            game.await(
                    "the progress",
                    () -> Files.readString(home.resolve("progress.json")).contains("pulse"));
        }
    }

    @Test
    void aStageIsFlownToItsResultAndKeepsItsBestScore() throws Exception {
        Files.writeString(home.resolve("short.lua"), "phase({name = 'Only', health = 20}, function() end)");
        try (VirtualDisplay display = new VirtualDisplay(home);
                RunningGame game = new RunningGame(display, home, "gauntlet", "short.lua")) {
            game.awaitLog("Stage setup", 1);
            game.choose("Start");
            game.awaitLog("Act 1 begins", 1);
            display.xdotool("keydown", "f", "keydown", "d");
            game.awaitLog("Result: Won, with 18,100 points", 1);
            assertThat(Verification.on(LoadedSave.read(
                                    Path.of(game.logged("Match: ").get(0))))
                            .mismatch())
                    .isNull();
            assertThat(home.resolve("progress.json")).content().contains("18100");
        }
    }

    @Test
    void aSavesFolderThatCannotBeWrittenGivesAWarningAndPlayGoesOn() throws Exception {
        Files.createFile(home.resolve("saves"));
        try (VirtualDisplay display = new VirtualDisplay(home);
                RunningGame game = new RunningGame(display, home, "play")) {
            game.awaitLog("Hand-over to turn 1", 1);
            display.press("Return", "Return", "Return");
            game.awaitLog("Hand-over to turn 2", 1);
            assertThat(game.output()).containsOnlyOnce("Play goes on, unsaved");
        }
    }
}
