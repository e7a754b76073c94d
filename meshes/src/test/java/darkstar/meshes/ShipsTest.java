package darkstar.meshes;

import static darkstar.meshes.Geometry.assertWatertight;
import static darkstar.meshes.Geometry.triangles;
import static darkstar.meshes.Geometry.vectors;
import static darkstar.meshes.Geometry.volume;
import static org.assertj.core.api.Assertions.assertThat;

import darkstar.meshes.Geometry.Triangle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShipsTest {
    private static final Path PACK = Path.of(System.getProperty("darkstar.root"), "assets", "pack");

    @ParameterizedTest
    @ValueSource(strings = {"kestrel", "mantis"})
    void aShipHasTheSizeAndMaterialsThatTheGameExpects(String name) throws ModelException {
        Model ship = load(name);
        Map<String, Model.Part> parts = ship.parts().stream()
                .collect(Collectors.toMap(part -> part.surface().name(), part -> part));
        assertThat(parts).containsOnlyKeys("hull", "trim", "accent", "glass", "engine");
        assertThat(parts.get("engine").surface().glow().length()).isGreaterThan(1);
        assertThat(vectors(parts.get("engine").mesh().positions())).anyMatch(p -> p.distance(0, 0, 0.75) < 0.12);
        assertThat(triangles(meshes(ship))).hasSizeBetween(400, 1200);
        assertThat(meshes(ship)).allMatch(mesh -> mesh.radius() < 1.02).anyMatch(mesh -> mesh.radius() > 0.98);
    }

    @ParameterizedTest
    @ValueSource(strings = {"kestrel", "mantis"})
    void everyPieceOfAShipIsASolidThatFacesOut(String name) throws ModelException {
        Mesh[] meshes = meshes(load(name));
        assertThat(meshes).allSatisfy(Geometry::assertFlat);
        assertWatertight(meshes);
        List<Triangle> rest = new ArrayList<>(triangles(meshes));
        while (!rest.isEmpty()) {
            assertThat(volume(takePiece(rest))).isPositive();
        }
    }

    /** Removes and returns the triangles that are joined to the first. */
    private static List<Triangle> takePiece(List<Triangle> rest) {
        List<Triangle> piece = new ArrayList<>();
        Set<Vector3d> reached = new HashSet<>(Set.of(rest.get(0).a()));
        for (int before = -1; before < piece.size(); ) {
            before = piece.size();
            for (int i = rest.size() - 1; i >= 0; i--) {
                List<Vector3d> corners =
                        List.of(rest.get(i).a(), rest.get(i).b(), rest.get(i).c());
                if (corners.stream().anyMatch(reached::contains)) {
                    reached.addAll(corners);
                    piece.add(rest.remove(i));
                }
            }
        }
        return piece;
    }

    private static Model load(String name) throws ModelException {
        return ModelImporter.load("models/" + name + ".obj", path -> Files.readAllBytes(PACK.resolve(path)));
    }

    private static Mesh[] meshes(Model model) {
        return model.parts().stream().map(Model.Part::mesh).toArray(Mesh[]::new);
    }
}
