package darkstar.render3d.scene;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.GL_RGBA16F;
import static org.lwjgl.opengl.GL33C.GL_STENCIL_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE1;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBlendFunc;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glViewport;

import java.util.List;
import java.util.stream.IntStream;

/** Adds bloom to a frame that was drawn in HDR, and tone-maps it. */
final class PostProcessor implements AutoCloseable {
    private static final int LEVELS = 6;
    private static final float THRESHOLD = 0.62f;
    private static final float STRENGTH = 0.2f;

    /** How much of each wider blur is added to the next narrower. */
    private static final float REACH = 0.85f;

    private final ShaderProgram downsample = ShaderProgram.withoutPrelude("post-process", "#define DOWNSAMPLE");
    private final ShaderProgram upsample = ShaderProgram.withoutPrelude("post-process", "#define UPSAMPLE");
    private final ShaderProgram toneMap = ShaderProgram.withoutPrelude("post-process", "#define TONE_MAP");
    private final int noVertices = glGenVertexArrays();

    PostProcessor() {
        toneMap.readFromUnit("bloom", 1);
    }

    /** The HDR targets for one size of picture: the frame, then its bloom at each half size. */
    static List<Target> targets(int width, int height, int samples) {
        return IntStream.rangeClosed(0, LEVELS)
                .mapToObj(level -> new Target(
                        Math.max(1, width >> level),
                        Math.max(1, height >> level),
                        level == 0 ? samples : 1,
                        GL_RGBA16F))
                .toList();
    }

    /** Runs {@code drawing} on the first of some {@link #targets}, and draws the result over the bound target, which has this size. */
    void process(List<Target> levels, int width, int height, Runnable drawing) {
        levels.get(0).capture(drawing);
        // The texture is fetched once, since each fetch resolves its samples.
        int frame = levels.get(0).texture();
        levels.get(1).capture(() -> {
            glBindVertexArray(noVertices);
            glDisable(GL_CULL_FACE);
            glDisable(GL_BLEND);
            glViewport(0, 0, levels.get(1).width(), levels.get(1).height());
            drawFullScreen(downsample, frame, levels.get(0), THRESHOLD);
            for (int level = 2; level <= LEVELS; level++) {
                pass(downsample, levels.get(level - 1), levels.get(level), 0);
            }
            glEnable(GL_BLEND);
            glBlendFunc(GL_ONE, GL_ONE);
            for (int level = LEVELS; level > 1; level--) {
                pass(upsample, levels.get(level), levels.get(level - 1), REACH);
            }
            glDisable(GL_BLEND);
        });
        glViewport(0, 0, width, height);
        glClear(GL_STENCIL_BUFFER_BIT);
        glActiveTexture(GL_TEXTURE1);
        glBindTexture(GL_TEXTURE_2D, levels.get(1).texture());
        drawFullScreen(toneMap, frame, levels.get(0), STRENGTH);
    }

    @Override
    public void close() {
        List.of(downsample, upsample, toneMap).forEach(ShaderProgram::close);
        glDeleteVertexArrays(noVertices);
    }

    private static void pass(ShaderProgram program, Target from, Target to, float setting) {
        to.bind();
        glViewport(0, 0, to.width(), to.height());
        drawFullScreen(program, from.texture(), from, setting);
    }

    private static void drawFullScreen(ShaderProgram program, int texture, Target from, float setting) {
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_2D, texture);
        program.use(1f / from.width(), 1f / from.height(), setting, 0);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }
}
