package darkstar.core.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import darkstar.core.bot.Bot;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.match.Refusal;
import darkstar.core.match.Setup;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.LoadedSave;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveHeader;
import darkstar.core.save.Session;
import darkstar.core.save.Verification;
import darkstar.core.solo.SoloMode;
import darkstar.core.solo.StageLane;
import darkstar.core.solo.StageView;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Outcome;
import darkstar.core.state.Side;
import darkstar.core.state.StageProgress;
import darkstar.danmaku.math.Vec3;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StageTest {
    private static final Content CONTENT = Content.builtIn();
    private static final Rules RULES = new RulesReader(CONTENT).classic();

    private static Match begun(String script) throws BadInputException {
        Match match = new Match(SoloMode.setup(RULES, 1, new StageScript("mine.lua", script).compile(List.of())));
        match.play(new Command.Begin());
        return match;
    }

    private static Session gauntlet(int difficulty, Path file) throws BadInputException {
        Setup setup = SoloMode.setup(RULES, 1, StageScript.of(CONTENT).compile(List.of(difficulty)))
                .flying(Content.usualShips());
        return Session.start(
                Recording.opening(SaveHeader.now(setup, Player.unnamed(PlayerKind.HUMAN, PlayerKind.HUMAN))), file);
    }

    @Test
    void theGauntletCanBeWonOnHardAndItsSaveVerifies(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("run.jsonl");
        Keyframe end;
        try (Session session = gauntlet(2, file)) {
            Bot.playOut(Side.both(side -> Bot.forStages()), session.match(), session::submit);
            end = session.match().keyframe();
        }
        assertThat(end.outcome()).isEqualTo(new Outcome(Side.P1, true));
        assertThat(end.star().pulses()).isEqualTo(5);
        assertThat(end.run().drones()).isGreaterThan(15);
        assertThat(end.pilot(Side.P1).tally().grazes()).isPositive();
        assertThat(Verification.on(LoadedSave.read(file))).isEqualTo(new Verification(10, end.hash(), null));
    }

    @Test
    void aShipThatHoldsStillLosesEvenOnEasyAndARunResumesMidWave(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("run.jsonl");
        List<StageView.Drone> drones;
        try (Session session = gauntlet(0, file)) {
            session.submit(new Command.Begin());
            session.submit(new Command.Wait(10_000));
            IntStream.range(0, 200).forEach(tick -> session.match().step());
            drones = StageView.of(session.match()).drones();
        }
        try (Session session = Session.resume(file)) {
            assertThat(StageView.of(session.match()).drones()).isNotEmpty().isEqualTo(drones);
            Bot idler = match -> match.phase() == Phase.HAND_OVER ? new Command.Begin() : new Command.Wait(600);
            Bot.playOut(List.of(idler, idler), session.match(), session::submit);
            assertThat(session.match().keyframe().outcome()).isEqualTo(new Outcome(Side.P2, false));
        }
    }

    @Test
    void cuesWaitForTheirEvents() throws Exception {
        Match match = begun("""
                wave({name = "W"}, function()
                  counter{label = "Down", of = "drones", goal = 1}
                  drone{drops = "life"}
                  wait_until_clear()
                  banner("Clear")
                end)
                phase({name = "P", health = 100}, function() wait_for_health(0.5) say("Star", "Aïe 💥") end)""");
        StageView wave = StageView.of(match);
        match.play(new Command.Wait(120));
        assertThat(wave.banner()).isEmpty();
        match.play(new Command.Trigger(true));
        match.play(new Command.Wait(70));
        assertThat(wave.banner()).contains("Clear");
        assertThat(wave.count()).contains(new StageView.Count("Down", 1, 1));
        match.play(new Command.Wait(600));
        assertThat(match.keyframe().turn()).isEqualTo(2);
        assertThat(match.pilot(Side.P1).hull()).isEqualTo(4);
        assertThat(match.keyframe().run()).isEqualTo(new StageProgress(200 + 500 + 3000, 0, 1, 3000, 0));

        match.play(new Command.Begin());
        match.play(new Command.Trigger(true));
        StageView phase = StageView.of(match);
        while (phase.speech().isEmpty()) {
            match.play(new Command.Wait(1));
        }
        assertThat(phase.health()).isBetween(44, 50);
        assertThat(phase.speech().orElseThrow().text()).isEqualTo("Aïe 💥");
    }

    @Test
    void flightIsFreeAndKeepsToTheWindowAndADuelsCommandsAreRefused() throws Exception {
        Match match = begun("phase({name = 'P', health = 9}, function() end)");
        for (int leg = 0; leg < 11; leg++) {
            match.play(new Command.Fly(new Vec3(leg % 2 == 0 ? 0.7f : -0.7f, 0.7f, 0.1f), 240));
        }
        assertThat(match.pilot(Side.P1).position())
                .isEqualTo(new Vec3(StageLane.HALF_WIDTH, StageLane.HALF_HEIGHT, StageLane.SHIP));
        assertThat(match.check(new Command.EndTurn())).contains(Refusal.WRONG_GAME);
    }

    @Test
    void anOptionShapesTheStage() throws Exception {
        StageScript script = new StageScript("mine.lua", """
                local n, name = option{name = "Size", choices = {"S", "M", "L"}, default = 2}
                stage{name = "Mine", lives = n}
                wave({name = name}, function() end)""");
        assertThat(script.compile(List.of()).title()).isEqualTo("Mine (M)");
        assertThat(script.compile(List.of(2)).lives()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "local a = 1                                               | the stage is empty",
                "drone{}                                                   | belongs inside a wave",
                "wave({name = 'W'}, function() drone{helth = 3} end)       | each key of drone must be one of",
                "wave({name = 'W'}, function() drone{fires = 3} end)       | fires must come from volley()",
                "wave({name = 'W'}, function() wait_for_health(0.5) end)   | belongs in a phase",
                "wave({name = 'W'}, function() while true do wait(1) end end) | at most 2000 steps",
                "phase({name = 'P'}, function() end)                       | health must be a number from 1",
                "volley(function() spawn{sped = 1} end)                    | unknown key",
                "volley(function() end) ring{}                             | ring is not defined",
                "wave({name = 'W'}, function() move{} end) | move belongs inside a boss",
                "wave({name = 'W'}, function() boss({name = 'B', model = 'm'}, function() end) end) | has no phase",
                "wave({name = 'W'}, function() forever(function() boss({}) end) end) | directly inside a wave",
                "wave({name = 'W'}, function() on('boss_down', 'X', function() end) end) | has no boss of that name",
                "on('bomb', function() on('bomb', function() end) end) | on cannot be inside on",
                "wave({name = 'W'}, function() boss({name = 'B', model = 'm'}, function() on('boss_down', 'B', type) end) end) | its own death",
                "on('death', function() end) | the event must be one of",
                "stage{own_guns = 1} | must be true or false",
                "io.open('x')                                              | io is not defined",
                "while true do end                                         | runs too long"
            })
    void aFaultIsNamedWithItsLine(String line, String cause) {
        assertThatThrownBy(() -> begun("-- a stage\n" + line))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("mine.lua:2: ")
                .hasMessageContaining(cause);
    }

    @Test
    void aSaveWhoseStageIsDamagedIsRefused(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("run.jsonl");
        gauntlet(1, file).close();
        Files.writeString(file, Files.readString(file).replaceFirst("\"volley\":0", "\"volley\":77"));
        assertThatThrownBy(() -> LoadedSave.read(file)).hasMessageContaining("stage is missing or out of range");
    }
}
