package darkstar.meshes;

import java.util.List;

/** Meshes that are drawn together, in one space. An imported model has one part for each material that it uses. */
public record Model(List<Part> parts) {
    public Model {
        parts = List.copyOf(parts);
    }

    /** The triangles that share a surface. */
    public record Part(Mesh mesh, Surface surface) {}
}
