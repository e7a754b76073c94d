package darkstar.render3d.scene;

import static org.lwjgl.opengl.GL33C.*;

import java.util.Arrays;
import org.joml.Vector3fc;

/** The buffer behind the uniform block {@code Frame} of {@code prelude.glsl}. Offsets are in floats. */
final class FrameUniforms implements AutoCloseable {
    /** The binding point is not 0, where NanoVG binds a smaller block of its own. */
    static final int BINDING = 1;

    private static final int VIEW = 0;
    private static final int PROJECTION = 16;
    private static final int EYE_AND_TIME = 32;
    private static final int LAMP_AND_NEAR_PLANE = 36;
    private static final int FILL = 40;
    private static final int AMBIENT = 44;
    private static final int VIEWPORT = 48;
    private static final int LIGHT_POSITIONS = 52;
    private static final int LIGHT_COLOURS = LIGHT_POSITIONS + 4 * Lighting.MOST_LIGHTS;

    private final int buffer = glGenBuffers();
    private final float[] values = new float[LIGHT_COLOURS + 4 * Lighting.MOST_LIGHTS];

    FrameUniforms() {
        upload();
    }

    void set(Camera camera, Lighting lighting, float seconds, int width, int height) {
        camera.view.get(values, VIEW);
        camera.projection.get(values, PROJECTION);
        put(EYE_AND_TIME, camera.eye(), seconds);
        put(LAMP_AND_NEAR_PLANE, lighting.lamp(), Camera.NEAR);
        put(FILL, lighting.fill(), 0);
        put(AMBIENT, lighting.ambient(), 0);
        values[VIEWPORT] = width;
        values[VIEWPORT + 1] = height;
        Arrays.fill(values, LIGHT_POSITIONS, values.length, 0);
        for (int i = 0; i < lighting.lights().size(); i++) {
            PointLight light = lighting.lights().get(i);
            put(LIGHT_POSITIONS + 4 * i, light.position(), 0);
            put(LIGHT_COLOURS + 4 * i, light.colour(), 0);
        }
        upload();
    }

    @Override
    public void close() {
        glDeleteBuffers(buffer);
    }

    private void upload() {
        glBindBuffer(GL_UNIFORM_BUFFER, buffer);
        glBufferData(GL_UNIFORM_BUFFER, values, GL_STREAM_DRAW);
        glBindBufferBase(GL_UNIFORM_BUFFER, BINDING, buffer);
    }

    private void put(int offset, Vector3fc vector, float fourth) {
        values[offset] = vector.x();
        values[offset + 1] = vector.y();
        values[offset + 2] = vector.z();
        values[offset + 3] = fourth;
    }
}
