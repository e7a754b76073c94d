package darkstar.render3d.scene;

import static org.lwjgl.opengl.GL33C.*;

import org.joml.Vector4fc;

/** Blends one rounded rectangle over the bound target, with the cheapest shader that can. */
public final class Wash implements AutoCloseable {
    private final ShaderProgram program = ShaderProgram.withoutPrelude("wash", "");
    private final int noVertices = glGenVertexArrays();

    /** Lengths are pixels, from the top left of a picture of the size given. The colour runs from left to right. */
    public void draw(Vector4fc box, float cornerRadius, int left, int right, float pictureWidth, float pictureHeight) {
        program.use(pictureWidth, pictureHeight, cornerRadius, 0);
        glBindVertexArray(noVertices);
        glVertexAttrib4f(1, box.x(), box.y(), box.z(), box.w());
        setColour(2, left);
        setColour(3, right);
        glDisable(GL_DEPTH_TEST);
        glDisable(GL_CULL_FACE);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

    @Override
    public void close() {
        program.close();
        glDeleteVertexArrays(noVertices);
    }

    private static void setColour(int attribute, int argb) {
        glVertexAttrib4Nub(attribute, (byte) (argb >> 16), (byte) (argb >> 8), (byte) argb, (byte) (argb >>> 24));
    }
}
