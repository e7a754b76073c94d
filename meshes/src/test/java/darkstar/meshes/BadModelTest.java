package darkstar.meshes;

import static darkstar.meshes.MemoryFiles.TRIANGLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.SplittableRandom;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadModelTest {
    static Stream<Arguments> badModels() {
        return Stream.of(
                arguments("Export it as .obj, .gltf or .glb", "a.blend", TRIANGLE),
                arguments("the file is empty", "a.obj", ""),
                arguments("not a valid model", "a.gltf", "{\"asset\": "),
                arguments("not a valid model", "a.obj", TRIANGLE + "f 1 2 9\n"),
                arguments("it needs lost.mtl", "a.obj", "mtllib lost.mtl\n" + TRIANGLE),
                arguments("no faces", "a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nl 1 2 3\n"),
                arguments("any area", "a.obj", "v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3\n"),
                arguments("infinite or NaN", "a.obj", TRIANGLE + "v nan 1 0\nf 1 2 4\n"),
                arguments("infinite or NaN", "a.obj", TRIANGLE + "v 1e60 1 0\nf 1 2 4\n"),
                arguments("more than 1024 corners", "a.obj", TRIANGLE + "f" + " 1 2 3".repeat(342) + "\n"),
                arguments("more than 250000 triangles", "a.obj", TRIANGLE + "f 1 2 3\n".repeat(250_000)),
                arguments("more than 16 MiB", "a.obj", TRIANGLE + " ".repeat(16 << 20)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("badModels")
    void theMessageNamesTheFileAndTheCause(String cause, String name, String content) {
        assertThatThrownBy(
                        () -> new MemoryFiles().with("ships/" + name, content).load("ships/" + name))
                .isInstanceOf(ModelException.class)
                .hasMessageStartingWith("ships/" + name + ": ")
                .hasMessageContaining(cause);
    }

    @Test
    void aMissingModelIsNamed() {
        assertThatThrownBy(() -> new MemoryFiles().load("a.obj"))
                .hasMessage("a.obj: the file cannot be read. Check its name and folder.");
    }

    @Test
    void namedFilesCountTowardsTheLimits() {
        MemoryFiles files = new MemoryFiles();
        StringBuilder libraries = new StringBuilder();
        for (int i = 0; i < 64; i++) {
            files.with(i + ".mtl", "newmtl m" + i + "\n");
            libraries.append("mtllib " + i + ".mtl\n");
        }
        files.with("a.obj", libraries + TRIANGLE);
        assertThatThrownBy(() -> files.load("a.obj")).hasMessageContaining("more than 64 files");
        files.with("0.mtl", new byte[16 << 20]);
        assertThatThrownBy(() -> files.load("a.obj")).hasMessageContaining("more than 16 MiB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../../b.mtl", "/b.mtl", "C:\\b.mtl", "x/../../../b.mtl", "%2E%2E/%2E%2E/b.mtl"})
    void aModelCannotNameAFileOutsideItsPack(String library) {
        MemoryFiles files = new MemoryFiles().with("ships/a.obj", "mtllib " + library + "\n" + TRIANGLE);
        assertThatThrownBy(() -> files.load("ships/a.obj")).isInstanceOf(ModelException.class);
        assertThat(files.requests).noneMatch(path -> path.contains("..") || path.contains(":") || path.startsWith("/"));
    }

    @Test
    void aFailureOfTheFilesReachesTheCaller() {
        MemoryFiles files = new MemoryFiles().with("a.obj", "mtllib a.mtl\n" + TRIANGLE);
        IllegalStateException failure = new IllegalStateException("The pack is closed");
        assertThatThrownBy(() -> ModelImporter.load("a.obj", path -> {
                    if (path.endsWith(".mtl")) {
                        throw failure;
                    }
                    return files.read(path);
                }))
                .isSameAs(failure);
    }

    @Property(seed = "1", tries = 30)
    void noiseIsRefusedInOneShortLine(@ForAll long seed) {
        byte[] noise = new byte[500];
        new SplittableRandom(seed).nextBytes(noise);
        for (String name : new String[] {"a.obj", "a.gltf", "a.glb"}) {
            assertThatThrownBy(() -> new MemoryFiles().with(name, noise).load(name))
                    .isInstanceOf(ModelException.class)
                    .message()
                    .hasLineCount(1)
                    .hasSizeLessThan(240);
        }
    }
}
