package darkstar.meshes;

import static darkstar.meshes.Geometry.area;
import static darkstar.meshes.Geometry.assertFlat;
import static darkstar.meshes.Geometry.assertWatertight;
import static darkstar.meshes.Geometry.vectors;
import static darkstar.meshes.Geometry.volume;
import static darkstar.meshes.MemoryFiles.TRIANGLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ObjImportTest {
    private static final String PAINTS = """
            newmtl red
            Kd 1 0 0.25
            Ke 0 0 0
            map_Kd absent.png

            newmtl lumière
            Kd 0 0 0
            Ke 0.5 2 1
            """;
    private static final Surface RED = new Surface("red", new Vector3f(1, 0, 0.25f), new Vector3f());
    private static final Surface LAMP = new Surface("lumière", new Vector3f(), new Vector3f(0.5f, 2, 1));

    private static String pyramid(String library) {
        return "mtllib " + library + "\n" + """
                o Pyramid
                v -1 0 -1
                v 1 0 -1
                v 1 0 1
                v -1 0 1
                v 0 3 0
                s 0
                usemtl red
                f 2 1 5
                f 3 2 5
                usemtl lumière
                f 1 2 3 4
                usemtl red
                f 4 3 5
                f 1 4 5
                l 1 3
                """;
    }

    private static void assertIsPyramid(Model model) {
        assertThat(model.parts()).extracting(Model.Part::surface).containsExactly(RED, LAMP);
        Mesh[] meshes = model.parts().stream().map(Model.Part::mesh).toArray(Mesh[]::new);
        assertThat(meshes).allSatisfy(Geometry::assertFlat);
        assertWatertight(meshes);
        assertThat(volume(meshes)).isCloseTo(4, within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ship", "my first ship", "épée volante", "Ястреб", "100%41", "v1.2"})
    void aWindowsExportLoadsWhateverItsName(String name) throws ModelException {
        assertIsPyramid(new MemoryFiles()
                .with(
                        "mes modèles/" + name + ".OBJ",
                        "\uFEFF" + pyramid(name + ".mtl").replace("\n", "\r\n"))
                .with("mes modèles/" + name + ".mtl", "\uFEFF" + PAINTS.replace("\n", "\r\n"))
                .load("mes modèles/" + name + ".OBJ"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"../paints/all.mtl", "..\\paints\\all.mtl", "./../paints/all.mtl"})
    void materialsAreFoundRelativeToTheModel(String library) throws ModelException {
        MemoryFiles files =
                new MemoryFiles().with("ships/a.obj", pyramid(library)).with("paints/all.mtl", PAINTS);
        assertIsPyramid(files.load("ships/a.obj"));
        assertThat(files.requests).containsExactly("ships/a.obj", "paints/all.mtl");
    }

    @Test
    void aModelRenamedWithItsMaterialsKeepsThem() throws ModelException {
        assertIsPyramid(new MemoryFiles()
                .with("new.obj", pyramid("untitled.mtl"))
                .with("new.mtl", PAINTS)
                .load("new.obj"));
    }

    @Test
    void aModelLoadsFromAZip(@TempDir Path folder) throws Exception {
        Path pack = folder.resolve("pack.zip");
        try (FileSystem zip = FileSystems.newFileSystem(pack, Map.of("create", true))) {
            Files.writeString(zip.getPath("a.obj"), pyramid("b.mtl"));
            Files.writeString(zip.getPath("b.mtl"), PAINTS);
        }
        try (FileSystem zip = FileSystems.newFileSystem(pack)) {
            assertIsPyramid(ModelImporter.load("/a.obj", path -> Files.readAllBytes(zip.getPath(path))));
        }
    }

    @Property(seed = "1", tries = 15)
    void aConcavePolygonKeepsItsOutline(@ForAll @IntRange(min = 3, max = 40) int points) throws ModelException {
        StringBuilder star = new StringBuilder();
        StringBuilder face = new StringBuilder("f");
        for (int i = 0; i < 2 * points; i++) {
            double radius = i % 2 == 0 ? 1 : 0.4;
            double angle = Math.PI * i / points;
            star.append("v " + radius * Math.cos(angle) + " " + radius * Math.sin(angle) + " 0\n");
            face.append(' ').append(i + 1);
        }
        Mesh mesh = onlyMesh(star.append(face).toString());
        assertThat(area(mesh)).isCloseTo(0.4 * points * Math.sin(Math.PI / points), within(1e-5));
        assertThat(vectors(mesh.normals())).containsOnly(new Vector3d(0, 0, 1));
    }

    @Test
    void givenNormalsAndTextureCoordinatesAreKept() throws ModelException {
        Mesh mesh = onlyMesh("v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0.25 0.75\nvn 0 3 4\nf 1/1/1 2/1/1 3/1/1\n");
        assertThat(vectors(mesh.normals())).containsOnly(new Vector3d(0, 0.6f, 0.8f));
        assertThat(new float[] {mesh.uvs().get(0), mesh.uvs().get(1)}).containsExactly(0.25f, 0.75f);
    }

    @Test
    void zeroNormalsAndFacesWithoutAreaAreMended() throws ModelException {
        assertFlat(onlyMesh("v 0 0 0\nv 1 0 0\nv 0 1 0\nvn 0 0 0\nf 1//1 2//1 3//1\n"));
        assertThat(onlyMesh(TRIANGLE + "f 1 1 2\n").triangleCount()).isOne();
    }

    private static Mesh onlyMesh(String obj) throws ModelException {
        Model model = new MemoryFiles().with("a.obj", obj).load("a.obj");
        assertThat(model.parts()).hasSize(1);
        return model.parts().get(0).mesh();
    }
}
