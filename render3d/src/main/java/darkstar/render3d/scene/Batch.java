package darkstar.render3d.scene;

import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Instances of one kind, drawn together. A batch is emptied as each frame begins, unless it is kept. */
public abstract sealed class Batch permits Solids, Sprites, Segments, ColumnSprites {
    final Material.Layer layer;
    final List<InstanceBuffer> levels = new ArrayList<>();

    private final MaterialPrograms programs;
    private final Vector4f params = new Vector4f();
    private @Nullable Texture texture;
    private boolean expected = true;

    /** A bit for each number of lights under which it has been drawn. */
    private int warmLights;

    private boolean freed;
    boolean kept;

    /** Null but for a part of a textured model. */
    @Nullable
    SurfaceMaps surfaceMaps;

    /** The renderer owns the programs. */
    Batch(Material.Layer layer, MaterialPrograms programs) {
        this.layer = layer;
        this.programs = programs;
    }

    /** Sets the {@code vec4 params} that the material's effects read. */
    public final void setParams(float x, float y, float z, float w) {
        params.set(x, y, z, w);
    }

    /** Gives the material's effects a texture, which they declare as their one sampler. */
    public final void setTexture(Texture picture) {
        texture = picture;
    }

    /** A batch that is not expected to be drawn is passed over by {@link Renderer#warmUpOneBatch}. At first, each is expected. */
    public final void setExpected(boolean likely) {
        expected = likely;
    }

    public final void clear() {
        removeInstances();
    }

    final void beginFrame() {
        if (!kept) {
            clear();
        }
    }

    /** The copy of the frame that must be taken before this batch is drawn, if it reads one and has anything to draw. */
    final @Nullable FrameCopy frameCopyNeeded() {
        return texture instanceof FrameCopy copy && hasInstances() ? copy : null;
    }

    /** Returns the number of draw calls made. */
    final int draw(int placedLights) {
        if (!hasInstances()) {
            return 0;
        }
        return drawInstances(bind(placedLights));
    }

    final boolean needsWarmUp(int placedLights) {
        return expected && (warmLights >> placedLights & 1) == 0;
    }

    /** Makes a draw that covers no pixel. A driver compiles for the whole state of a draw, so linking alone would not do. */
    final void warmUp(int placedLights) {
        ShaderProgram program = bind(placedLights);
        glEnable(GL_SCISSOR_TEST);
        glScissor(0, 0, 0, 0);
        drawBlank(program);
        glDisable(GL_SCISSOR_TEST);
    }

    final void forgetWarmUp() {
        warmLights = 0;
    }

    void drawBlank(ShaderProgram program) {
        levels.get(0).drawBlank();
    }

    private ShaderProgram bind(int placedLights) {
        warmLights |= 1 << placedLights;
        ShaderProgram program = programs.forLights(placedLights);
        program.use(params.x, params.y, params.z, params.w);
        if (surfaceMaps != null) {
            surfaceMaps.bind(program);
        }
        if (texture != null) {
            texture.bind();
        }
        return program;
    }

    void removeInstances() {
        for (int i = 0; i < levels.size(); i++) {
            levels.get(i).clear();
        }
    }

    boolean hasInstances() {
        for (int i = 0; i < levels.size(); i++) {
            if (levels.get(i).count() > 0) {
                return true;
            }
        }
        return false;
    }

    int drawInstances(ShaderProgram program) {
        int calls = 0;
        for (int i = 0; i < levels.size(); i++) {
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
