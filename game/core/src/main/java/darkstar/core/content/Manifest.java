package darkstar.core.content;

import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.Look;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a pack's {@code pack.toml} says that it offers. The ids of its presets, arenas, barrages, weapons, ships and bosses start with its own and a slash,
 * unless it is the built-in pack.
 */
public record Manifest(
        String id,
        String name,
        String about,
        List<Preset> presets,
        List<Arena> arenas,
        List<Asset> stages,
        List<Face> faces,
        List<Recipe> barrages,
        List<Recipe> flares,
        List<Weapon> weapons,
        List<Ship> ships,
        List<Boss> bosses,
        List<Atlas> atlases,
        List<Sound> sounds,
        List<Backdrop> backdrops,
        List<Effect> effects) {

    /** The manifest format's version. Raise it when a pack can hold something that earlier games would misread. */
    public static final int FORMAT = 1;

    static final String BUILT_IN = "darkstar";

    public record Preset(String id, Asset file) {}

    /** An arena before its file is read. */
    public record Arena(String id, Asset file) {
        public ArenaPlan read() throws BadInputException {
            return ArenaReader.read(id, file);
        }
    }

    /** Up to six trials with one theme. {@code story} is told once all are solved. */
    public record Face(String id, String name, String about, String story, List<TrialFile> trials) {}

    /** A trial before its file is read. */
    public record TrialFile(String id, Asset file) {
        public Trial read(Content content) throws BadInputException {
            return TrialReader.read(id, file, content);
        }
    }

    /** A barrage before it is compiled. */
    public record Recipe(String id, String name, String about, float cost, Asset file) {
        public Barrage compile() throws BadInputException {
            return new Barrage(id, name, about, cost, file.pattern());
        }
    }

    /** GLSL effects. A null keeps the built-in shader for that stage. */
    public record Shading(@Nullable Asset vertex, @Nullable Asset fragment) {}

    public record Ship(ShipType type, String about, ModelFile model, Shading shading) {}

    /** A model that stages can give to a boss. */
    public record Boss(String id, ModelFile model, Shading shading) {}

    /** A picture with a row for each of these shapes of bullet, and a column for each frame. */
    public record Atlas(Asset picture, int frames, List<Look.Shape> shapes) {}

    /** {@code place} is where the manifest names the cue, for a message. */
    public record Sound(String cue, Asset file, String place) {}

    /** Scenery. {@code size} is its reach in world units, and {@code spin} degrees a second. */
    public record Backdrop(ModelFile model, Vec3 at, float size, float spin, Shading shading) {}

    public record Effect(Subject on, Shading shading) {}

    /** The parts of the arena whose look a pack may change. */
    public enum Subject {
        STAR,
        ROCKS
    }

    /** Reads a pack's manifest. The exception lists every fault in it, but none within the files that it names. */
    public static Manifest of(Pack pack) throws BadInputException {
        return new ManifestReader(pack, false).read();
    }
}
