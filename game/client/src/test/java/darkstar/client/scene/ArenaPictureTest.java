package darkstar.client.scene;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.client.scene.camera.CameraDirector;
import darkstar.client.scene.display.VectorConversions;
import darkstar.client.scene.materials.GraphicsQuality;
import darkstar.client.scene.shots.AimGuideCalculator;
import darkstar.client.scene.shots.AimGuideData;
import darkstar.core.content.BadInputException;
import darkstar.core.content.BodyKind;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.state.ArenaLayout;
import darkstar.core.state.CelestialBody;
import darkstar.core.state.Keyframe;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.scene.Picture;
import darkstar.render3d.scene.Target;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** What an arena adds to the picture. */
@ExtendWith(WithOpenGl.class)
class ArenaPictureTest {
    private static final int SIZE = 240;

    /** High above the arena, where nothing else is in the way. */
    private static final Vec3 PLACE = new Vec3(0, 120, 120);

    private final CameraDirector director = new CameraDirector();
    private Scene scene;
    private Target target;

    @BeforeEach
    void open() {
        scene = new Scene(ArenaMatches.CONTENT, GraphicsQuality.LOW);
        target = new Target(SIZE, SIZE, 1);
    }

    @AfterEach
    void close() {
        if (scene != null) {
            scene.close();
            target.close();
        }
    }

    @Test
    void noTwoKindsOfBodyLookAlikeThoughTheyHaveOneSizeAndColour() throws BadInputException {
        Setup setup = ArenaMatches.setup("gale", 1);
        Keyframe opening = setup.opening();
        List<Picture> pictures = new ArrayList<>();
        for (BodyKind kind : EnumSet.complementOf(EnumSet.of(BodyKind.MOON))) {
            show(setup, opening, Vec3.ZERO, new CelestialBody(9, kind, 0, PLACE, 10, 0, 9));
            Picture picture = shoot(PLACE.plus(new Vec3(50, 0, 0)), PLACE, null);
            assertThat(pictures).as("%s", kind).allMatch(other -> changed(picture, other) > 4000);
            pictures.add(picture);
        }
    }

    @Test
    void aPlanetIsLitOnTheSideOfTheStarAndByACompanion() throws BadInputException {
        Setup setup = ArenaMatches.setup("twins", 1);
        Keyframe opening = setup.opening();
        CelestialBody planet = new CelestialBody(9, BodyKind.PLANET, 1, PLACE, 10, 0, 0);
        Vec3 eye = PLACE.plus(new Vec3(50, 0, 0));
        Vec3 day = PLACE.times(0.96f).plus(new Vec3(7, 0, 0));
        Vec3 night = PLACE.times(1.04f).plus(new Vec3(7, 0, 0));
        show(setup, opening, Vec3.ZERO, planet);
        Picture alone = shoot(eye, PLACE, null);
        assertThat(brightness(alone, day)).isGreaterThan(2 * brightness(alone, night));

        show(setup, opening, Vec3.ZERO, planet, new CelestialBody(10, BodyKind.COMPANION, 0, PLACE.times(2), 10, 0, 0));
        assertThat(brightness(shoot(eye, PLACE, null), night)).isGreaterThan(2 * brightness(alone, night));
    }

    @Test
    void windCarriesDustAndTheArenaColoursTheSky() throws BadInputException {
        Vec3 eye = new Vec3(0, 0, 100);
        Vec3 outwards = new Vec3(0, 0, 200);
        Setup gale = ArenaMatches.setup("gale", 1);
        Keyframe opening = gale.opening();
        show(gale, opening, Vec3.ZERO);
        Picture calm = shoot(eye, outwards, null);
        show(gale, opening, new Vec3(9, 0, 0));
        assertThat(changed(calm, shoot(eye, outwards, null))).isGreaterThan(60);

        show(ArenaMatches.setup("three-worlds", 1), opening, Vec3.ZERO);
        assertThat(redOverBlue(calm)).isPositive();
        assertThat(redOverBlue(shoot(eye, outwards, null))).isNegative();
    }

    @Test
    void theArcShowsThroughABodyThatIsInFrontOfIt() throws BadInputException {
        Setup setup = ArenaMatches.setup("gale", 1);
        Match match =
                show(setup, setup.opening(), Vec3.ZERO, new CelestialBody(9, BodyKind.PLANET, 0, PLACE, 25, 0, 0));
        AimGuideData guides =
                new AimGuideCalculator(match).guides(match.pilot(match.active()).aim(), false);
        Vec3 onArc = guides.preview().points().get(20);
        Vec3 eye = PLACE.plus(PLACE.minus(onArc).unitOr(Vec3.UP), 55);
        // From here the planet fills the middle of the picture, and nothing else of the guides is drawn on top there.
        Picture bare = shoot(eye, onArc, null);
        assertThat(changed(bare, shoot(eye, onArc, guides), 20)).isGreaterThan(8);
    }

    @Test
    void theGridDipsUnderAMassAndRisesUnderAWhiteHole() throws BadInputException {
        Setup setup = ArenaMatches.setup("gale", 1);
        Keyframe opening = setup.opening();
        Vec3 foot = new Vec3(0, -0.17f * opening.star().arenaRadius() - 5, 120);
        Vec3 eye = foot.plus(new Vec3(0, 0, 90));
        float gravity = setup.rules().shell().gravity() / 4;
        show(setup, opening, Vec3.ZERO, new CelestialBody(9, BodyKind.PLANET, 0, PLACE, 10, 0, 0));
        Picture flat = shoot(eye, foot, null);
        show(setup, opening, Vec3.ZERO, new CelestialBody(9, BodyKind.PLANET, 0, PLACE, 10, gravity, 0));
        assertThat(middleRowOfBrightening(flat, shoot(eye, foot, null))).isGreaterThan(SIZE / 2 + 15);
        show(setup, opening, Vec3.ZERO, new CelestialBody(9, BodyKind.WHITE_HOLE, 0, PLACE, 4, -gravity, 0));
        assertThat(middleRowOfBrightening(flat, shoot(eye, foot, null))).isLessThan(SIZE / 2 - 15);
    }

    /** Shows an opening with no rocks, and these bodies in place of its own. */
    private Match show(Setup setup, Keyframe opening, Vec3 wind, CelestialBody... bodies) {
        Match match = new Match(
                setup,
                new Keyframe(
                        opening.simulation(),
                        opening.turn(),
                        opening.active(),
                        opening.ticks(),
                        opening.star(),
                        opening.pilots(),
                        List.of(),
                        List.of(),
                        opening.nextSerial(),
                        opening.recap(),
                        null,
                        null,
                        new ArenaLayout(0, List.of(bodies), wind, List.of())));
        match.submit(new Command.Begin());
        scene.show(match, ArenaMatches.PLAYERS);
        return match;
    }

    /** The camera's subject is a point far off to one side, so that no body fades. */
    private Picture shoot(Vec3 eye, Vec3 focus, @Nullable AimGuideData guides) {
        director.overview(scene.displayed(), 1, -100, 0);
        VectorConversions.put(eye, director.viewpoint().eye);
        VectorConversions.put(focus, director.viewpoint().focus);
        target.capture(() -> scene.draw(director, guides, SIZE, SIZE));
        return target.read();
    }

    private int brightness(Picture picture, Vec3 place) {
        Vector3f at = scene.camera()
                .project(VectorConversions.of(place), new Vector3f())
                .mul(SIZE);
        return brightness(picture.pixel((int) at.x, (int) at.y));
    }

    private static int brightness(int rgb) {
        return (rgb >> 16 & 0xFF) + (rgb >> 8 & 0xFF) + (rgb & 0xFF);
    }

    private static int brightening(Picture before, Picture after, int index) {
        return brightness(after.pixel(index % SIZE, index / SIZE))
                - brightness(before.pixel(index % SIZE, index / SIZE));
    }

    private static long changed(Picture before, Picture after) {
        return changed(before, after, SIZE);
    }

    /** Counts among the pixels no further than {@code reach} from the middle, across or down. */
    private static long changed(Picture before, Picture after, int reach) {
        return IntStream.range(0, SIZE * SIZE)
                .filter(i -> Math.abs(i % SIZE - SIZE / 2) < reach && Math.abs(i / SIZE - SIZE / 2) < reach)
                .filter(i -> Math.abs(brightening(before, after, i)) > 30)
                .count();
    }

    private static double middleRowOfBrightening(Picture before, Picture after) {
        return IntStream.range(0, SIZE * SIZE)
                .filter(i -> brightening(before, after, i) > 30)
                .map(i -> i / SIZE)
                .average()
                .orElseThrow();
    }

    private static long redOverBlue(Picture picture) {
        return IntStream.range(0, SIZE * SIZE)
                .map(i -> picture.pixel(i % SIZE, i / SIZE))
                .mapToLong(rgb -> (rgb >> 16 & 0xFF) - (rgb & 0xFF))
                .sum();
    }
}
