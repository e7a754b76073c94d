package darkstar.meshes;

import static darkstar.meshes.Geometry.assertFlat;
import static darkstar.meshes.Geometry.assertSoundNormals;
import static darkstar.meshes.Geometry.vectors;
import static darkstar.meshes.Geometry.volume;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GltfImportTest {
    private static final Mesh CUBE = Primitives.cube(1);
    private static final String ONE_NODE = "{\"mesh\": 0}";

    @ParameterizedTest
    @CsvSource({
        "a.bin, a.bin",
        "my%20cube.bin, my cube.bin",
        "%C3%A9p%C3%A9e.bin, épée.bin",
        "data/é e.bin, data/é e.bin"
    })
    void aBufferIsFoundByItsUri(String uri, String file) throws ModelException {
        assertIsCube(new MemoryFiles()
                .with("models/a.gltf", "\uFEFF" + json(uri, ONE_NODE))
                .with("models/" + file, buffer())
                .load("models/a.gltf"));
    }

    @Test
    void aBufferMayBeEmbedded() throws ModelException {
        String uri =
                "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(buffer());
        assertIsCube(new MemoryFiles().with("a.gltf", json(uri, ONE_NODE)).load("a.gltf"));
        assertIsCube(load(glb(ONE_NODE)));
    }

    @Test
    void aChildMovesWithItsParent() throws ModelException {
        Mesh mesh = load(glb("""
                {"children": [1], "translation": [0, 10, 0], "rotation": [0, 0.70710678, 0, 0.70710678]},
                {"mesh": 0, "translation": [5, 0, 0], "scale": [2, 1, 1]}""")).parts().get(0).mesh();
        assertFlat(mesh);
        List<Vector3d> points = vectors(mesh.positions());
        assertThat(points.stream()
                        .reduce(new Vector3d(points.get(0)), Vector3d::min)
                        .distance(-1, 9, -7))
                .isLessThan(1e-4);
        assertThat(points.stream()
                        .reduce(new Vector3d(points.get(0)), Vector3d::max)
                        .distance(1, 11, -3))
                .isLessThan(1e-4);
    }

    @Test
    void aMirroredAndShearedCopyStillFacesOut() throws ModelException {
        Model model = load(glb("""
                {"mesh": 0, "children": [1]},
                {"children": [2], "scale": [-3, 1, 1]},
                {"mesh": 0, "rotation": [0, 0.38268343, 0, 0.92387953]}"""));
        assertThat(model.parts()).hasSize(1);
        assertFlat(model.parts().get(0).mesh());
        assertThat(volume(model.parts().get(0).mesh())).isCloseTo(8 + 24, within(1e-4));
    }

    @Test
    void copiesCountTowardsTheTriangleLimit() {
        int copies = 250_000 / CUBE.triangleCount() + 1;
        String children =
                IntStream.rangeClosed(1, copies).mapToObj(String::valueOf).collect(Collectors.joining(","));
        assertThatThrownBy(() -> load(glb("{\"children\": [" + children + "]}" + ("," + ONE_NODE).repeat(copies))))
                .hasMessageContaining("more than 250000 triangles");
    }

    @Test
    void aMissingBufferIsNamed() {
        assertThatThrownBy(() -> new MemoryFiles()
                        .with("a.gltf", json("lost.bin", ONE_NODE))
                        .load("a.gltf"))
                .hasMessage("a.gltf: it needs lost.bin, which cannot be read. Put that file beside the model.");
    }

    @Test
    void aCutFileIsRefusedWhereverItEnds() {
        byte[] whole = glb(ONE_NODE);
        for (int length = 1; length < whole.length; length += 37) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> load(cut))
                    .isInstanceOf(ModelException.class)
                    .hasMessageStartingWith("a.glb: ");
        }
    }

    @Test
    void aNodeThatIsItsOwnChildIsRefused() {
        assertThatThrownBy(() -> load(glb("{\"mesh\": 0, \"children\": [0]}"))).isInstanceOf(ModelException.class);
    }

    @Test
    void nestingStopsShortOfOverflowingTheNativeStack() throws ModelException {
        assertIsCube(load(glb(chain(1000))));
        assertThatThrownBy(() -> load(glb(chain(1001)))).hasMessageContaining("more than 1000 of its nodes");
        assertThatThrownBy(() -> load(glb("{\"extras\": " + "[".repeat(100_000))))
                .hasMessageContaining("more than 64 levels");
        assertIsCube(load(glb("{\"mesh\": 0, \"name\": \"\\\"" + "[".repeat(100) + "\"}")));
    }

    private static String chain(int parents) {
        return IntStream.rangeClosed(1, parents)
                .mapToObj(child -> "{\"children\": [" + child + "]},")
                .collect(Collectors.joining("", "", ONE_NODE));
    }

    private static void assertIsCube(Model model) {
        assertThat(model.parts())
                .extracting(Model.Part::surface)
                .containsExactly(new Surface("paint", new Vector3f(1, 0.5f, 0), new Vector3f(0, 1, 4)));
        assertSoundNormals(model.parts().get(0).mesh());
        assertThat(Geometry.triangles(model.parts().get(0).mesh())).isEqualTo(Geometry.triangles(CUBE));
    }

    private static Model load(byte[] glb) throws ModelException {
        return new MemoryFiles().with("a.glb", glb).load("a.glb");
    }

    /** The cube's 24 positions, 24 normals and 36 indices. */
    private static byte[] buffer() {
        ByteBuffer bytes = ByteBuffer.allocate(720).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(CUBE.positions()).put(CUBE.normals());
        bytes.position(576).asIntBuffer().put(CUBE.indices());
        return bytes.array();
    }

    /** With an empty {@code uri}, the buffer is the one in a GLB. The first node is the root. */
    private static String json(String uri, String nodes) {
        return """
                {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [%s],
                 "extensionsUsed": ["KHR_materials_emissive_strength"],
                 "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "NORMAL": 1}, "indices": 2, "material": 0}]}],
                 "materials": [{"name": "paint", "emissiveFactor": [0, 0.25, 1],
                   "pbrMetallicRoughness": {"baseColorFactor": [1, 0.5, 0, 1]},
                   "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 4}}}],
                 "accessors": [
                   {"bufferView": 0, "componentType": 5126, "count": 24, "type": "VEC3"},
                   {"bufferView": 0, "byteOffset": 288, "componentType": 5126, "count": 24, "type": "VEC3"},
                   {"bufferView": 1, "componentType": 5125, "count": 36, "type": "SCALAR"}],
                 "bufferViews": [{"buffer": 0, "byteLength": 576}, {"buffer": 0, "byteOffset": 576, "byteLength": 144}],
                 "buffers": [{%s"byteLength": 720}]}
                """.formatted(nodes, uri.isEmpty() ? "" : "\"uri\": \"" + uri + "\", ");
    }

    private static byte[] glb(String nodes) {
        String json = json("", nodes);
        byte[] text = (json + " ".repeat(-json.length() & 3)).getBytes(UTF_8);
        byte[] binary = buffer();
        ByteBuffer file = ByteBuffer.allocate(28 + text.length + binary.length).order(ByteOrder.LITTLE_ENDIAN);
        file.put("glTF".getBytes(UTF_8)).putInt(2).putInt(file.capacity());
        file.putInt(text.length).put("JSON".getBytes(UTF_8)).put(text);
        file.putInt(binary.length).put("BIN\0".getBytes(UTF_8)).put(binary);
        return file.array();
    }
}
