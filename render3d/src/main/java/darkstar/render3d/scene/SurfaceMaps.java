package darkstar.render3d.scene;

import darkstar.meshes.TextureFile;
import darkstar.meshes.TexturedModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** What {@code solid.frag} needs to draw one part of a textured model. A part pays only for the features that it has. */
final class SurfaceMaps {
    /** A glow may pass 1, which blooms, but not so far that it blots out the picture. */
    private static final float BRIGHTEST_GLOW = 2;

    private record Sampler(String uniform, ImageTexture texture) {}

    final boolean twoSided;
    private final List<Sampler> samplers = new ArrayList<>();
    private final StringBuilder defines = new StringBuilder("#define ds_SURFACE\n");
    private final Vector4f glowAndCutoff;

    /** {@code textures} gives nothing for a file that cannot be decoded. */
    SurfaceMaps(TexturedModel.Part part, Function<TextureFile, Optional<ImageTexture>> textures) {
        twoSided = part.twoSided();
        glowAndCutoff =
                new Vector4f(new Vector3f(BRIGHTEST_GLOW).min(part.surface().glow()), part.cutoff());
        Optional<ImageTexture> mask = Optional.ofNullable(part.mask()).flatMap(textures);
        sample(
                "ds_colourMap",
                "ds_COLOUR_MAP",
                Optional.ofNullable(part.colourMap()).flatMap(textures));
        sample("ds_glowMap", "ds_GLOW_MAP", Optional.ofNullable(part.glowMap()).flatMap(textures));
        sample(
                "ds_mask",
                "ds_MASK_CHANNEL " + (mask.filter(texture -> texture.opaque).isPresent() ? "g" : "a"),
                mask);
        defineIf(part.mesh().colours().hasRemaining(), "ds_VERTEX_COLOURS");
        defineIf(part.cutoff() > 0, "ds_CUT_OUT");
        defineIf(twoSided, "ds_TWO_SIDED");
    }

    /** The GLSL lines that switch its features on. */
    String defines() {
        return defines.toString();
    }

    /** Hands everything to the program in use. Unit 0 is left for the batch's own texture. */
    void bind(ShaderProgram program) {
        program.set("ds_glowAndCutoff", glowAndCutoff);
        for (int i = 0; i < samplers.size(); i++) {
            samplers.get(i).texture().bind(i + 1);
            program.set(samplers.get(i).uniform(), i + 1);
        }
    }

    private void sample(String uniform, String define, Optional<ImageTexture> texture) {
        texture.ifPresent(found -> samplers.add(new Sampler(uniform, found)));
        defineIf(texture.isPresent(), define);
    }

    private void defineIf(boolean wanted, String define) {
        if (wanted) {
            defines.append("#define ").append(define).append('\n');
        }
    }
}
