package darkstar.core.match;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.content.Barrage;
import darkstar.core.duel.DuelMode;
import darkstar.core.state.Side;
import darkstar.danmaku.lua.LuaPattern;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A flare and then a barrage open in one turn, and each is reported only if it is itself cut short. */
class CurtailmentTest {
    private static final String MODEST = "for i = 1, 5 do spawn{life = 0.1} wait(0.1) end";
    private static final String TOO_MANY_BULLETS = "ring{count = 150, life = 0.1}";
    private static final String TOO_MUCH_WORK = "loop(rank * 1e9, function() rand() end)";
    private static final String TOO_MUCH_MEMORY = """
            loop(now(60), function()
              loop(now(250), function() task(function()
                wait(2)
                loop(now(0), function() for i = 1, 500 do now(rank) end end)
              end) end)
              wait(1 / 60)
            end)""";

    private static List<String> curtailed(String flare, String barrage, boolean perPatternLimits) throws Exception {
        Setup setup = new Setup(
                DuelMode.DUEL,
                TestDuel.rules("rocks.count=0", "star.pulse_every=1", "barrage.bullet_limit=100"),
                1,
                Side.P1,
                List.of(new Barrage("barrage", "B", "", 1, LuaPattern.compile(barrage))),
                List.of(new Barrage("flare", "F", "", 1, LuaPattern.compile(flare))));
        TestDuel duel = new TestDuel(setup.withPerPatternLimits(perPatternLimits)).play(new Command.Begin());
        duel.play(new Command.Fire(duel.aimAt(duel.rival().position()), "barrage"))
                .nextTurn()
                .play(new Command.EndTurn());
        assertThat(duel.seen(Event.BarrageOpened.class)).hasSize(2);
        return duel.seen(Event.Curtailed.class).stream()
                .map(cut -> cut.opened().barrage().id())
                .toList();
    }

    @Test
    void bothAreReportedIfBothAreCutShort() throws Exception {
        assertThat(curtailed(TOO_MANY_BULLETS, TOO_MUCH_WORK, true)).containsExactly("flare", "barrage");
        assertThat(curtailed(TOO_MUCH_WORK, TOO_MANY_BULLETS, true)).containsExactly("flare", "barrage");
    }

    @Test
    void aBarrageIsNotBlamedForShotsDroppedBeforeIt() throws Exception {
        assertThat(curtailed(TOO_MANY_BULLETS, MODEST, true)).containsExactly("flare");
    }

    @Test
    void aFlareThatRunsOutOfMemoryStopsTheBarrageOnlyUnderFieldWideLimits() throws Exception {
        assertThat(curtailed(TOO_MUCH_MEMORY, MODEST, true)).containsExactly("flare");
        assertThat(curtailed(TOO_MUCH_MEMORY, MODEST, false)).containsExactly("flare", "barrage");
    }
}
