package darkstar.render3d.scene;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A material's shader programs for one layout: one for each number of lights in use. The number is a constant in the
 * shader, so a scene pays only for the lights that it has.
 */
final class MaterialPrograms implements AutoCloseable {
    private static final Pattern LIGHTING_NAMES = Pattern.compile("\\b(lit|ds_lightCount|ds_lightPosition)\\b");

    private final InstanceLayout layout;
    private final String vertexEffect;
    private final String fragmentEffect;
    private final String defines;
    private final boolean lit;
    private final @Nullable ShaderProgram[] byLightCount = new ShaderProgram[Lighting.MOST_LIGHTS + 1];

    MaterialPrograms(InstanceLayout layout, String vertexEffect, String fragmentEffect, String defines) {
        this.defines = defines;
        this.layout = layout;
        this.vertexEffect = vertexEffect;
        this.fragmentEffect = fragmentEffect;
        lit = (layout == InstanceLayout.SOLID && fragmentEffect.isEmpty())
                || LIGHTING_NAMES.matcher(vertexEffect + "\n" + fragmentEffect).find();
    }

    /** The program for a number of {@link Lighting#placedLights}. An unlit material has only one program. */
    ShaderProgram forLights(int placedLights) {
        int count = lit ? placedLights : 0;
        ShaderProgram program = byLightCount[count];
        if (program == null) {
            program = new ShaderProgram(layout.shader, vertexEffect, fragmentEffect, count, defines);
            byLightCount[count] = program;
        }
        return program;
    }

    @Override
    public void close() {
        for (ShaderProgram program : byLightCount) {
            if (program != null) {
                program.close();
            }
        }
    }
}
