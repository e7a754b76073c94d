package darkstar.render3d.scene;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.*;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import org.joml.Vector4fc;

/** A linked pair of shaders, with the uniforms that all of ours share. */
final class ShaderProgram implements AutoCloseable {
    private static final String HEADER = "#version 330 core\nuniform vec4 params;\n";

    private final int handle = glCreateProgram();
    private final String prelude;
    private final String base;
    private final String vertexEffect;
    private final String fragmentEffect;
    private boolean linked;
    private int params;

    ShaderProgram(String base, String vertexEffect, String fragmentEffect) {
        this(base, vertexEffect, fragmentEffect, 1, "");
    }

    /** Each stage is the prelude, then its effect, then the base shader of that name. It is compiled when first used. */
    ShaderProgram(String base, String vertexEffect, String fragmentEffect, int placedLights, String defines) {
        this(
                defines + "#define ds_PLACED_LIGHTS " + placedLights + "\n" + source("prelude.glsl"),
                base,
                vertexEffect,
                fragmentEffect);
    }

    private ShaderProgram(String prelude, String base, String vertexEffect, String fragmentEffect) {
        this.prelude = prelude;
        this.base = base;
        this.vertexEffect = vertexEffect;
        this.fragmentEffect = fragmentEffect;
    }

    /** A program for 2D drawing. It declares no {@code Frame} block, so it needs no renderer to have bound one. */
    static ShaderProgram withoutPrelude(String base, String fragmentDefines) {
        return new ShaderProgram("", base, "", fragmentDefines);
    }

    void link() {
        try {
            attach(GL_VERTEX_SHADER, vertexEffect, base + ".vert");
            attach(
                    GL_FRAGMENT_SHADER,
                    fragmentEffect.isEmpty() ? "#define ds_USUAL_SHADE" : fragmentEffect,
                    base + ".frag");
            glLinkProgram(handle);
        } finally {
            detachShaders();
        }
        if (glGetProgrami(handle, GL_LINK_STATUS) == GL_FALSE) {
            throw new EffectException(base, glGetProgramInfoLog(handle));
        }
        int frame = glGetUniformBlockIndex(handle, "Frame");
        if (frame != GL_INVALID_INDEX) {
            glUniformBlockBinding(handle, frame, FrameUniforms.BINDING);
        }
        params = glGetUniformLocation(handle, "params");
        linked = true;
    }

    /** Points a sampler at a texture unit. A sampler reads unit 0 until then. */
    void readFromUnit(String sampler, int unit) {
        use(0, 0, 0, 0);
        set(sampler, unit);
    }

    /** Sets a uniform of the program in use. One that it does not declare is ignored. */
    void set(String uniform, int value) {
        glUniform1i(glGetUniformLocation(handle, uniform), value);
    }

    void set(String uniform, Vector4fc value) {
        glUniform4f(glGetUniformLocation(handle, uniform), value.x(), value.y(), value.z(), value.w());
    }

    void use(float x, float y, float z, float w) {
        if (!linked) {
            link();
        }
        glUseProgram(handle);
        glUniform4f(params, x, y, z, w);
    }

    @Override
    public void close() {
        glDeleteProgram(handle);
    }

    private void attach(int stage, String effect, String file) {
        int shader = glCreateShader(stage);
        // The directive makes a driver count lines from the start of the effect. Some would start again at each string.
        glShaderSource(shader, HEADER + prelude + "\n#line 1\n" + effect + "\n" + source(file));
        glCompileShader(shader);
        String log = glGetShaderInfoLog(shader);
        boolean compiled = glGetShaderi(shader, GL_COMPILE_STATUS) == GL_TRUE;
        if (compiled) {
            glAttachShader(handle, shader);
        }
        glDeleteShader(shader);
        if (!compiled) {
            throw new EffectException(file, log);
        }
    }

    /** A linked program needs its shaders no longer, but a driver keeps their syntax trees for as long as they are attached. */
    private void detachShaders() {
        int[] attached = new int[2];
        int[] count = new int[1];
        glGetAttachedShaders(handle, count, attached);
        for (int i = 0; i < count[0]; i++) {
            glDetachShader(handle, attached[i]);
        }
    }

    private static String source(String file) {
        try (InputStream stream = requireNonNull(ShaderProgram.class.getResourceAsStream(file), file)) {
            return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
