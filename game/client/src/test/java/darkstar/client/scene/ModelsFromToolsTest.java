package darkstar.client.scene;

import static darkstar.client.scene.SquareModel.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import darkstar.client.packs.PackCheckLevel;
import darkstar.client.scene.materials.LoadedModel;
import darkstar.client.scene.materials.MaterialLibrary;
import darkstar.client.scene.materials.PackModels;
import darkstar.client.scene.ships.ShipModelCache;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.pack.StoredPack;
import darkstar.core.state.Side;
import darkstar.meshes.TexturedModel;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.motion.Viewpoint;
import darkstar.render3d.scene.Lighting;
import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Picture;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Target;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A pack's model is drawn as the tool that made it shows it. */
@ExtendWith(WithOpenGl.class)
class ModelsFromToolsTest {
    private static final int SIZE = 64;
    private static final int LIVERY = 0xFF00FFFF;
    private static final int RED = 0xFF0000;
    private static final int GREEN = 0x00FF00;
    private static final int BLUE = 0x0000FF;
    private static final int YELLOW = 0xFFFF00;
    private static final int ORANGE = 0xFF8000;
    private static final int NOTHING = 0;

    @TempDir
    Path pack;

    @ParameterizedTest
    @CsvSource({"png, 32", "jpeg, 32", "png, 1200"})
    void aColourTextureIsDrawnTheRightWayUpWhereverItIsKept(String format, int side) throws Exception {
        byte[] picture = picture(format, side);
        Files.write(pack.resolve("my pé.img"), picture);
        Files.write(pack.resolve("a.glb"), glb(COLOUR_TEXTURE, picture));
        assertQuarters(ship("a.glb", ""), QUARTERS);
        assertQuarters(gltfShip(WITH_UVS, COLOUR_TEXTURE, dataUri("image/" + format, picture)), QUARTERS);
        assertQuarters(gltfShip(WITH_UVS, COLOUR_TEXTURE, "my%20p%C3%A9.img"), QUARTERS);
        assertQuarters(objShip("Kd 0 0 0\r\nmap_Kd my pé.img\r\n"), QUARTERS);
        assertQuarters(objShip("map_Kd C:\\Users\\Ada\\my pé.img"), QUARTERS);
        assertThat(warnings(ship("a.glb", ""))).isEmpty();
    }

    @Test
    void aTextureUsesItsOwnCoordinatesAndTransform() throws Exception {
        String textureWith = COLOUR_TEXTURE.replace("0}", "0, %s}");
        assertQuarters(
                gltfShip(WITH_UVS + ", \"TEXCOORD_1\": 2", textureWith.formatted("\"texCoord\": 1")),
                List.of(GREEN, RED, YELLOW, BLUE));
        String transformed = textureWith.formatted("\"extensions\": {\"KHR_texture_transform\": {%s}}");
        assertQuarters(
                gltfShip(WITH_UVS, transformed.formatted("\"offset\": [0, 0.5], \"scale\": [1, 0.5]")),
                List.of(BLUE, YELLOW, BLUE, YELLOW));
        // A quarter turn takes (u, v) to (v, -u), and the texture repeats.
        assertQuarters(
                gltfShip(WITH_UVS, transformed.formatted("\"rotation\": 1.5707963")),
                List.of(BLUE, RED, YELLOW, GREEN));
    }

    @Test
    void aGlowIsMultipliedByItsTextureAndIsDarkWithoutIt() throws Exception {
        String glowing = """
                "pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1]},
                "emissiveFactor": [1, 0, 1], "emissiveTexture": {"index": 0}""";
        assertQuarters(gltfShip(WITH_UVS, glowing), List.of(RED, NOTHING, BLUE, RED));
        assertQuarters(objShip("Kd 0 0 0\nmap_Ke a.png"), QUARTERS);
        assertAll(gltfShip(WITH_UVS, glowing, "lost.png"), NOTHING);
    }

    @Test
    void gltfsColoursAreLinearAndAnObjsAreNot() throws Exception {
        assertAll(gltfShip(WITH_UVS, "\"pbrMetallicRoughness\": {\"baseColorFactor\": [1, 0.216, 0, 1]}"), ORANGE);
        assertAll(gltfShip("\"COLOR_0\": 3", ""), ORANGE);
        assertAll(objShip("Kd 1 0.5 0"), ORANGE);
        Files.writeString(
                pack.resolve("b.obj"),
                OBJ.replaceAll("(?m)^(v .*)", "$1 1 0.5 0").replaceAll(".*mtl.*", ""));
        assertAll(ship("b.obj", ""), ORANGE);
    }

    @Test
    void cutOutsLeaveHoles() throws Exception {
        List<Integer> holed = List.of(RED, NOTHING, BLUE, YELLOW);
        assertQuarters(gltfShip(WITH_UVS, COLOUR_TEXTURE + ", \"alphaMode\": \"MASK\""), holed);
        assertQuarters(gltfShip(WITH_UVS, COLOUR_TEXTURE + ", \"alphaMode\": \"BLEND\""), holed);
        assertQuarters(objShip("map_Kd a.png\nmap_d a.png"), holed);
        Files.write(pack.resolve("grey.jpg"), picture("jpeg", 32, BufferedImage.TYPE_BYTE_GRAY));
        assertQuarters(objShip("Kd 1 0 0\nmap_d grey.jpg"), List.of(NOTHING, RED, NOTHING, RED));
    }

    @Test
    void aCutOutWithNothingClearStaysWhole() throws Exception {
        assertAll(gltfShip("\"COLOR_0\": 3", "\"alphaMode\": \"MASK\""), ORANGE);
        assertAll(gltfShip("\"COLOR_0\": 3", "\"alphaMode\": \"BLEND\""), ORANGE);
        Files.write(pack.resolve("opaque.png"), picture("png", 32, BufferedImage.TYPE_INT_RGB));
        assertQuarters(objShip("map_Kd opaque.png\nmap_d opaque.png"), QUARTERS);
    }

    @Test
    void aTextureIsFoundInAFolderNextToTheModels() throws Exception {
        objShip("map_Kd a.png");
        Path source = Files.createDirectory(pack.resolve("source"));
        Files.move(pack.resolve("a.obj"), source.resolve("a.obj"));
        Files.move(pack.resolve("a.mtl"), source.resolve("a.mtl"));
        Files.move(
                pack.resolve("a.png"),
                Files.createDirectory(pack.resolve("textures")).resolve("a.png"));
        assertQuarters(ship("source/a.obj", ""), QUARTERS);
    }

    @Test
    void onlyATwoSidedFaceIsSeenFromBehind() throws Exception {
        List<Integer> mirrored = List.of(GREEN, RED, YELLOW, BLUE);
        gltfShip(WITH_UVS, COLOUR_TEXTURE);
        assertAll(ship("a.gltf", "front = '+z'"), NOTHING);
        gltfShip(WITH_UVS, COLOUR_TEXTURE + ", \"doubleSided\": true");
        assertQuarters(ship("a.gltf", "front = '+z'"), mirrored);
        objShip("map_Kd a.png");
        assertQuarters(ship("a.obj", "front = '+Z'"), mirrored);
        assertThat(PackModels.load(
                                Content.builtIn().ship("kestrel").orElseThrow().model())
                        .parts())
                .anyMatch(part -> !part.twoSided());
    }

    @ParameterizedTest
    @CsvSource({"-z, +y", "+z, +y", "+x, +y", "-x, +z", "-y, +z", "y, -x"})
    void aModelIsTurnedAndCentredBeforeItIsFitted(String front, String up) throws Exception {
        Vector3f far = new Vector3f(500, -300, 40);
        List<Vector3f> corners = List.of(
                axis(front).mul(3),
                axis(front).mul(-3).sub(axis(up)),
                axis(front).mul(-3).add(axis(up)));
        Files.writeString(
                pack.resolve("a.obj"),
                corners.stream()
                        .map(corner -> corner.add(far))
                        .map(at -> "v " + at.x + " " + at.y + " " + at.z + "\n")
                        .collect(Collectors.joining("", "", "f 1 2 3\n")));
        Manifest manifest = ship("a.obj", "front = '%s'\nup = '%s'".formatted(front, up));
        float[] fitted = new float[9];
        PackModels.load(manifest.ships().get(0).model())
                .parts()
                .get(0)
                .mesh()
                .positions()
                .get(fitted);
        assertThat(fitted)
                .containsExactly(new float[] {0, 0, -0.949f, 0, -0.316f, 0.949f, 0, 0.316f, 0.949f}, within(0.002f));
    }

    @Test
    void aWrongDirectionIsRefusedWithItsLine() throws Exception {
        objShip("");
        assertThatThrownBy(() -> ship("a.obj", "front = 'forwards'")).hasMessageContainingAll("pack.toml:7:", "+x, -x");
        assertThatThrownBy(() -> ship("a.obj", "front = '+z'\nup = '-z'"))
                .hasMessageContainingAll("pack.toml:8:", "one axis");
    }

    @ParameterizedTest
    @CsvSource({"accent, 1", "accent.001, 1", "Accent, 1", "hull, 3"})
    void everyShipShowsItsPilotsColour(String material, int parts) throws Exception {
        Manifest manifest = gltfShip(WITH_UVS, "\"name\": \"" + material + "\"");
        try (Renderer renderer = new Renderer()) {
            LoadedModel ship = loaded(manifest, renderer);
            assertThat(ship.model.parts()).hasSize(parts);
            Picture picture = draw(ship, renderer);
            assertThat(IntStream.range(0, SIZE).map(x -> picture.pixel(x, SIZE / 2)))
                    .anyMatch(rgb -> rgb >> 16 < 40 && (rgb & 0xFF) > 200);
        }
    }

    @Test
    void aPaintedAccentStillHasItsPilotsColour() throws Exception {
        for (String paint : List.of(WITH_UVS, WITH_UVS + ", \"COLOR_0\": 3")) {
            String material = "\"name\": \"accent\"" + (paint.equals(WITH_UVS) ? ", " + COLOUR_TEXTURE : "");
            try (Renderer renderer = new Renderer()) {
                int redQuarter = draw(loaded(gltfShip(paint, material), renderer), renderer)
                        .pixel(SIZE / 2 - 10, SIZE / 2 - 10);
                assertThat(redQuarter & 0xFF).as("blue of %06x", redQuarter).isGreaterThan(200);
            }
        }
    }

    @Test
    void aPlainModelHasPanelsAndAPaintedOneHasNone() throws Exception {
        assertThat(shadesAcross(gltfShip(WITH_UVS, ""))).isGreaterThan(3);
        assertThat(shadesAcross(gltfShip("\"COLOR_0\": 3", ""))).isEqualTo(1);
    }

    @Test
    void whatIsNotDrawnGetsAWarningAndTheModelStillLoads() throws Exception {
        Files.write(pack.resolve("a.bmp"), picture("bmp", 32));
        Files.write(pack.resolve("huge.png"), picture("png", 4098));
        Files.write(pack.resolve("cut.png"), Arrays.copyOf(picture("png", 32), 40));
        assertWarns(objShip("map_Kd lost.png"), "a.obj: the texture lost.png is left out, as it cannot be read");
        assertWarns(objShip("map_Kd ../outside.png"), "cannot be read");
        assertWarns(objShip("Kd 1 0 0\nmap_Kd a.bmp"), "not a PNG or a JPEG");
        assertAll(ship("a.obj", ""), RED);
        assertWarns(objShip("map_Kd huge.png"), "over 4096 pixels");
        assertWarns(objShip("map_Kd cut.png"), "damaged");
        assertAll(ship("a.obj", ""), 0xFFFFFF);
        assertWarns(objShip("map_Kd -s 2 2 1 a.png"), "-s and -o");
        assertWarns(objShip("map_Bump a.png\nmap_Ks a.png"), "\"paint\" is drawn without its bump map, specular map");
        assertWarns(objShip("d 0.5"), "see-through");
        assertWarns(gltfShip(WITH_UVS, "\"normalTexture\": {\"index\": 0}"), "normal map");
        assertWarns(gltfShip(WITH_UVS, "\"extensions\": {\"KHR_materials_unlit\": {}}"), "unlit");
        assertWarns(
                gltfShip(WITH_UVS, "\"extensions\": {\"KHR_materials_transmission\": {\"transmissionFactor\": 1}}"),
                "transmission");
        assertWarns(gltfShip("\"COLOR_0\": 3", COLOUR_TEXTURE), "no UVs");
        Files.writeString(pack.resolve("b.obj"), OBJ + "l 1 3\n");
        objShip("");
        assertWarns(ship("b.obj", ""), "points and lines");
    }

    private static Vector3f axis(String word) {
        return new Vector3f().setComponent(word.charAt(word.length() - 1) - 'x', word.startsWith("-") ? -1 : 1);
    }

    private Manifest objShip(String material) throws Exception {
        Files.write(pack.resolve("a.png"), picture("png", 32));
        Files.writeString(pack.resolve("a.mtl"), "newmtl paint\n" + material + "\n");
        Files.writeString(pack.resolve("a.obj"), OBJ);
        return ship("a.obj", "");
    }

    private Manifest gltfShip(String attributes, String material) throws Exception {
        return gltfShip(attributes, material, dataUri("image/png", picture("png", 32)));
    }

    private Manifest gltfShip(String attributes, String material, String imageUri) throws Exception {
        Files.writeString(pack.resolve("a.gltf"), gltf(attributes, material, imageUri));
        return ship("a.gltf", "");
    }

    private Manifest ship(String model, String keys) throws Exception {
        Files.writeString(
                pack.resolve("pack.toml"),
                "id = 'p'\nname = 'P'\n[[ship]]\nid = 's'\nname = 'S'\nmodel = '" + model + "'\n" + keys);
        return PackCheckLevel.FILES.check(StoredPack.open(pack));
    }

    private static List<String> warnings(Manifest manifest) throws BadInputException {
        return PackGraphicsChecks.warnings(manifest);
    }

    private static void assertWarns(Manifest manifest, String words) throws BadInputException {
        assertThat(warnings(manifest)).singleElement().asString().contains(words);
    }

    private static void assertAll(Manifest manifest, int colour) throws BadInputException {
        assertQuarters(manifest, Collections.nCopies(4, colour));
    }

    private static void assertQuarters(Manifest manifest, List<Integer> expected) throws BadInputException {
        try (Renderer renderer = new Renderer()) {
            TexturedModel model = PackModels.load(manifest.ships().get(0).model());
            Picture picture = draw(
                    new LoadedModel(
                            renderer,
                            new MaterialLibrary(Content.builtIn(), renderer),
                            model,
                            Material.plain(Material.Layer.OPAQUE)),
                    renderer);
            for (int quarter = 0; quarter < 4; quarter++) {
                int seen = picture.pixel(SIZE / 2 + (quarter % 2 == 0 ? -10 : 10), SIZE / 2 + (quarter < 2 ? -10 : 10));
                for (int shift = 0; shift < 24; shift += 8) {
                    assertThat(seen >> shift & 0xFF)
                            .as("quarter %d, which is %06x", quarter, seen)
                            .isCloseTo(expected.get(quarter) >> shift & 0xFF, within(12));
                }
            }
        }
    }

    private static long shadesAcross(Manifest manifest) throws BadInputException {
        try (Renderer renderer = new Renderer()) {
            Picture picture = draw(loaded(manifest, renderer), renderer);
            return IntStream.range(-12, 12)
                    .map(x -> picture.pixel(SIZE / 2 + x, SIZE / 2 + 5))
                    .distinct()
                    .count();
        }
    }

    private static LoadedModel loaded(Manifest manifest, Renderer renderer) throws BadInputException {
        Content content = Content.builtIn().with(manifest);
        return new ShipModelCache(content, renderer, new MaterialLibrary(content, renderer))
                .take(Side.P1, manifest.ships().get(0).type());
    }

    /** The only light is white and ambient, so each pixel has its surface's own colour. */
    private static Picture draw(LoadedModel model, Renderer renderer) {
        Viewpoint viewpoint = new Viewpoint();
        viewpoint.eye.set(0, 0, 2);
        try (Target target = new Target(SIZE, SIZE, 1)) {
            target.capture(() -> {
                renderer.begin(viewpoint, SIZE, SIZE);
                model.draw(new Transform(), LIVERY, 0, 0);
                renderer.render(new Lighting(new Vector3f(), new Vector3f(), new Vector3f(1)), 0);
            });
            return target.read();
        }
    }
}
