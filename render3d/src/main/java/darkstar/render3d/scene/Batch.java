package darkstar.render3d.scene;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Instances of one kind, drawn together. A batch is emptied as each frame begins, unless it is kept. */
public abstract sealed class Batch permits Solids, Sprites, Segments {
    final Material.Layer layer;
    final List<InstanceBuffer> levels = new ArrayList<>();

    private final MaterialPrograms programs;
    private final Vector4f params = new Vector4f();
    private @Nullable Texture texture;
    private boolean freed;
    boolean kept;

    /** Null but for a part of a textured model. */
    @Nullable
    SurfaceMaps surfaceMaps;

    /** The renderer owns the programs. */
    Batch(InstanceLayout layout, Material.Layer layer, MaterialPrograms programs) {
        this.layer = layer;
        this.programs = programs;
        if (layout != InstanceLayout.SOLID) {
            levels.add(new InstanceBuffer(layout, null));
        }
    }

    /** Sets the {@code vec4 params} that the material's effects read. */
    public final void setParams(float x, float y, float z, float w) {
        params.set(x, y, z, w);
    }

    /** Gives the material's effects a texture, which they declare as their one sampler. */
    public final void setTexture(Texture picture) {
        texture = picture;
    }

    public final void clear() {
        for (int i = 0; i < levels.size(); i++) {
            levels.get(i).clear();
        }
    }

    final void beginFrame() {
        if (!kept) {
            clear();
        }
    }

    /** The copy of the frame that must be taken before this batch is drawn, if it reads one and has anything to draw. */
    final @Nullable FrameCopy frameCopyNeeded() {
        if (texture instanceof FrameCopy copy) {
            for (int i = 0; i < levels.size(); i++) {
                if (levels.get(i).count() > 0) {
                    return copy;
                }
            }
        }
        return null;
    }

    final int draw(int placedLights) {
        int calls = 0;
        for (int i = 0; i < levels.size(); i++) {
            if (calls == 0 && levels.get(i).count() > 0) {
                ShaderProgram program = programs.forLights(placedLights);
                program.use(params.x, params.y, params.z, params.w);
                if (surfaceMaps != null) {
                    surfaceMaps.bind(program);
                }
                if (texture != null) {
                    texture.bind();
                }
            }
            calls += levels.get(i).draw();
        }
        return calls;
    }

    final void free() {
        freed = true;
        levels.forEach(InstanceBuffer::close);
        levels.clear();
    }

    final boolean isFreed() {
        return freed;
    }

    /** Call it before writing a record, since a freed batch's native memory is gone. */
    final void requireNotFreed() {
        if (freed) {
            throw new IllegalStateException("The batch has been freed, or its renderer closed");
        }
    }
}
