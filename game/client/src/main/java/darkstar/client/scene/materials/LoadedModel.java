package darkstar.client.scene.materials;

import darkstar.meshes.TexturedModel;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.scene.Colours;
import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Solids;
import java.util.List;
import org.joml.Vector3f;

/** A model with a radius of 1, ready to draw. */
public final class LoadedModel {
    private record Piece(Solids batch, PartRole role, int colour, int glow) {}

    public final TexturedModel model;
    private final List<Piece> pieces;

    public LoadedModel(Renderer renderer, MaterialLibrary materials, TexturedModel model, Material material) {
        this.model = model;
        pieces = model.parts().stream()
                .map(part -> new Piece(
                        renderer.solidsOfPart(materialFor(part, material), part),
                        PartRole.of(part),
                        Colours.of(part.surface().colour()),
                        // The renderer adds the glow of a part that has a map for it.
                        Colours.of(part.glowMap() == null ? part.surface().glow() : new Vector3f())))
                .toList();
        pieces.forEach(piece -> piece.batch().setTexture(materials.noiseTexture()));
    }

    /** {@code damageShare} runs from 0 for a new ship to 1 for a wreck, and {@code hitFlash} from 0 to 1 as it is hit. */
    public void draw(Transform pose, int livery, float damageShare, float hitFlash) {
        for (int i = 0; i < pieces.size(); i++) {
            Piece piece = pieces.get(i);
            int colour = piece.role() == PartRole.ACCENT ? livery : piece.colour();
            int glow = switch (piece.role()) {
                case ACCENT -> Colours.mix(0, livery, 0.3f);
                case ENGINE -> Colours.mix(livery, -1, 0.55f);
                case PLAIN -> piece.glow();
            };
            piece.batch().setParams(damageShare, 0, 0, 0);
            piece.batch().add(pose, colour, Colours.mix(glow, 0xFFFF8070, hitFlash));
        }
    }

    /** An accent's own hues would spoil the pilot's colour, so its paint only shades it. */
    private static Material materialFor(TexturedModel.Part part, Material material) {
        return PackModels.isPainted(part)
                        && PartRole.of(part) == PartRole.ACCENT
                        && !material.fragmentEffect().isEmpty()
                ? material.shaded("#define GREY_PAINT\n" + material.fragmentEffect())
                : material;
    }
}
