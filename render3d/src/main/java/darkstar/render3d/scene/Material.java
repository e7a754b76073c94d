package darkstar.render3d.scene;

/**
 * How a batch looks. Effects are GLSL 3.30 source, and may use {@code time} (seconds), {@code eye}, {@code params} (see
 * {@link Batch#setParams}), {@code noise(vec3)} and, for a solid's usual look, {@code lit(Fragment)}. The point lights are
 * {@code ds_lightPosition[i]} and {@code ds_lightColour[i]}, for i below {@code ds_lightCount}. The names that are taken are
 * {@code params}, those in {@code prelude.glsl}, and all that start with {@code ds_}.
 *
 * @param vertexEffect defines {@code vec3 displace(vec3 position)}. It moves a solid's vertices in the mesh's own space,
 *     and a sprite's centre or a segment's ends in the world.
 * @param fragmentEffect defines {@code vec4 shade(Fragment f)}, which returns a colour with its alpha multiplied in, so
 *     that alpha 0 adds light. Empty for the layout's usual look.
 */
public record Material(Layer layer, String vertexEffect, String fragmentEffect) {
    private static final String NO_DISPLACEMENT = "vec3 displace(vec3 position) { return position; }";

    /** When a batch is drawn, and what hides it. Within a layer, batches are drawn in the order in which they were made. */
    public enum Layer {
        /** The batch is drawn before the sky, unblended. */
        OPAQUE,
        /** The batch is blended, and hides what is drawn behind it later. */
        CUTOUT,
        /** The batch is blended, and hides nothing. */
        TRANSLUCENT,
        /** The batch is drawn last, with no depth test. */
        OVERLAY
    }

    public static Material plain(Layer layer) {
        return new Material(layer, NO_DISPLACEMENT, "");
    }

    /** Throws an {@link EffectException} if the current context's driver cannot compile this material. */
    public void compileForSolids() {
        try (ShaderProgram program = new ShaderProgram(InstanceLayout.SOLID.shader, vertexEffect, fragmentEffect)) {
            program.link();
        }
    }

    public Material moving(String effect) {
        return new Material(layer, effect, fragmentEffect);
    }

    public Material shaded(String effect) {
        return new Material(layer, vertexEffect, effect);
    }
}
