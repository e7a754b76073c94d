package darkstar.client.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import darkstar.client.packs.PackCheckLevel;
import darkstar.client.scene.camera.CameraDirector;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.materials.GraphicsQuality;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.ShipType;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.pack.StoredPack;
import darkstar.core.save.LoadedSave;
import darkstar.core.state.Side;
import darkstar.danmaku.Rehearsal;
import darkstar.danmaku.lua.LuaPattern;
import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.PatternException;
import darkstar.render3d.scene.Picture;
import darkstar.render3d.scene.Target;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** What the sample pack changes in the picture. */
@ExtendWith(WithOpenGl.class)
class PackLooksTest {
    private static final int SIZE = 160;
    private static final Path TESTS = Path.of(System.getProperty("darkstar.root"), "tests");

    private final Content plain = Content.builtIn();
    private Content packed;
    private Setup setup;

    @BeforeEach
    void load() throws BadInputException {
        packed = plain.with(PackCheckLevel.EVERYTHING.check(StoredPack.open(TESTS.resolve("samples/pack.zip"))));
        setup = LoadedSave.read(TESTS.resolve("recorded/with-a-pack.jsonl"))
                .recording()
                .header()
                .setup();
    }

    @Test
    void itsShipIsDrawnAndWithoutThePackTheUsualOneStandsIn() {
        BiConsumer<CameraDirector, DisplayedMatch> closeUp = (director, displayed) -> {
            director.portrait(displayed, Side.P1, 0);
            director.viewpoint().fieldOfView = 25;
        };
        Setup usual = setup.flying(ShipType.USUAL);
        assertThat(shoot(packed, setup, closeUp)).isNotEqualTo(shoot(packed, usual, closeUp));
        assertThat(shoot(plain, setup, closeUp)).isEqualTo(shoot(plain, usual, closeUp));
    }

    @Test
    void itsEffectShadesTheStarAndItsBackdropStandsWhereItSays() {
        assertThat(shoot(packed, setup, (director, displayed) -> director.overview(displayed, 0.5f, 0, 0)))
                .contains(0x00FF00);
        BiConsumer<CameraDirector, DisplayedMatch> atTheBackdrop = (director, displayed) -> {
            director.viewpoint().eye.set(0, 500, 0);
            director.viewpoint().focus.set(0, 600, -900);
        };
        assertThat(shoot(packed, setup, atTheBackdrop)).isNotEqualTo(shoot(plain, setup, atTheBackdrop));
    }

    @Test
    void itsAtlasMakesBallsSquareInTheirOwnColour() throws PatternException {
        Rehearsal rehearsal = new Rehearsal(
                LuaPattern.compile("spawn{z = 24, radius = 20, colour = 'green'}"),
                PatternScene.conditions(setup.rules(), 0, 0));
        rehearsal.tick(Vec3.ZERO);
        Function<Content, Long> greens = content -> IntStream.of(draw(
                        content,
                        scene -> scene.patternScene().draw(rehearsal, PatternScene.Vantage.WINGS, 0, SIZE, SIZE)))
                .filter(rgb -> rgb == 0x52F07A)
                .count();
        assertThat(greens.apply(packed)).isGreaterThan(2 * greens.apply(plain) + 1000);
    }

    @Test
    void shadersMayUsePlainNamesButMustFitAsThePairThatIsDrawn(@TempDir Path pack) throws Exception {
        String still = "vec3 displace(vec3 p) { return p; }";
        Files.writeString(
                pack.resolve("pack.toml"), "id = 'p'\nname = 'P'\n[[effect]]\non = 'rocks'\nvertex = 'a.vert'");
        Files.writeString(pack.resolve("a.vert"), "const float scale = 1.2, normal = 1.0, turned = 0.0;\n" + still);
        assertThat(PackCheckLevel.EVERYTHING.check(StoredPack.open(pack)).effects())
                .hasSize(1);

        // The rocks' own fragment shader has a sampler of this name.
        Files.writeString(
                pack.resolve("a.vert"), "uniform vec3 crust;\n" + still.replace("return p", "return p + crust"));
        assertThatThrownBy(() -> PackCheckLevel.EVERYTHING.check(StoredPack.open(pack)))
                .hasMessageContainingAll("a.vert: it does not fit", "crust");
    }

    private static int[] shoot(Content content, Setup setup, BiConsumer<CameraDirector, DisplayedMatch> aim) {
        return draw(content, scene -> {
            scene.show(new Match(setup), Player.unnamed(PlayerKind.HUMAN, PlayerKind.HUMAN));
            CameraDirector director = new CameraDirector();
            aim.accept(director, scene.displayed());
            scene.draw(director, null, SIZE, SIZE);
        });
    }

    private static int[] draw(Content content, Consumer<Scene> drawing) {
        try (Scene scene = new Scene(content, GraphicsQuality.LOW);
                Target target = new Target(SIZE, SIZE, 1)) {
            target.capture(() -> drawing.accept(scene));
            Picture picture = target.read();
            return IntStream.range(0, SIZE * SIZE)
                    .map(i -> picture.pixel(i % SIZE, i / SIZE))
                    .toArray();
        }
    }
}
