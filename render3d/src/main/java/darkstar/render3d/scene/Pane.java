package darkstar.render3d.scene;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLE_STRIP;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBlendFunc;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glVertexAttrib4f;

import org.joml.Matrix4fc;

/** Shows a target's picture as a flat square in space, over the bound target. Its back is not drawn. */
public final class Pane implements AutoCloseable {
    private final ShaderProgram program = ShaderProgram.withoutPrelude("pane", "");
    private final int noVertices = glGenVertexArrays();

    /** {@code toClip} takes the square from -1 to 1 in x and y, facing +z, to clip space. */
    public void draw(Target picture, Matrix4fc toClip, float brightness) {
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_2D, picture.texture());
        program.use(brightness, 0, 0, 0);
        glBindVertexArray(noVertices);
        glVertexAttrib4f(1, toClip.m30(), toClip.m31(), toClip.m32(), toClip.m33());
        glVertexAttrib4f(2, toClip.m00(), toClip.m01(), toClip.m02(), toClip.m03());
        glVertexAttrib4f(3, toClip.m10(), toClip.m11(), toClip.m12(), toClip.m13());
        glDisable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

    @Override
    public void close() {
        program.close();
        glDeleteVertexArrays(noVertices);
    }
}
