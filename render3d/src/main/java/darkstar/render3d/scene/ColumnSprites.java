package darkstar.render3d.scene;

import java.util.HashMap;
import java.util.Map;
import org.joml.Vector4f;

/**
 * Sprites that the GPU works out from the rows of some {@link SpriteColumns}.
 *
 * <p>The material's vertex effect defines {@code Sprite sprite()}, which returns {@code Sprite(vec3 place, float radius, vec4
 * colour, float variant)} for one row. It reads that row through {@code floatColumn(n)} and {@code intColumn(n)}. A radius of 0
 * leaves the row out. The fragment effect is as for {@link Sprites}.
 */
public final class ColumnSprites extends Batch {
    /** What comes before a vertex effect. */
    static final String DECLARATIONS = """
            struct Sprite { vec3 place; float radius; vec4 colour; float variant; };
            uniform isamplerBuffer ds_columns;
            uniform int ds_capacity;
            #define intColumn(n) texelFetch(ds_columns, (n) * ds_capacity + (gl_VertexID >> 2)).r
            #define floatColumn(n) intBitsToFloat(intColumn(n))
            """;

    private final Map<String, Vector4f> uniforms = new HashMap<>();
    private final SpriteColumns columns;
    private boolean shown;

    ColumnSprites(Material.Layer layer, MaterialPrograms programs, SpriteColumns columns) {
        super(layer, programs);
        this.columns = columns;
    }

    /** Draws the columns in this frame. */
    public void show() {
        requireNotFreed();
        shown = true;
    }

    /** Sets a {@code uniform vec4} that the material's effects declare. */
    public void setUniform(String name, float x, float y, float z, float w) {
        uniforms.computeIfAbsent(name, key -> new Vector4f()).set(x, y, z, w);
    }

    @Override
    void removeInstances() {
        shown = false;
    }

    @Override
    boolean hasInstances() {
        return shown && columns.rows() > 0;
    }

    @Override
    int drawInstances(ShaderProgram program) {
        uniforms.forEach(program::set);
        columns.draw(program);
        return 1;
    }

    @Override
    void drawBlank(ShaderProgram program) {
        columns.drawOneRow(program);
    }
}
