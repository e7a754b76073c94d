package darkstar.client.scene.materials;

import darkstar.client.scene.display.VectorConversions;
import darkstar.core.content.Asset;
import darkstar.core.content.BadInputException;
import darkstar.core.content.ModelFile;
import darkstar.core.content.TextSanitiser;
import darkstar.meshes.ModelException;
import darkstar.meshes.ModelImporter;
import darkstar.meshes.TextureFile;
import darkstar.meshes.TexturedModel;
import darkstar.render3d.scene.Bitmap;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Quaternionf;

/** Reads a pack's models. It needs no OpenGL. */
public final class PackModels {
    private PackModels() {}

    /** The model with its nose down the z axis and its top up, scaled to a radius of 1. */
    public static TexturedModel load(ModelFile source) throws BadInputException {
        Asset file = source.file();
        try {
            TexturedModel model = ModelImporter.loadTextured(file.path(), file.pack()::read)
                    .turned(new Quaternionf()
                            .lookAlong(VectorConversions.of(source.front()), VectorConversions.of(source.up())));
            return (source.centred() ? model.centred() : model).fitted();
        } catch (ModelException e) {
            throw new BadInputException(labelled(file, String.valueOf(e.getMessage())), e);
        }
    }

    /** All that the model has and the game will not draw. It decodes every texture, so it is slow. */
    public static List<String> warnings(ModelFile source) throws BadInputException {
        TexturedModel model = load(source);
        Stream<String> undecodable = model.parts().stream()
                .flatMap(PackModels::textures)
                .distinct()
                .filter(texture -> Bitmap.ofTexture(texture).isEmpty())
                .map(texture -> source.file().path() + ": the texture " + texture.name()
                        + " is left out, as it is damaged or has a side of over " + Bitmap.LARGEST_TEXTURE
                        + " pixels. Save it again within that size.");
        return Stream.concat(model.warnings().stream(), undecodable)
                .map(warning -> labelled(source.file(), warning))
                .toList();
    }

    /** Whether the model has textures or vertex colours of its own. */
    static boolean isPainted(TexturedModel model) {
        return model.parts().stream().anyMatch(PackModels::isPainted);
    }

    static boolean isPainted(TexturedModel.Part part) {
        return textures(part).findAny().isPresent() || part.mesh().colours().hasRemaining();
    }

    private static Stream<TextureFile> textures(TexturedModel.Part part) {
        return Stream.of(part.colourMap(), part.glowMap(), part.mask()).flatMap(Stream::ofNullable);
    }

    /** The importer's messages start with the path within the pack, and ours name the pack too. */
    private static String labelled(Asset file, String message) {
        return TextSanitiser.oneLine(
                file.label() + message.substring(file.path().length()));
    }
}
