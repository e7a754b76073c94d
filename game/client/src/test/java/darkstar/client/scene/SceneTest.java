package darkstar.client.scene;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.client.scene.camera.CameraDirector;
import darkstar.client.scene.display.ComfortSettings;
import darkstar.client.scene.materials.GraphicsQuality;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.Content;
import darkstar.core.content.MatchContent;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Command;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Pilot;
import darkstar.core.state.Star;
import darkstar.core.state.Upgrade;
import darkstar.render3d.scene.Picture;
import darkstar.render3d.scene.Target;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** What each of the scene's effects does to the picture. */
@ExtendWith(WithOpenGl.class)
class SceneTest {
    private static final int WIDTH = 320;
    private static final int HEIGHT = 180;
    private static final float FRAME = 1f / 30;

    private final Content content = Content.builtIn();
    private final Rules rules = new RulesReader(content).classic();
    private Scene scene;
    private Target target;
    private CameraDirector director;
    private Match match;

    @BeforeEach
    void open() {
        scene = new Scene(content, GraphicsQuality.LOW);
        target = new Target(WIDTH, HEIGHT, 1);
        show(7, frame -> frame);
    }

    @AfterEach
    void close() {
        if (scene != null) {
            scene.close();
            target.close();
        }
    }

    @Test
    void theStarIsNearlyBlackWithVioletFissuresThatBoilAndACoronaRoundIt() {
        Picture first = starInCloseUp();
        assertThat(count(first, 40, rgb -> blue(rgb) < 40)).isGreaterThan(2500);
        assertThat(count(first, 40, SceneTest::isViolet)).isGreaterThan(100);
        assertThat(count(first, 90, SceneTest::isViolet) - count(first, 40, SceneTest::isViolet))
                .isGreaterThan(1000);
        scene.advance(2, 1, 1, null);
        assertThat(changed(first, starInCloseUp(), 40)).isGreaterThan(300);
    }

    @Test
    void theStarGrowsRedderWithEachPhase() {
        List<Long> redness = new ArrayList<>();
        for (int pulses = 0; pulses < 9; pulses += 2) {
            show(7, aged(pulses, 0));
            redness.add(pixels(starInCloseUp(), 90)
                    .mapToLong(rgb -> red(rgb) - blue(rgb))
                    .sum());
        }
        assertThat(redness).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void eachSeedHasASkyOfItsOwn() {
        Function<Integer, Picture> sky = seed -> {
            show(seed, frame -> frame);
            director.overview(scene.displayed(), 30, 0, 0);
            return shoot();
        };
        Picture first = sky.apply(1);
        assertThat(changed(first, sky.apply(2), WIDTH)).isGreaterThan(3000);
        assertThat(changed(first, sky.apply(1), WIDTH)).isZero();
    }

    @Test
    void aShipShowsItsDamageEachOfItsUpgradesAndItsThrust() {
        Picture fresh = portrait(pilot -> pilot);
        assertThat(changed(fresh, portrait(pilot -> pilot), 60)).isZero();
        assertThat(changed(fresh, portrait(pilot -> pilot.with(5, 100)), 60)).isGreaterThan(30);
        for (Upgrade upgrade : EnumSet.complementOf(EnumSet.of(Upgrade.REPAIR))) {
            assertThat(changed(fresh, portrait(pilot -> pilot.with(upgrade)), 60))
                    .as("%s", upgrade)
                    .isPositive();
        }
        IntPredicate flame = rgb -> green(rgb) > 150 && Math.max(red(rgb), blue(rgb)) > 200;
        long idle = count(portrait(pilot -> pilot), 90, flame);
        match.submit(new Command.Begin());
        match.submit(new Command.Fly(match.pilot(match.active()).aim().direction(), 5));
        match.step();
        scene.advance(0.3f, 1, 0.5f, null);
        director.portrait(scene.displayed(), match.active(), 0);
        assertThat(count(shoot(), 90, flame)).isGreaterThan(idle + 30);
    }

    @Test
    void aHitBurnsFreezesTimeAndShowsItsDamageAndAKillSlowsIt() {
        assertThat(count(portrait(pilot -> pilot), 30, rgb -> red(rgb) > 250)).isLessThan(150);
        hit();
        assertThat(scene.timeScale()).isZero();
        List<String> captions = new ArrayList<>();
        scene.forEachCaption((place, caption) -> captions.add(caption.text()));
        assertThat(captions).containsExactly("−6");
        assertThat(count(pass(0.3f), 30, rgb -> red(rgb) > 250)).isGreaterThan(400);
        assertThat(scene.timeScale()).isEqualTo(1);

        portrait(pilot -> pilot.with(0, 0));
        hit();
        pass(0.5f);
        assertThat(scene.timeScale()).isBetween(0.1f, 0.3f);
    }

    @Test
    void shakeAndFlashesCanEachBeSwitchedOff() {
        long dim = count(struck(new ComfortSettings(true, false, true)), 30, rgb -> red(rgb) > 250);
        assertThat(shake()).isGreaterThan(1e-3f);
        assertThat(count(struck(new ComfortSettings(false, true, true)), 30, rgb -> red(rgb) > 250))
                .isGreaterThan(2 * dim);
        assertThat(shake()).isLessThan(1e-4f);
    }

    private Picture struck(ComfortSettings comfort) {
        scene.setComfort(comfort);
        portrait(pilot -> pilot);
        hit();
        return pass(0.2f);
    }

    /** How far off the middle of the picture the shot's subject is. */
    private float shake() {
        Vector3f at = scene.camera().project(director.viewpoint().focus, new Vector3f());
        return at.distance(0.5f, 0.5f, at.z);
    }

    @Test
    void aPulseDrawsTheStarInFlashesAndSendsOutAWave() {
        long calm = count(endTheTurnAt(0), WIDTH, SceneTest::isViolet);
        float radius = scene.displayed().starRadius();
        pass(1.05f);
        assertThat(scene.displayed().starRadius()).isLessThan(0.8f * radius);
        assertThat(count(pass(0.1f), 12, rgb -> green(rgb) > 200)).isGreaterThan(300);
        assertThat(count(pass(0.6f), WIDTH, SceneTest::isViolet)).isGreaterThan(calm + 500);
    }

    @Test
    void theImplosionOutshinesAPulseAndLeavesABlackHoleInAFieryDisc() {
        endTheTurnAt(7);
        long pulse = count(pass(1.8f), WIDTH, rgb -> red(rgb) > 150);
        endTheTurnAt(8);
        assertThat(count(pass(3.7f), WIDTH, rgb -> red(rgb) > 150)).isGreaterThan(2 * pulse);
        Picture remnant = pass(3.2f);
        assertThat(red(remnant.pixel(WIDTH / 2, HEIGHT / 2 - 16))).isLessThan(40);
        assertThat(count(remnant, WIDTH, rgb -> red(rgb) > 170 && red(rgb) > blue(rgb) + 70))
                .isGreaterThan(1000);
    }

    @Test
    void theRemnantIsThereForAPictureThatDidNotSeeTheImplosion() {
        endTheTurnAt(8);
        Keyframe end = match.keyframe();
        CameraDirector watching = director;
        show(7, frame -> end);
        director = watching;
        assertThat(count(pass(0.1f), WIDTH, rgb -> red(rgb) > 170 && red(rgb) > blue(rgb) + 70))
                .isGreaterThan(1000);
    }

    private void show(long seed, UnaryOperator<Keyframe> change) {
        Setup setup = DuelMode.seeded(rules, seed, MatchContent.NONE);
        match = new Match(setup, change.apply(setup.opening()));
        scene.show(match, Player.unnamed(PlayerKind.HUMAN, PlayerKind.HUMAN));
        match.listen(scene::hear);
        director = new CameraDirector();
    }

    private static UnaryOperator<Keyframe> aged(int pulses, int quietTurns) {
        return frame -> new Keyframe(
                frame.simulation(),
                frame.turn(),
                frame.active(),
                frame.ticks(),
                new Star(frame.star().radius(), frame.star().arenaRadius(), pulses, quietTurns),
                frame.pilots(),
                List.of(),
                frame.scrap(),
                frame.nextSerial(),
                frame.recap(),
                null,
                null);
    }

    private Picture endTheTurnAt(int pulses) {
        show(7, aged(pulses, 2));
        director.overview(scene.displayed(), 1.55f, 0, 0);
        match.play(new Command.Begin());
        match.play(new Command.EndTurn());
        return shoot();
    }

    private void hit() {
        scene.hear(new Event.Damaged(
                match.active(), 6, Event.Harm.SHELL, match.pilot(match.active()).position()));
    }

    private Picture starInCloseUp() {
        director.overview(scene.displayed(), 0.7f, 0, 0);
        return shoot();
    }

    private Picture portrait(UnaryOperator<Pilot> change) {
        show(7, frame -> frame.changing(frame.active(), change));
        director.portrait(scene.displayed(), match.active(), 0);
        return shoot();
    }

    private Picture pass(float seconds) {
        for (int frame = 0; frame < Math.round(seconds / FRAME); frame++) {
            scene.advance(FRAME, 1, 1, null);
        }
        return shoot();
    }

    private Picture shoot() {
        target.capture(() -> scene.draw(director, null, WIDTH, HEIGHT));
        return target.read();
    }

    /** Those no further than {@code reach} from the middle, across or down. */
    private static IntStream pixels(Picture picture, int reach) {
        return IntStream.range(0, WIDTH * HEIGHT)
                .filter(i -> Math.abs(i % WIDTH - WIDTH / 2) < reach && Math.abs(i / WIDTH - HEIGHT / 2) < reach)
                .map(i -> picture.pixel(i % WIDTH, i / WIDTH));
    }

    private static long count(Picture picture, int reach, IntPredicate wanted) {
        return pixels(picture, reach).filter(wanted).count();
    }

    private static long changed(Picture before, Picture after, int reach) {
        int[] old = pixels(before, reach).toArray();
        int[] now = pixels(after, reach).toArray();
        return IntStream.range(0, old.length)
                .filter(i -> Math.abs(red(old[i]) - red(now[i])) + Math.abs(blue(old[i]) - blue(now[i])) > 16)
                .count();
    }

    private static boolean isViolet(int rgb) {
        return blue(rgb) > 150 && blue(rgb) > red(rgb) + 40 && red(rgb) > green(rgb) + 25;
    }

    private static int red(int rgb) {
        return rgb >> 16;
    }

    private static int green(int rgb) {
        return rgb >> 8 & 0xFF;
    }

    private static int blue(int rgb) {
        return rgb & 0xFF;
    }
}
