package darkstar.client.scene.materials;

import darkstar.meshes.TexturedModel;
import java.util.Locale;
import java.util.regex.Pattern;

/** What the game does with a part of a model, which goes by the name of the part's material. */
public enum PartRole {
    /** It takes the pilot's colour. */
    ACCENT,
    /** It glows, and gets a flame. */
    ENGINE,
    PLAIN;

    /** The number that a modelling tool adds to a material's copy, as in Blender's {@code accent.001}. */
    private static final Pattern COPY_NUMBER = Pattern.compile("[._ ]?\\d{1,9}$");

    public static PartRole of(TexturedModel.Part part) {
        return switch (COPY_NUMBER
                .matcher(part.surface().name())
                .replaceFirst("")
                .toLowerCase(Locale.ROOT)) {
            case "accent" -> ACCENT;
            case "engine" -> ENGINE;
            default -> PLAIN;
        };
    }
}
