package darkstar.benchmarks;

import static org.lwjgl.opengl.GL33C.*;

import darkstar.danmaku.Swarm;
import darkstar.danmaku.pattern.Look;
import darkstar.render3d.scene.Colours;
import java.nio.ByteBuffer;
import org.joml.Matrix4f;
import org.lwjgl.system.MemoryUtil;

/** The least OpenGL that draws the same bullets as the game: all at once, or with a call for each. It works each sprite out on the processor. */
final class RawGl implements AutoCloseable {
    /** The share of a tick by which every contestant's picture trails. */
    static final float LAG = 0.5f;

    private static final int RECORD_BYTES = 24;
    private static final int LAST_TICKS = 15;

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
                place = (vec2(floor(fract(row) * 16.0), floor(row)) + corner * 0.5 + 0.5) / vec2(16.0, 6.0);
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
                if (ink.a < 0.05 && tint.a == 1.0) discard;
                pixel = vec4(tint.rgb * ink.r + ink.g * 1.45, ink.a) * tint.a;
            }""";

    @FunctionalInterface
    private interface SpriteSink {
        void add(float x, float y, float z, float radius, float row, int colour);
    }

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
        for (boolean fading : new boolean[] {false, true}) {
            glDepthMask(!fading);
            records.clear();
            forEachSprite(
                    swarm,
                    colour,
                    fading,
                    (x, y, z, radius, row, tint) -> records.putFloat(x)
                            .putFloat(y)
                            .putFloat(z)
                            .putFloat(radius)
                            .putFloat(row)
                            .putInt(tint));
            glBindBuffer(GL_ARRAY_BUFFER, buffer);
            glBufferData(GL_ARRAY_BUFFER, records.flip(), GL_STREAM_DRAW);
            glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, records.limit() / RECORD_BYTES);
        }
    }

    void drawEach(Swarm swarm, int colour) {
        begin(single);
        for (boolean fading : new boolean[] {false, true}) {
            glDepthMask(!fading);
            forEachSprite(swarm, colour, fading, (x, y, z, radius, row, tint) -> {
                glVertexAttrib4f(0, x, y, z, radius);
                glVertexAttrib1f(1, row);
                glVertexAttrib4Nub(2, (byte) (tint >> 16), (byte) (tint >> 8), (byte) tint, (byte) (tint >> 24));
                glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
            });
        }
    }

    private static void forEachSprite(Swarm swarm, int colour, boolean fading, SpriteSink sink) {
        swarm.forEach((bx, by, bz, vx, vy, vz, radius, look, side, life) -> {
            if (fading == (life < LAST_TICKS)) {
                float x = bx - vx * LAG;
                float y = by - vy * LAG;
                float z = bz - vz * LAG;
                float row = Look.shapeNumber(look) + ((int) (5 * (x + y + z)) & 0xFF) / 256f;
                sink.add(
                        x,
                        y,
                        z,
                        1.05f * radius,
                        row,
                        fading ? Colours.fade(colour, (life + 5f) / (LAST_TICKS + 5)) : colour);
            }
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
