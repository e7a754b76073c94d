package darkstar.meshes;

import static org.lwjgl.assimp.Assimp.*;

import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;

/** Which of a mesh's sets of texture coordinates a texture uses, and how glTF's {@code KHR_texture_transform} moves them. */
record UvMapping(int set, Matrix3x2fc transform) {
    static final UvMapping FIRST_SET = new UvMapping(0, new Matrix3x2f());

    static UvMapping of(AssimpMaterial material, int slot) {
        int set =
                Math.max(0, Math.min(AI_MAX_NUMBER_OF_TEXTURECOORDS - 1, material.whole(_AI_MATKEY_UVWSRC_BASE, slot)));
        float[] given = material.numbers(_AI_MATKEY_UVTRANSFORM_BASE, slot, 0, 0, 1, 1, 0);
        float scaleU = given[2];
        float scaleV = given[3];
        float sin = (float) Math.sin(-given[4]);
        float cos = (float) Math.cos(given[4]);
        // Assimp alters the offset to suit a turn about the picture's middle. This gets glTF's own offset back.
        float offsetU = given[0] - scaleU / 2 * (1 + sin - cos);
        float offsetV = scaleV / 2 * (sin + cos - 1) + 1 - scaleV - given[1];
        // v runs down in glTF, and up here.
        Matrix3x2fc flip = new Matrix3x2f(1, 0, 0, -1, 0, 1);
        Matrix3x2f transform = new Matrix3x2f(flip)
                .mul(new Matrix3x2f(cos * scaleU, -sin * scaleU, sin * scaleV, cos * scaleV, offsetU, offsetV))
                .mul(flip);
        return new UvMapping(set, transform.isFinite() ? transform : new Matrix3x2f());
    }
}
