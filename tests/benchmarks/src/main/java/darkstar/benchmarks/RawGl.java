package darkstar.benchmarks;

import static org.lwjgl.opengl.GL33C.*;

import darkstar.danmaku.Swarm;
import darkstar.danmaku.pattern.Look;
import java.nio.ByteBuffer;
import org.joml.Matrix4f;
import org.lwjgl.system.MemoryUtil;

/** The least OpenGL that draws the same bullets as the renderer: all at once, or with a call for each. */
final class RawGl implements AutoCloseable {
    private static final int RECORD_BYTES = 24;

    private static final String VERTEX = """
            #version 330 core
            uniform mat4 view;
            uniform mat4 projection;
            layout(location = 0) in vec4 ball;
            layout(location = 1) in float row;
            layout(location = 2) in vec4 colour;
            out vec2 place;
            flat out vec4 tint;
            void main() {
                vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
                place = (vec2(0.0, row) + corner * 0.5 + 0.5) / vec2(16.0, 6.0);
                tint = colour;
                vec3 centre = (view * vec4(ball.xyz, 1.0)).xyz;
                vec3 back = normalize(-centre);
                vec3 right = normalize(vec3(back.z, 0.0, -back.x));
                gl_Position = projection * vec4(centre + (right * corner.x + cross(back, right) * corner.y) * ball.w, 1.0);
            }""";

    private static final String FRAGMENT = """
            #version 330 core
            uniform sampler2D atlas;
            in vec2 place;
            flat in vec4 tint;
            out vec4 pixel;
            void main() {
                vec4 ink = texture(atlas, place);
                if (ink.a < 0.05) discard;
                pixel = vec4(tint.rgb * ink.r + ink.g * 1.45, ink.a);
            }""";

    private final int program = glCreateProgram();
    private final int instanced = glGenVertexArrays();
    private final int single = glGenVertexArrays();
    private final int buffer = glGenBuffers();
    private final int atlas;
    private final ByteBuffer records;

    RawGl(int atlas, int capacity, Matrix4f view, Matrix4f projection) {
        this.atlas = atlas;
        records = MemoryUtil.memAlloc(capacity * RECORD_BYTES);
        attach(GL_VERTEX_SHADER, VERTEX);
        attach(GL_FRAGMENT_SHADER, FRAGMENT);
        glLinkProgram(program);
        glUseProgram(program);
        glUniformMatrix4fv(glGetUniformLocation(program, "view"), false, view.get(new float[16]));
        glUniformMatrix4fv(glGetUniformLocation(program, "projection"), false, projection.get(new float[16]));
        glBindVertexArray(instanced);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glVertexAttribPointer(0, 4, GL_FLOAT, false, RECORD_BYTES, 0);
        glVertexAttribPointer(1, 1, GL_FLOAT, false, RECORD_BYTES, 16);
        glVertexAttribPointer(2, GL_BGRA, GL_UNSIGNED_BYTE, true, RECORD_BYTES, 20);
        for (int attribute = 0; attribute < 3; attribute++) {
            glEnableVertexAttribArray(attribute);
            glVertexAttribDivisor(attribute, 1);
        }
    }

    void drawInstanced(Swarm swarm, int colour) {
        begin(instanced);
        records.clear();
        swarm.forEach((x, y, z, vx, vy, vz, radius, look, side, life) -> records.putFloat(x)
                .putFloat(y)
                .putFloat(z)
                .putFloat(radius)
                .putFloat(Look.shapeNumber(look))
                .putInt(colour));
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glBufferData(GL_ARRAY_BUFFER, records.flip(), GL_STREAM_DRAW);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, swarm.count());
    }

    void drawEach(Swarm swarm, int colour) {
        begin(single);
        swarm.forEach((x, y, z, vx, vy, vz, radius, look, side, life) -> {
            glVertexAttrib4f(0, x, y, z, radius);
            glVertexAttrib1f(1, Look.shapeNumber(look));
            glVertexAttrib4Nub(2, (byte) (colour >> 16), (byte) (colour >> 8), (byte) colour, (byte) -1);
            glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        });
    }

    @Override
    public void close() {
        glDeleteProgram(program);
        glDeleteVertexArrays(new int[] {instanced, single});
        glDeleteBuffers(buffer);
        MemoryUtil.memFree(records.clear());
    }

    private void begin(int vertexArray) {
        glDepthMask(true);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        glUseProgram(program);
        glBindTexture(GL_TEXTURE_2D, atlas);
        glBindVertexArray(vertexArray);
    }

    private void attach(int stage, String source) {
        int shader = glCreateShader(stage);
        glShaderSource(shader, source);
        glCompileShader(shader);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
}
