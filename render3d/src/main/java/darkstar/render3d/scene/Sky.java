package darkstar.render3d.scene;

import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;

/** A backdrop at infinity, whose light a lens at the world's origin may bend. */
public final class Sky {
    private final CubeMap map;
    private final int noVertices = glGenVertexArrays();
    private final ShaderProgram program = new ShaderProgram("sky", "", "");

    private float lensRadius;
    private int cells = 1;

    Sky(String effect) {
        map = new CubeMap(effect);
    }

    public CubeMap map() {
        return map;
    }

    /**
     * Sets the gravitational lens that bends the sky's light.
     *
     * @param radius the radius of the ring in which whatever is right behind the origin appears, or 0 for no lens
     * @param gridCells how many cells to a side of the picture the bending is worked out for
     */
    public void setLens(float radius, int gridCells) {
        lensRadius = radius;
        cells = radius > 0 ? gridCells : 1;
    }

    void draw() {
        program.use(lensRadius, cells, 0, 0);
        map.bind();
        glBindVertexArray(noVertices);
        glDrawArrays(GL_TRIANGLES, 0, 6 * cells * cells);
    }

    void free() {
        program.close();
        map.free();
        glDeleteVertexArrays(noVertices);
    }
}
