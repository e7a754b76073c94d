package darkstar.meshes;

import java.util.List;

/** Meshes that are drawn together, in one space. An imported model has one part for each material that it uses. */
public record Model(List<Part> parts) {
    public Model {
        parts = List.copyOf(parts);
    }

    /** A copy scaled about the origin, so that its farthest vertex is 1 from there. */
    public Model fitted() {
        float reach = parts.stream().map(part -> part.mesh().radius()).reduce(Float.MIN_NORMAL, Math::max);
        return new Model(parts.stream()
                .map(part -> new Part(part.mesh().scaled(1 / reach), part.surface()))
                .toList());
    }

    /** The triangles that share a surface. */
    public record Part(Mesh mesh, Surface surface) {}
}
