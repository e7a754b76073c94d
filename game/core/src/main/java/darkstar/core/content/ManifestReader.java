package darkstar.core.content;

import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.Look;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads {@code pack.toml}. */
final class ManifestReader {
    static final int LONGEST_NAME = 24;
    static final int LONGEST_ABOUT = 120;
    private static final int MOST_ARENAS = 50;
    private static final int MOST_TRIALS_A_FACE = 6;
    private static final float FARTHEST = 4000;

    private final Pack pack;
    private final boolean builtIn;

    private final Set<String> taken = new TreeSet<>();
    private String prefix = "";

    ManifestReader(Pack pack, boolean builtIn) {
        this.pack = pack;
        this.builtIn = builtIn;
    }

    Manifest read() throws BadInputException {
        TomlFields top = TomlFields.of(new Asset(pack, Pack.MANIFEST), Manifest.FORMAT);
        String id = top.id("id");
        if (!builtIn && List.of(Manifest.BUILT_IN, "own").contains(id)) {
            top.report("id", "\"" + id + "\" is the game's own; choose another id");
        }
        prefix = builtIn ? "" : id + "/";
        Manifest manifest = new Manifest(
                id,
                top.text("name", 40, null),
                top.text("about", LONGEST_ABOUT, ""),
                top.list("presets", String.class, "[\"name\"]").stream()
                        .map(name -> new Manifest.Preset(
                                prefix + top.id("presets", name), file(top, "presets", "rules/" + name + ".toml")))
                        .toList(),
                arenas(top),
                top.list("stages", String.class, "[\"stages/name.lua\"]").stream()
                        .map(path -> file(top, "stages", path))
                        .toList(),
                top.each("face", 12, this::face),
                top.each("barrage", 50, this::recipe),
                builtIn ? top.each("flare", 50, this::recipe) : List.of(),
                top.each("weapon", 50, weapon -> WeaponReader.read(uniqueId("weapon", weapon), weapon)),
                top.each("ship", 50, this::ship),
                top.each(
                        "boss",
                        50,
                        boss -> new Manifest.Boss(uniqueId("boss", boss), model(boss, true), shading(boss))),
                top.each("atlas", 6, this::atlas),
                top.each(
                        "sound",
                        50,
                        sound -> new Manifest.Sound(
                                sound.text("cue", 40, null), file(sound, "file"), sound.placeOf("cue"))),
                top.each("backdrop", 20, this::backdrop),
                top.each(
                        "effect",
                        10,
                        effect ->
                                new Manifest.Effect(effect.choice("on", Manifest.Subject.values()), shading(effect))));
        top.refuseOtherKeys();
        top.refuseIfFaulty();
        return manifest;
    }

    private Manifest.Face face(TomlFields entry) {
        List<String> names = entry.list("trials", String.class, "[\"name\"]");
        if (names.isEmpty() || names.size() > MOST_TRIALS_A_FACE) {
            entry.report(
                    "trials",
                    "a face has 1 to " + MOST_TRIALS_A_FACE
                            + " trials; list them like trials = [\"name\"], for trials/name.toml");
        }
        if (names.stream().distinct().count() < names.size()) {
            entry.report("trials", "a trial is listed twice; take one out");
        }
        return new Manifest.Face(
                uniqueId("face", entry),
                entry.text("name", LONGEST_NAME, null),
                entry.text("about", LONGEST_ABOUT, ""),
                entry.text("story", 400, ""),
                names.stream()
                        .limit(MOST_TRIALS_A_FACE)
                        .map(name -> new Manifest.TrialFile(
                                prefix + entry.id("trials", name), file(entry, "trials", "trials/" + name + ".toml")))
                        .toList());
    }

    private Manifest.Recipe recipe(TomlFields entry) {
        return new Manifest.Recipe(
                uniqueId("barrage", entry),
                entry.text("name", LONGEST_NAME, null),
                entry.text("about", LONGEST_ABOUT, ""),
                entry.number("cost", 0.1f, 10, 1),
                file(entry, "pattern"));
    }

    private Manifest.Ship ship(TomlFields entry) {
        Function<String, Float> figure = key -> entry.number(key, ShipType.LEAST, ShipType.MOST, 1);
        ShipGun gun = entry.choice("gun", ShipGun.PLAIN);
        return new Manifest.Ship(
                new ShipType(
                        uniqueId("ship", entry),
                        entry.text("name", LONGEST_NAME, null),
                        figure.apply("speed"),
                        figure.apply("focus_speed"),
                        figure.apply("hit_size"),
                        entry.section("traits", ManifestReader::traits).orElse(null),
                        gun == ShipGun.PLAIN ? null : gun),
                entry.text("about", LONGEST_ABOUT, ""),
                model(entry, true),
                shading(entry));
    }

    private static Optional<ShipTraits> traits(TomlFields entry) {
        Function<String, Float> figure = key -> entry.number(key, ShipType.LEAST, ShipType.MOST, 1);
        return Optional.of(new ShipTraits(
                        figure.apply("hull"),
                        figure.apply("speed"),
                        figure.apply("fuel"),
                        entry.choice("ability", ShipTraits.Ability.NONE)))
                .filter(traits -> !traits.equals(ShipTraits.NONE));
    }

    private Manifest.Atlas atlas(TomlFields entry) {
        List<String> shapes = entry.list("shapes", String.class, "[\"ball\", \"star\"]");
        if (shapes.isEmpty() || shapes.contains("") || shapes.size() > Look.Shape.values().length) {
            entry.report("shapes", "name one shape for each row of the picture, like shapes = [\"ball\"]");
        }
        return new Manifest.Atlas(
                file(entry, "picture"),
                entry.whole("frames", 1, 16, 1),
                shapes.stream()
                        .map(shape -> entry.choice("shapes", shape, Look.Shape.values()))
                        .toList());
    }

    private Manifest.Backdrop backdrop(TomlFields entry) {
        List<Number> at = entry.list("at", Number.class, "[0, 200, -900]");
        boolean sound = at.size() == 3 && at.stream().allMatch(axis -> Math.abs(axis.floatValue()) <= FARTHEST);
        if (!sound) {
            entry.report("at", "give its place like at = [0, 200, -900], with each from -4000 to 4000");
        }
        return new Manifest.Backdrop(
                model(entry, false),
                sound
                        ? new Vec3(
                                at.get(0).floatValue(),
                                at.get(1).floatValue(),
                                at.get(2).floatValue())
                        : Vec3.ZERO,
                entry.number("size", 1, 2000, 100),
                entry.number("spin", -90, 90, 0),
                shading(entry));
    }

    private ModelFile model(TomlFields entry, boolean usuallyCentred) {
        return ModelFile.read(entry, file(entry, "model"), usuallyCentred);
    }

    private Manifest.Shading shading(TomlFields entry) {
        return new Manifest.Shading(optionalFile(entry, "vertex"), optionalFile(entry, "fragment"));
    }

    private String uniqueId(String kind, TomlFields entry) {
        String id = entry.id("id");
        if (!taken.add(kind + " " + id) && !id.isEmpty()) {
            entry.report("id", "another " + kind + " has the id \"" + id + "\"; change one");
        }
        return prefix + id;
    }

    private List<Manifest.Arena> arenas(TomlFields top) {
        List<String> names = top.list("arenas", String.class, "[\"name\"]");
        if (names.size() > MOST_ARENAS) {
            top.report("arenas", "a pack has at most " + MOST_ARENAS + " arenas; take some out");
        }
        return names.stream()
                .distinct()
                .limit(MOST_ARENAS)
                .map(name -> new Manifest.Arena(
                        prefix + top.id("arenas", name), file(top, "arenas", "arenas/" + name + ".toml")))
                .toList();
    }

    private Asset file(TomlFields entry, String key) {
        return file(entry, key, entry.text(key, 200, null));
    }

    private @Nullable Asset optionalFile(TomlFields entry, String key) {
        String path = entry.text(key, 200, "");
        return path.isEmpty() ? null : file(entry, key, path);
    }

    private Asset file(TomlFields entry, String key, String path) {
        Asset asset = new Asset(pack, path.replace('\\', '/').replaceFirst("^\\./", ""));
        try {
            if (!path.isEmpty()) {
                pack.read(asset.path());
            }
        } catch (IOException e) {
            entry.report(
                    key,
                    path + " can't be read (" + FileErrorText.describe(e)
                            + "); give a path within the pack, spelled as the file is, and not a link");
        }
        return asset;
    }
}
