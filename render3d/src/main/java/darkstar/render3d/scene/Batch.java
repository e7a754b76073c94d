package darkstar.render3d.scene;

import darkstar.meshes.Mesh;
import java.util.List;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Things of one kind, drawn together. It is emptied as each frame begins, unless it is kept. */
public abstract sealed class Batch permits Solids, Sprites, Segments {
    final Material.Layer layer;
    final List<Instances> levels;

    private final Program program;
    private final Vector4f params = new Vector4f();
    private @Nullable Atlas atlas;
    private boolean kept;

    Batch(Layout layout, Material material, List<Mesh> meshes) {
        layer = material.layer();
        program = new Program(layout.shader, material.vertexEffect(), material.fragmentEffect());
        levels = meshes.isEmpty()
                ? List.of(new Instances(layout, null))
                : meshes.stream().map(mesh -> new Instances(layout, mesh)).toList();
    }

    /** Sets the {@code vec4 params} that the material's effects read. */
    public final void setParams(float x, float y, float z, float w) {
        params.set(x, y, z, w);
    }

    /** Gives the material's effects a texture, which they declare as their one {@code uniform sampler2D}. */
    public final void setAtlas(Atlas frames) {
        atlas = frames;
    }

    /** Makes what it holds last from frame to frame, so that it is uploaded once. */
    public final void keep() {
        kept = true;
    }

    final void beginFrame() {
        for (int i = 0; i < levels.size() && !kept; i++) {
            levels.get(i).clear();
        }
    }

    final int draw() {
        program.use(params.x, params.y, params.z, params.w);
        if (atlas != null) {
            atlas.bind();
        }
        int calls = 0;
        for (int i = 0; i < levels.size(); i++) {
            calls += levels.get(i).draw();
        }
        return calls;
    }

    final void free() {
        program.close();
        levels.forEach(Instances::close);
    }
}
