package darkstar.client.scene;

import darkstar.client.scene.bullets.BulletSpriteSheet;
import darkstar.client.scene.materials.MaterialLibrary;
import darkstar.client.scene.materials.PackModels;
import darkstar.core.content.Asset;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.content.ModelFile;
import darkstar.core.content.TextSanitiser;
import darkstar.core.pack.FaultList;
import darkstar.render3d.scene.EffectException;
import darkstar.render3d.scene.Material;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the faults in a pack's models, pictures and shaders. */
public final class PackGraphicsChecks {
    private static final int MOST_MATERIALS = 32;

    private PackGraphicsChecks() {}

    /** This check needs no OpenGL. */
    public static void modelsAndPictures(Manifest pack, FaultList faults) {
        models(pack)
                .forEach(model -> faults.check(() -> {
                    if (PackModels.load(model).parts().size() > MOST_MATERIALS) {
                        throw new BadInputException(
                                model.file().label() + ": it has over " + MOST_MATERIALS + " materials; merge some");
                    }
                }));
        pack.atlases().forEach(atlas -> faults.check(() -> new BulletSpriteSheet(atlas)));
    }

    /** What the pack's models have that the game will not draw. */
    public static List<String> warnings(Manifest pack) throws BadInputException {
        Set<String> warnings = new LinkedHashSet<>();
        for (ModelFile model : models(pack)) {
            warnings.addAll(PackModels.warnings(model));
        }
        return List.copyOf(warnings);
    }

    private static List<ModelFile> models(Manifest pack) {
        return Stream.of(
                        pack.ships().stream().map(Manifest.Ship::model),
                        pack.bosses().stream().map(Manifest.Boss::model),
                        pack.backdrops().stream().map(Manifest.Backdrop::model))
                .flatMap(files -> files)
                .distinct()
                .toList();
    }

    public static boolean hasShaders(Manifest pack) {
        return shadings(pack).anyMatch(shading -> shading.vertex() != null || shading.fragment() != null);
    }

    /** This check needs a current OpenGL context, since the driver compiles the shaders. */
    public static void shaders(Manifest pack, FaultList faults) {
        Content builtIn = Content.builtIn();
        pack.ships().forEach(ship -> check(ship.shading(), MaterialLibrary.usualHull(builtIn), faults));
        pack.bosses().forEach(boss -> check(boss.shading(), MaterialLibrary.usualHull(builtIn), faults));
        pack.backdrops().forEach(backdrop -> check(backdrop.shading(), MaterialLibrary.USUAL_BACKDROP, faults));
        pack.effects()
                .forEach(effect -> check(
                        effect.shading(), MaterialLibrary.usual(builtIn, effect.on(), Material.Layer.OPAQUE), faults));
    }

    /** Compiles each shader alone, so that a fault names the right file, and then the pair together. */
    private static void check(Manifest.Shading shading, Material usual, FaultList faults) {
        Material plain = Material.plain(usual.layer());
        boolean eachCompiles = compiles(shading.vertex(), plain::moving, "vec3 displace(vec3 position)", faults);
        eachCompiles &= compiles(shading.fragment(), plain::shaded, "vec4 shade(Fragment f)", faults);
        Asset file = shading.vertex() == null ? shading.fragment() : shading.vertex();
        if (eachCompiles && file != null) {
            faults.check(() -> {
                try {
                    MaterialLibrary.changed(usual, shading).compileForSolids();
                } catch (EffectException e) {
                    throw new BadInputException(
                            TextSanitiser.oneLine(file.label() + ": it does not fit the other shader of its pair ("
                                    + e.complaint() + "); give what they both declare one type, or two names"),
                            e);
                }
            });
        }
    }

    private static boolean compiles(
            @Nullable Asset file, Function<String, Material> material, String function, FaultList faults) {
        return file == null
                || faults.check(() -> {
                    String source = file.text();
                    try {
                        material.apply(source).compileForSolids();
                    } catch (EffectException e) {
                        // A line number past the file's end points into the game's own code that calls the shader.
                        boolean within =
                                e.line() > 0 && e.line() <= source.lines().count();
                        throw new BadInputException(
                                TextSanitiser.oneLine(file.label() + ":"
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
                        pack.bosses().stream().map(Manifest.Boss::shading),
                        pack.backdrops().stream().map(Manifest.Backdrop::shading),
                        pack.effects().stream().map(Manifest.Effect::shading))
                .flatMap(shadings -> shadings);
    }
}
