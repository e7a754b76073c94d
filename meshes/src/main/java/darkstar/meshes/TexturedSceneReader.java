package darkstar.meshes;

import static org.lwjgl.assimp.Assimp.*;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.lwjgl.assimp.AIColor4D;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIScene;

/** Copies a validated, triangulated Assimp scene to the heap, with its textures and vertex colours. */
final class TexturedSceneReader implements SceneReader.Colouring {
    private static final float USUAL_CUTOFF = 0.5f;

    /** Low, so that a tinted window is drawn and a clear border is not. */
    private static final float BLEND_CUTOFF = 0.2f;

    /** An MTL's options to scale or shift a texture, which Assimp skips. */
    private static final Pattern MTL_PLACEMENT = Pattern.compile("(?im)^[ \\t]*map_(Kd|Ke|d)\\b.{0,200}\\s-[so]\\s");

    private final String path;
    private final AIScene scene;
    private final ModelSource source;
    private final boolean gltf;
    private final Set<String> warnings = new LinkedHashSet<>();
    private final TextureFinder textures;

    TexturedSceneReader(String path, AIScene scene, ModelSource source, boolean gltf) {
        this.path = path;
        this.scene = scene;
        this.source = source;
        this.gltf = gltf;
        textures = new TextureFinder(scene, source, warnings::add);
    }

    TexturedModel read() throws ModelException {
        SceneReader reader = new SceneReader(path, scene);
        Map<Integer, Mesh> meshes = reader.meshesByMaterial(this);
        // An OBJ cannot say that a face has two sides, and modelling tools show both. So its thin parts get two.
        OpenEdges openEdges = new OpenEdges(gltf ? List.of() : meshes.values());
        List<TexturedModel.Part> parts = new ArrayList<>();
        for (Map.Entry<Integer, Mesh> entry : meshes.entrySet()) {
            parts.add(part(entry.getKey(), entry.getValue(), reader.surface(entry.getKey()), openEdges));
        }
        IgnoredFeatures.ofScene(scene, warnings::add);
        if (source.materialLibraries()
                .anyMatch(text -> MTL_PLACEMENT.matcher(text).find())) {
            warnings.add("the options -s and -o of its textures are ignored. Move its UVs instead, or export a glTF");
        }
        return new TexturedModel(
                parts,
                warnings.stream().map(warning -> path + ": " + warning + ".").toList());
    }

    @Override
    public UvMapping mapping(AIMesh mesh) {
        AssimpMaterial material = AssimpMaterial.of(scene, mesh.mMaterialIndex());
        List<UvMapping> mappings = mappings(material);
        if (mappings.size() > 1) {
            warnings.add(material.label() + " places its glow as it does its colour. Give both textures the same UVs");
        }
        if (!mappings.isEmpty() && mesh.mTextureCoords(mappings.get(0).set()) == null) {
            warnings.add(material.label() + " has a texture, but its mesh has no UVs. Export it with them");
        }
        return mappings.isEmpty() ? UvMapping.FIRST_SET : mappings.get(0);
    }

    @Override
    public IntUnaryOperator colours(AIMesh mesh) {
        AIColor4D.Buffer colours = mesh.mColors(0);
        if (colours == null) {
            return vertex -> Vertex.WHITE;
        }
        // Assimp gives an alpha of 0 to glTF's colours that have none.
        boolean hasAlpha = colours.stream().anyMatch(colour -> colour.a() > 0);
        return vertex -> {
            AIColor4D given = colours.get(vertex);
            Vector3fc rgb = shown(new Vector3f(given.r(), given.g(), given.b()));
            return level(hasAlpha ? given.a() : 1) << 24 | level(rgb.x()) << 16 | level(rgb.y()) << 8 | level(rgb.z());
        };
    }

    private TexturedModel.Part part(int index, Mesh mesh, Surface given, OpenEdges openEdges) {
        AssimpMaterial material = AssimpMaterial.of(scene, index);
        IgnoredFeatures.ofMaterial(material, warnings::add);
        TextureFile colourMap = textures.find(material, aiTextureType_DIFFUSE);
        TextureFile glowMap = textures.find(material, aiTextureType_EMISSIVE);
        // A glow is often white, to be darkened by its texture, and would then cover all without it.
        boolean glowLost =
                glowMap == null && !material.texture(aiTextureType_EMISSIVE).isEmpty();
        Vector3fc glow = glowLost ? new Vector3f() : shown(given.glow());
        if (gltf) {
            Surface surface = new Surface(given.name(), shown(given.colour()), glow);
            boolean twoSided = material.whole(AI_MATKEY_TWOSIDED, aiTextureType_NONE) != 0;
            return new TexturedModel.Part(mesh, surface, colourMap, glowMap, null, gltfCutoff(material), twoSided);
        }
        // Tools write anything from black to grey beside an MTL's texture, and mean the texture alone.
        boolean ownColours = colourMap != null
                || (mesh.colours().hasRemaining() && given.name().equals(AI_DEFAULT_MATERIAL_NAME));
        Surface surface = new Surface(
                given.name(), ownColours ? new Vector3f(1) : given.colour(), glowMap != null ? new Vector3f(1) : glow);
        TextureFile mask = textures.find(material, aiTextureType_OPACITY);
        // Blender names the colour texture again to mean its alpha. As a mask, an opaque one would lose its dark parts.
        boolean ownAlpha = material.texture(aiTextureType_OPACITY).equals(material.texture(aiTextureType_DIFFUSE));
        return new TexturedModel.Part(
                mesh,
                surface,
                colourMap,
                glowMap,
                ownAlpha ? null : mask,
                mask == null ? 0 : USUAL_CUTOFF,
                mask != null || openEdges.anyIn(mesh));
    }

    private static List<UvMapping> mappings(AssimpMaterial material) {
        return IntStream.of(aiTextureType_DIFFUSE, aiTextureType_EMISSIVE, aiTextureType_OPACITY)
                .filter(slot -> !material.texture(slot).isEmpty())
                .mapToObj(slot -> UvMapping.of(material, slot))
                .distinct()
                .toList();
    }

    private static float gltfCutoff(AssimpMaterial material) {
        return switch (material.alphaMode()) {
            // The material's own alpha scales the texture's, which is the same as dividing the cutoff by it.
            case "MASK" ->
                material.number(AI_MATKEY_GLTF_ALPHACUTOFF, USUAL_CUTOFF)
                        / Math.max(1e-3f, material.number(AI_MATKEY_OPACITY, 1));
            case "BLEND" -> BLEND_CUTOFF;
            default -> 0;
        };
    }

    /** glTF's colours are linear, and an MTL's are taken to be sRGB already. */
    private Vector3fc shown(Vector3fc colour) {
        return gltf ? new Vector3f(srgb(colour.x()), srgb(colour.y()), srgb(colour.z())) : colour;
    }

    private static float srgb(float linear) {
        return linear <= 0.0031308f ? 12.92f * linear : (float) (1.055 * Math.pow(linear, 1 / 2.4) - 0.055);
    }

    private static int level(float share) {
        return Math.max(0, Math.min(255, Math.round(255 * share)));
    }
}
