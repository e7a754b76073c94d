package darkstar.core.content;

import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.Look;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.tomlj.Toml;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;

/** Reads {@code pack.toml}. */
final class ManifestReader {
    private static final int LONGEST_NAME = 24;
    private static final int LONGEST_ABOUT = 120;
    private static final float FARTHEST = 4000;

    private final Pack pack;
    private final boolean builtIn;
    private final List<ManifestTable.Problem> problems = new ArrayList<>();
    private final Set<String> taken = new TreeSet<>();
    private String prefix = "";

    ManifestReader(Pack pack, boolean builtIn) {
        this.pack = pack;
        this.builtIn = builtIn;
    }

    Manifest read() throws BadInputException {
        Asset file = new Asset(pack, Pack.MANIFEST);
        String text = file.text();
        TomlLimits.check(file.label(), file.bytes());
        TomlParseResult toml = Toml.parse(text);
        toml.errors()
                .forEach(error ->
                        problems.add(new ManifestTable.Problem(error.position(), String.valueOf(error.getMessage()))));
        refuseIfFaulty();
        ManifestTable top = new ManifestTable(pack, toml, TomlPosition.positionAt(1, 1), problems);
        int format = top.whole("format", 1, 1_000_000, 1);
        if (format > Manifest.FORMAT) {
            top.report(
                    "format",
                    "made in format " + format + ", and this game reads up to format " + Manifest.FORMAT
                            + "; update Darkstar");
        }
        refuseIfFaulty();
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
                                prefix + top.id("presets", name), top.file("presets", "rules/" + name + ".toml")))
                        .toList(),
                top.list("stages", String.class, "[\"stages/name.lua\"]").stream()
                        .map(path -> top.file("stages", path))
                        .toList(),
                top.each("barrage", 50, this::recipe),
                builtIn ? top.each("flare", 50, this::recipe) : List.of(),
                top.each("ship", 50, this::ship),
                top.each("atlas", 6, ManifestReader::atlas),
                top.each(
                        "sound",
                        50,
                        sound -> new Manifest.Sound(
                                sound.text("cue", 40, null), sound.file("file"), sound.placeOf("cue"))),
                top.each("backdrop", 20, ManifestReader::backdrop),
                top.each(
                        "effect",
                        10,
                        effect -> new Manifest.Effect(
                                effect.choice("on", effect.text("on", 40, null), Manifest.Subject.values()),
                                shading(effect))));
        top.refuseOtherKeys();
        refuseIfFaulty();
        return manifest;
    }

    private Manifest.Recipe recipe(ManifestTable entry) {
        return new Manifest.Recipe(
                uniqueId("barrage", entry),
                entry.text("name", LONGEST_NAME, null),
                entry.text("about", LONGEST_ABOUT, ""),
                entry.number("cost", 0.1f, 10, 1),
                entry.file("pattern"));
    }

    private Manifest.Ship ship(ManifestTable entry) {
        Function<String, Float> figure = key -> entry.number(key, ShipType.LEAST, ShipType.MOST, 1);
        return new Manifest.Ship(
                new ShipType(
                        uniqueId("ship", entry),
                        entry.text("name", LONGEST_NAME, null),
                        figure.apply("speed"),
                        figure.apply("focus_speed"),
                        figure.apply("hit_size")),
                entry.text("about", LONGEST_ABOUT, ""),
                entry.file("model"),
                shading(entry));
    }

    private static Manifest.Atlas atlas(ManifestTable entry) {
        List<String> shapes = entry.list("shapes", String.class, "[\"ball\", \"star\"]");
        if (shapes.isEmpty() || shapes.contains("") || shapes.size() > Look.Shape.values().length) {
            entry.report("shapes", "name one shape for each row of the picture, like shapes = [\"ball\"]");
        }
        return new Manifest.Atlas(
                entry.file("picture"),
                entry.whole("frames", 1, 16, 1),
                shapes.stream()
                        .map(shape -> entry.choice("shapes", shape, Look.Shape.values()))
                        .toList());
    }

    private static Manifest.Backdrop backdrop(ManifestTable entry) {
        List<Number> at = entry.list("at", Number.class, "[0, 200, -900]");
        boolean sound = at.size() == 3 && at.stream().allMatch(axis -> Math.abs(axis.floatValue()) <= FARTHEST);
        if (!sound) {
            entry.report("at", "give its place like at = [0, 200, -900], with each from -4000 to 4000");
        }
        return new Manifest.Backdrop(
                entry.file("model"),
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

    private static Manifest.Shading shading(ManifestTable entry) {
        return new Manifest.Shading(entry.optionalFile("vertex"), entry.optionalFile("fragment"));
    }

    private String uniqueId(String kind, ManifestTable entry) {
        String id = entry.id("id");
        if (!taken.add(kind + " " + id) && !id.isEmpty()) {
            entry.report("id", "another " + kind + " has the id \"" + id + "\"; change one");
        }
        return prefix + id;
    }

    private void refuseIfFaulty() throws BadInputException {
        if (!problems.isEmpty()) {
            throw new BadInputException(problems.stream()
                    .sorted(Comparator.comparingInt(problem -> problem.at().line()))
                    .map(problem ->
                            PlainText.oneLine(ManifestTable.place(pack, problem.at()) + ": " + problem.message()))
                    .collect(Collectors.joining("\n")));
        }
    }
}
