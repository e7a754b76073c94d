package darkstar.core.stage;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.bot.Bot;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.ShipType;
import darkstar.core.match.Command;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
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
import darkstar.danmaku.math.Vec3;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BossTest {
    private static final Content CONTENT = Content.builtIn();
    private static final Rules RULES = new RulesReader(CONTENT).classic();

    /** Defines {@code ox(name, x, steps)}, a boss with two phases that runs {@code steps} for its whole life. */
    private static final String PRELUDE = """
            local dart = volley(function() aimed{speed = 30} end)
            local stray = volley(function() spawn{angle = 80, speed = 1} end)
            local function ox(name, x, steps)
              boss({name = name, model = "warden", size = 4, x = x}, function()
                if steps then steps() end
                phase({name = "One", health = 30}, function() end)
                phase({name = "Two", health = 50}, function() end)
              end)
            end
            """;

    private final List<Event> events = new ArrayList<>();

    private static Stage stage(String script) throws BadInputException {
        return new StageScript("mine.lua", PRELUDE + script).compile(List.of());
    }

    private Match begun(Stage stage, String ship) {
        Match match = new Match(SoloMode.setup(RULES, 1, stage)
                .flying(List.of(CONTENT.ship(ship).orElseThrow().type(), ShipType.USUAL.get(1))));
        match.listen(events::add);
        match.play(new Command.Begin());
        return match;
    }

    private Match begun(String script) throws BadInputException {
        return begun(stage(script), "kestrel");
    }

    private List<String> sounds() {
        return events.stream()
                .filter(Event.StageSound.class::isInstance)
                .map(event -> ((Event.StageSound) event).name())
                .toList();
    }

    @Test
    void fourFightAtOnceEachWithItsOwnHealthAndAFifthWaitsForRoom() throws Exception {
        Match match = begun("wave({name = 'W'}, function() for i = 0, 4 do ox('B' .. i, 12 * i) end end)");
        StageView view = StageView.of(match);
        match.play(new Command.Trigger(true));
        match.play(new Command.Wait(200));

        assertThat(view.bosses()).extracting(StageView.Boss::number).containsExactly(1, 2, 3, 4);
        assertThat(view.bosses().get(0).health()).isLessThan(1);
        assertThat(view.bosses().get(1).health()).isEqualTo(1);

        match.play(new Command.Wait(500));

        assertThat(view.bosses()).extracting(StageView.Boss::number).containsExactly(2, 3, 4, 5);
        assertThat(events)
                .filteredOn(Event.BossBroken.class::isInstance)
                .extracting(event -> ((Event.BossBroken) event).fatal())
                .containsExactly(false, true);
    }

    @Test
    void aBossGoesWhereItsScriptSaysAndNeverJumps() throws Exception {
        Match match = begun("""
                wave({name = "W"}, function()
                  ox("B", 0, function()
                    wait(3)
                    move{x = 10, y = -4, nearer = 8, over = 1}
                    wait(1)
                    orbit{x = 9, y = 5, every = 2}
                    forever(function() move{from_pilot = true, over = 0.7} move{x = -10, over = 1} end)
                  end)
                end)""");
        StageView view = StageView.of(match);
        match.play(new Command.Wait(270));
        assertThat(view.bosses().get(0).position()).isEqualTo(new Vec3(10, -4, StageLane.DRONES + 8));

        float farthest = 0;
        for (int tick = 0; tick < 600; tick++) {
            match.play(new Command.Wait(1));
            assertThat(view.bosses().get(0).move().length()).isLessThan(1);
            farthest = Math.max(farthest, view.bosses().get(0).position().y());
        }
        assertThat(farthest).isGreaterThan(4.5f);
    }

    @Test
    void reactionsAnswerTheirEventsAndAWaveWaitsForThem() throws Exception {
        Match match = begun("""
                stage{bombs = 3}
                once("bomb", function() sound("first bomb") end)
                wave({name = "W"}, function()
                  on("bomb", function() sound("bomb") end)
                  on("life_lost", function() sound("life") end)
                  on("boss_down", "Far", function() sound("far") end)
                  on("boss_down", "Near", function() music("calm") wait(2) sound("near") end)
                  attack{fires = dart}
                  ox("Near", 0)
                  ox("Far", 40)
                end)""");
        match.play(new Command.Trigger(true));
        match.play(new Command.Wait(900));
        assertThat(sounds()).containsExactly("life", "near");
        assertThat(StageView.of(match).music()).contains("calm");

        for (int bomb = 0; bomb < 3; bomb++) {
            match.play(new Command.Bomb());
            match.play(new Command.Wait(90));
        }

        assertThat(sounds()).containsExactly("life", "near", "first bomb", "bomb", "bomb", "bomb", "far");
        assertThat(match.keyframe().outcome()).isEqualTo(new Outcome(Side.P1, true));
    }

    @Test
    void ceaseStopsLoopsButNotReactionsAndALoopThatNeverWaitsStillTakesTime() throws Exception {
        Match match = begun("""
                stage{bombs = 1}
                phase({name = "P", health = 999}, function()
                  on("bomb", function() sound("bomb") end)
                  forever(function() sound("round") end)
                  wait(0.5)
                  cease()
                end)""");
        match.play(new Command.Wait(120));
        match.play(new Command.Bomb());
        match.play(new Command.Wait(5));

        assertThat(sounds()).containsExactly("round", "round", "round", "bomb");
    }

    @Test
    void aBombClearsHurtsAndShieldsAndALostLifeBringsMore() throws Exception {
        Match match = begun("""
                stage{bombs = 2}
                phase({name = "P", health = 100}, function()
                  attack{fires = stray}
                  drone{x = 20}
                  wait(6)
                  attack{fires = dart}
                end)""");
        StageView view = StageView.of(match);
        match.play(new Command.Wait(100));
        assertThat(view.swarm().count()).isEqualTo(1);

        match.play(new Command.Bomb());
        assertThat(match.check(new Command.Bomb())).contains(Refusal.BOMB_NOT_CHARGED);
        match.play(new Command.Wait(60));

        assertThat(view.swarm().count()).isZero();
        assertThat(view.drones()).isEmpty();
        assertThat(view.health()).isEqualTo(60);
        assertThat(view.isInGrace()).isTrue();

        match.play(new Command.Bomb());
        match.play(new Command.Wait(100));
        assertThat(match.check(new Command.Bomb())).contains(Refusal.NO_BOMBS);
        match.play(new Command.Wait(300));
        assertThat(view.run().bombs()).isEqualTo(2);
    }

    @Test
    void shipsDifferOnlyInAStageThatAsksForTheirOwnGuns() throws Exception {
        String script =
                "wave({name = 'W'}, function() boss({name = 'B', model = 'warden', size = 3, x = %d}, function() phase({name = 'P', health = 1000}, function() end) end) end)";
        List<Integer> plain = damageByShip(stage(script.formatted(0)));
        List<Integer> ahead = damageByShip(stage("stage{own_guns = true}" + script.formatted(0)));
        List<Integer> aside = damageByShip(stage("stage{own_guns = true}" + script.formatted(10)));

        assertThat(plain).containsOnly(150);
        assertThat(ahead).doesNotHaveDuplicates().allMatch(damage -> damage > 120 && damage < 190);
        assertThat(aside.stream().map(damage -> damage > 0))
                .as("only seekers reach it")
                .containsExactly(false, false, true, false);
    }

    /** In ten seconds of steady fire. */
    private List<Integer> damageByShip(Stage stage) {
        return Stream.of("kestrel", "mantis", "tortoise", "heron")
                .map(ship -> {
                    Match match = begun(stage, ship);
                    match.play(new Command.Trigger(true));
                    match.play(new Command.Wait(729));
                    return Math.round(
                            1000 * (1 - StageView.of(match).bosses().get(0).health()));
                })
                .toList();
    }

    @Test
    void everyPartOfTheGauntletCanBePractisedAlone() throws Exception {
        Stage gauntlet = StageScript.of(CONTENT).compile(List.of());
        assertThat(gauntlet.parts().stream().map(gauntlet::nameOf)).hasSize(13).contains("The Warden: Charge", "Gates");
        for (Stage.Part part : gauntlet.parts()) {
            Match match = begun(gauntlet.practising(part), "heron");
            match.play(new Command.Wait(10));

            assertThat(StageView.of(match).part()).isEqualTo(part);
            assertThat(StageView.of(match).bosses()).allMatch(boss -> boss.phase() == part.bossPhase());
        }
    }

    @Test
    void aPracticeEndsWithItsActAndItsSaveVerifies(@TempDir Path folder) throws Exception {
        Stage stage = stage("""
                wave({name = "A"}, function() drop{kind = "power"} end)
                wave({name = "B"}, function() ox("Ox", 0, function() orbit{x = 5} attack{fires = dart, every = 1} end) end)
                phase({name = "C", health = 10}, function() end)""");
        Setup setup = SoloMode.practice(SoloMode.setup(RULES, 1, stage), new Stage.Part(1, 0, 1));
        Path file = folder.resolve("run.jsonl");
        Keyframe end;
        try (Session session = Session.start(
                Recording.opening(SaveHeader.now(setup, Player.unnamed(PlayerKind.HUMAN, PlayerKind.HUMAN))), file)) {
            Bot.playOut(Side.both(side -> Bot.forStages()), session.match(), session::submit);
            end = session.match().keyframe();
        }

        assertThat(end.outcome()).isEqualTo(new Outcome(Side.P1, false));
        assertThat(end.run().power()).isEqualTo(1);
        assertThat(Verification.on(LoadedSave.read(file))).isEqualTo(new Verification(1, end.hash(), null));
    }

    @Test
    void aVolleyEndsWithItsBossAndEachDeathOfOneBombIsAnswered() throws Exception {
        Match match = begun("""
      stage{bombs = 1}
      local hose = volley(function() for i = 1, 20 do spawn{angle = 80} wait(0.2) end end)
      phase({name = "P", health = 999}, function()
        on("boss_down", function() sound("boss") end)
        for i = 1, 2 do
          boss({name = "B" .. i, model = "warden", x = 20}, function()
            attack{fires = hose}
            phase({name = "Only", health = 5}, function() end)
          end)
        end
      end)""");
        match.play(new Command.Wait(160));
        assertThat(match.field().swarm().count())
                .as("an attack waits for the boss to arrive")
                .isPositive();

        match.play(new Command.Bomb());
        match.play(new Command.Wait(60));

        assertThat(match.field().swarm().count()).isZero();
        assertThat(sounds()).containsExactly("boss", "boss");
    }

    @Test
    void aPhasesOrbitEndsWithItAndABossCanCeaseItsPhase() throws Exception {
        Match match = begun("""
      stage{bombs = 2}
      wave({name = "W"}, function()
        boss({name = "B", model = "warden", x = 30}, function()
          phase({name = "One", health = 5}, function() orbit{x = 9} end)
          phase({name = "Two", health = 999}, function() attack{fires = stray, every = 0.5} end)
          on("bomb", function() cease() end)
        end)
      end)""");
        for (int bomb = 0; bomb < 2; bomb++) {
            match.play(new Command.Wait(250));
            match.play(new Command.Bomb());
        }
        match.play(new Command.Wait(200));

        assertThat(StageView.of(match).bosses().get(0).position().x()).isBetween(29.99f, 30.01f);
        assertThat(match.field().swarm().count()).isZero();
    }

    @Test
    void bossesThatComeInTurnArePractisedApart() throws Exception {
        Stage stage = stage("wave({name = 'W'}, function() ox('Mid', 0) wait_until_clear() ox('Last', 0) end)");
        assertThat(stage.parts()).hasSize(4);

        Match match = begun(stage.practising(stage.parts().get(3)), "kestrel");
        match.play(new Command.Wait(5));

        assertThat(StageView.of(match).bosses())
                .extracting(boss -> boss.plan().name() + boss.phase())
                .containsExactly("Last1");
    }
}
