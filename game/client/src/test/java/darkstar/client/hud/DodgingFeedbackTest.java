package darkstar.client.hud;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.client.input.Input;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.ImpactFeedback;
import darkstar.client.scene.display.ObstacleAhead;
import darkstar.client.scene.shots.AimGuideCalculator;
import darkstar.client.scene.shots.AimGuideData;
import darkstar.core.content.Content;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.state.ArmedCarrier;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Rock;
import darkstar.core.state.Side;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.glfw.GLFW;

/** What a pilot under fire is warned of, and when a hint stops. */
class DodgingFeedbackTest {
    private static final Content CONTENT = Content.builtIn();
    private static final Vec3 AXIS = new Vec3(0, 0, 1);

    private final HintLine hints = new HintLine();
    private final Input input = new Input(key -> Optional.empty());
    private Match match;
    private DisplayedMatch displayed;

    /** Darts open on Ada. The arena's one rock is at an offset from her, and holds still. */
    private void begin(Vec3 rockOffset) {
        Setup setup = new Setup(
                        DuelMode.DUEL,
                        ArenaMatches.classic()
                                .set("ship.scrap", 100)
                                .set("barrage.damage", 0)
                                .toRules("Test", ""),
                        1,
                        Side.P1,
                        CONTENT.arsenal().barrages(),
                        List.of())
                .startingFrom(plain -> new Keyframe(
                                plain.simulation(),
                                plain.turn(),
                                Side.P1,
                                0,
                                plain.star(),
                                plain.pilots(),
                                List.of(new Rock(
                                        plain.rocks().get(0).serial(),
                                        plain.pilot(Side.P1).position().plus(rockOffset),
                                        4,
                                        false,
                                        Vec3.ZERO)),
                                List.of(),
                                plain.nextSerial(),
                                plain.recap(),
                                null,
                                null)
                        .changing(Side.P1, ada -> ada.under(new ArmedCarrier("darts", AXIS))));
        match = new Match(setup);
        displayed = new DisplayedMatch(match, ArenaMatches.PLAYERS, new ImpactFeedback());
        match.listen(displayed::hear);
        match.listen(hints::onEvent);
        play(new Command.Begin());
    }

    private String play(Command command) {
        assertThat(match.play(command)).isEmpty();
        displayed.advance(0, 1);
        return hints.advice(input, displayed, guides());
    }

    private AimGuideData guides() {
        return new AimGuideCalculator(match).guides(match.pilot(match.active()).aim(), false);
    }

    private void setKey(int key, boolean down) {
        input.key(key, down, false);
        input.beginFrame(1, 0);
    }

    @ParameterizedTest
    @CsvSource({"1, 0, to your right", "-1, 0, to your left", "0, 1, above you", "0, -1, below you"})
    void aRockOnASidestepIsMarkedAtOnceAndNamedBeforeItHurts(int right, int up, String where) {
        Vec3 way = AXIS.right().times(right).plus(Vec3.UP, up);
        begin(way.times(22).plus(AXIS, 3));
        assertThat(displayed.obstacles()).extracting(ObstacleAhead::kind).containsExactly(ObstacleAhead.Kind.ROCK);
        assertThat(HintLine.warning(displayed, guides())).isEmpty();

        play(new Command.Fly(way, 25));
        assertThat(HintLine.warning(displayed, guides())).contains("rock is " + where, "20 hull");

        int ticksLeft = Body.ticks(
                displayed.obstacles().get(0).distance() / match.loadout(Side.P1).speed());
        play(new Command.Fly(way, ticksLeft - 1));
        assertThat(match.pilot(Side.P1).hull()).isEqualTo(100);
        play(new Command.Fly(way, 3));
        assertThat(match.pilot(Side.P1).hull()).isEqualTo(80);
        assertThat(displayed.obstacles()).isEmpty();
    }

    @Test
    void aRockBehindIsMarkedOnlyOnceTheShipFliesAtIt() {
        begin(AXIS.times(-20));
        assertThat(displayed.obstacles()).isEmpty();
        play(new Command.Fly(AXIS.times(-1), 10));
        assertThat(HintLine.warning(displayed, guides())).contains("rock is behind you");
    }

    @Test
    void theHintsUnderFireStopOnceFollowed() {
        begin(AXIS.times(-30));
        assertThat(play(new Command.Wait(20))).startsWith("Dodge");
        assertThat(play(new Command.Fly(Vec3.UP, 20))).contains("Hold Space");

        setKey(GLFW.GLFW_KEY_SPACE, true);
        assertThat(play(new Command.Wait(1))).isEmpty();
        setKey(GLFW.GLFW_KEY_SPACE, false);
        while (guides().threats().isEmpty()) {
            assertThat(play(new Command.Wait(5))).isEmpty();
        }
        assertThat(play(new Command.Wait(20))).isEmpty();
    }

    @Test
    void openingTheShopStopsItsHintForThatPilotAlone() {
        begin(AXIS.times(-30));
        assertThat(play(new Command.Wait(480))).contains("opens the shop");
        setKey(GLFW.GLFW_KEY_B, true);
        play(new Command.Wait(1));
        setKey(GLFW.GLFW_KEY_B, false);
        assertThat(play(new Command.Wait(1))).doesNotContain("shop");

        play(new Command.EndTurn());
        assertThat(play(new Command.Begin())).contains("opens the shop");
    }
}
