package darkstar.client.scene.materials;

import darkstar.core.content.Asset;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.TextSanitiser;
import darkstar.meshes.Model;
import darkstar.meshes.ModelException;
import darkstar.meshes.ModelImporter;
import darkstar.meshes.Surface;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.scene.Colours;
import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Solids;
import java.util.List;

/** A pack's model, scaled to a radius of 1 and ready to draw. */
public final class LoadedModel {
    private record Piece(Solids batch, Surface surface) {}

    public final Model model;
    private final List<Piece> pieces;

    public LoadedModel(Renderer renderer, MaterialLibrary materials, Asset file, Material material) {
        model = Content.trusting(() -> load(file));
        pieces = model.parts().stream()
                .map(part -> new Piece(renderer.solids(material, List.of(part.mesh())), part.surface()))
                .toList();
        pieces.forEach(piece -> piece.batch().setTexture(materials.noiseTexture()));
    }

    public static Model load(Asset file) throws BadInputException {
        try {
            return ModelImporter.load(file.path(), file.pack()::read).fitted();
        } catch (ModelException e) {
            throw new BadInputException(
                    TextSanitiser.oneLine(file.label()
                            + String.valueOf(e.getMessage())
                                    .substring(file.path().length())),
                    e);
        }
    }

    /** {@code damageShare} runs from 0 for a new ship to 1 for a wreck, and {@code hitFlash} from 0 to 1 as it is hit. */
    public void draw(Transform pose, int livery, float damageShare, float hitFlash) {
        for (int i = 0; i < pieces.size(); i++) {
            Surface surface = pieces.get(i).surface();
            int colour = surface.name().equals("accent") ? livery : Colours.of(surface.colour());
            int glow = switch (surface.name()) {
                case "accent" -> Colours.mix(0, livery, 0.3f);
                case "engine" -> Colours.mix(livery, -1, 0.55f);
                default -> Colours.of(surface.glow());
            };
            pieces.get(i).batch().setParams(damageShare, 0, 0, 0);
            pieces.get(i).batch().add(pose, colour, Colours.mix(glow, 0xFFFF8070, hitFlash));
        }
    }
}
