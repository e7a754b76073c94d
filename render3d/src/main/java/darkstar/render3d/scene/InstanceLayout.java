package darkstar.render3d.scene;

import java.util.List;

/** What one instance's GPU record holds. Each layout has a vertex and a fragment shader of its name. */
enum InstanceLayout {
    /** Place and radius, variant, colour: 24 bytes. */
    SPRITE("sprite", List.of(4, 1), 1),
    /** Start and width, end, a colour for each: 36 bytes. */
    SEGMENT("segment", List.of(4, 3), 2),
    /** Place, rotation, scale, colour, glow: 48 bytes. */
    SOLID("solid", List.of(3, 4, 3), 2);

    final String shader;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    final List<Integer> floatVectors;

    final int colours;
    final int bytes;

    InstanceLayout(String shader, List<Integer> floatVectors, int colours) {
        this.shader = shader;
        this.floatVectors = floatVectors;
        this.colours = colours;
        bytes = Float.BYTES * floatVectors.stream().mapToInt(Integer::intValue).sum() + Integer.BYTES * colours;
    }
}
