package darkstar.render3d.scene;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A material's shader programs for one layout: one for each number of lights in use. The number is a constant in the
 * shader, so a scene pays only for the lights that it has.
 */
final class MaterialPrograms implements AutoCloseable {
    private static final Pattern LIGHTING_NAMES = Pattern.compile("\\b(lit|ds_lightCount)\\b");

    private final Layout layout;
    private final String vertexEffect;
    private final String fragmentEffect;
    private final boolean lit;
    private final @Nullable Program[] byLightCount = new Program[Lighting.MOST_LIGHTS + 1];

    MaterialPrograms(Layout layout, String vertexEffect, String fragmentEffect) {
        this.layout = layout;
        this.vertexEffect = vertexEffect;
        this.fragmentEffect = fragmentEffect;
        lit = (layout == Layout.SOLID && fragmentEffect.isEmpty())
                || LIGHTING_NAMES.matcher(vertexEffect + "\n" + fragmentEffect).find();
    }

    /** A scene with no lights is drawn as one with a black light. An unlit material has only one program. */
    Program forLights(int lightCount) {
        int count = lit ? Math.max(1, lightCount) : 1;
        Program program = byLightCount[count];
        if (program == null) {
            program = new Program(layout.shader, vertexEffect, fragmentEffect, count);
            byLightCount[count] = program;
        }
        return program;
    }

    @Override
    public void close() {
        for (Program program : byLightCount) {
            if (program != null) {
                program.close();
            }
        }
    }
}
