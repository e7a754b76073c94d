package darkstar.client.scene;

import darkstar.core.content.Asset;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Manifest;
import darkstar.core.content.PlainText;
import darkstar.core.pack.Faults;
import darkstar.render3d.scene.EffectException;
import darkstar.render3d.scene.Material;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the faults in what a pack has to show. */
public final class LookChecks {
    private static final int MOST_MATERIALS = 32;

    private LookChecks() {}

    /** It needs no OpenGL. */
    public static void modelsAndPictures(Manifest pack, Faults faults) {
        Stream.concat(
                        pack.ships().stream().map(Manifest.Ship::model),
                        pack.backdrops().stream().map(Manifest.Backdrop::model))
                .distinct()
                .forEach(file -> faults.check(() -> {
                    if (Figurine.load(file).parts().size() > MOST_MATERIALS) {
                        throw new BadInputException(
                                file.label() + ": it has over " + MOST_MATERIALS + " materials; merge some");
                    }
                }));
        pack.atlases().forEach(atlas -> faults.check(() -> new SpriteSheet(atlas)));
    }

    public static boolean hasShaders(Manifest pack) {
        return shadings(pack).anyMatch(shading -> shading.vertex() != null || shading.fragment() != null);
    }

    /** It needs a current OpenGL context, whose driver is the judge. */
    public static void shaders(Manifest pack, Faults faults) {
        Material plain = Material.plain(Material.Layer.OPAQUE);
        shadings(pack).forEach(shading -> {
            compile(shading.vertex(), plain::moving, "vec3 displace(vec3 position)", faults);
            compile(shading.fragment(), plain::shaded, "vec4 shade(Fragment f)", faults);
        });
    }

    private static void compile(
            @Nullable Asset file, Function<String, Material> material, String function, Faults faults) {
        if (file == null) {
            return;
        }
        faults.check(() -> {
            String source = file.text();
            try {
                material.apply(source).compileForSolids();
            } catch (EffectException e) {
                // Past its end, the complaint is about the game's own call of it.
                boolean within = e.line() > 0 && e.line() <= source.lines().count();
                throw new BadInputException(
                        PlainText.oneLine(file.label() + ":"
                                + (within
                                        ? e.line()
                                        : Math.max(1, source.lines().count())) + ": " + e.complaint()
                                + (within
                                        ? "; mend the GLSL"
                                        : "; it must define " + function + ", and close every brace")),
                        e);
            }
        });
    }

    private static Stream<Manifest.Shading> shadings(Manifest pack) {
        return Stream.of(
                        pack.ships().stream().map(Manifest.Ship::shading),
                        pack.backdrops().stream().map(Manifest.Backdrop::shading),
                        pack.effects().stream().map(Manifest.Effect::shading))
                .flatMap(shadings -> shadings);
    }
}
