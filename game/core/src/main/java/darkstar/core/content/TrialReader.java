package darkstar.core.content;

import darkstar.danmaku.math.Vec3;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Reads a trial's TOML file. A refusal lists every problem, by line. */
public final class TrialReader {
    /** Raised when a file can say something that earlier versions would misread. */
    public static final int FORMAT = 1;

    private static final int MOST_BYTES = 64 * 1024;
    private static final int LONGEST_TEXT = 200;
    private static final int MOST_TARGETS = 24;
    private static final int MOST_ROCKS = 100;
    private static final int MOST_STEPS = 1000;

    /** Where the ship starts, which everything else must be clear of. */
    private final Vec3 ship;

    private TrialReader(Vec3 ship) {
        this.ship = ship;
    }

    /** A file outside any pack. Its name, less the extension, is the trial's id. */
    public static Trial read(Path file, Content content) throws BadInputException {
        return read(
                TextSanitiser.oneLine(FilenameUtils.getBaseName(file.toString())),
                Asset.ofFile(file, MOST_BYTES, "a trial's TOML file"),
                content);
    }

    /** {@code content} has the weapons and barrages that it may name. Those of its own pack need no prefix. */
    static Trial read(String id, Asset file, Content content) throws BadInputException {
        file.requireAtMost(MOST_BYTES);
        TomlFields top = TomlFields.of(file, FORMAT);
        Trial trial = new TrialReader(place(top, "ship", new Vec3(0, 0, 100))).trial(id, top, content);
        top.refuseOtherKeys();
        top.refuseIfFaulty();
        return trial;
    }

    private Trial trial(String id, TomlFields top, Content content) {
        String prefix = id.substring(0, id.indexOf('/') + 1);
        Trial trial = new Trial(
                id,
                top.text("name", ArenaPlan.LONGEST_NAME, null),
                top.text("about", LONGEST_TEXT, ""),
                top.text("hint", LONGEST_TEXT, ""),
                limits(top),
                top.number("guide", 0, 5, 0.5f),
                ids(
                        top,
                        "weapons",
                        20,
                        prefix,
                        content.all(Manifest::weapons).stream().map(Weapon::id).toList()),
                ids(
                        top,
                        "barrages",
                        5,
                        prefix,
                        content.all(Manifest::barrages).stream()
                                .map(Manifest.Recipe::id)
                                .toList()),
                top.number("rank", 0, 1, 0.5f),
                ship,
                aim(top),
                vector(top, "wind", ArenaPlan.WINDS.most(), Vec3.ZERO),
                top.section("sky", ArenaReader::sky),
                top.each("body", ArenaPlan.MOST_BODIES / 2, this::body),
                top.each("target", MOST_TARGETS, fields -> rock(fields, 6)),
                top.each("rock", MOST_ROCKS, fields -> rock(fields, 4)),
                top.section("solution", TrialReader::steps));
        if (trial.targets().isEmpty()) {
            top.report(
                    "target",
                    "a trial needs a target; add [[target]] on a line of its own, with at = [0, 100] below it");
        }
        return trial;
    }

    private static Trial.Limits limits(TomlFields top) {
        int par = top.whole("par", 1, 20, 1);
        int fuel = top.whole("fuel", 0, 1000, 0);
        int parFuel = top.whole("par_fuel", 0, 1000, 0);
        if (parFuel > fuel) {
            top.report(
                    "par_fuel", "par_fuel is more than fuel, which is " + fuel + "; set fuel to at least " + parFuel);
        }
        return new Trial.Limits(top.whole("shots", par, 20, Math.min(20, par + 2)), fuel, par, parFuel);
    }

    private static List<String> ids(TomlFields top, String key, int most, String prefix, List<String> known) {
        List<String> names = top.list(key, String.class, "[\"" + known.get(0) + "\"]");
        if (names.size() > most) {
            top.report(key, key + " has more than " + most + "; take some out");
        }
        List<String> ids = names.stream()
                .limit(most)
                .map(name -> known.contains(prefix + name) ? prefix + name : name)
                .toList();
        ids.stream()
                .filter(id -> !known.contains(id))
                .forEach(id -> top.report(
                        key, "\"" + TextSanitiser.shorten(id, 60) + "\" is not one of " + String.join(", ", known)));
        return ids;
    }

    private static Vec3 aim(TomlFields top) {
        List<Number> aim = top.list("aim", Number.class, "[0, 30, 70]");
        if (aim.size() == 3 && aim.stream().allMatch(figure -> Math.abs(figure.floatValue()) <= 180)) {
            return new Vec3(
                    aim.get(0).floatValue(), aim.get(1).floatValue(), aim.get(2).floatValue());
        } else if (!aim.isEmpty()) {
            top.report("aim", "aim must be like [30, 0, 70]: degrees right of the star, degrees up, and power");
        }
        return new Vec3(90, 0, 80);
    }

    private Trial.Body body(TomlFields fields) {
        BodyKind kind = fields.choice("kind", BodyKind.values());
        BodyPlan.Place unused = new BodyPlan.Place(Range.of(0), Range.of(0), false, Range.of(0));
        BodyPlan plan = new BodyPlan(
                kind,
                fields.text("name", ArenaPlan.LONGEST_NAME, ""),
                fields.choice("surface", BodyPlan.Surface.ROCKY),
                fields.whole("hue", 0, 360, 200),
                Range.of(fields.number(
                        "radius", BodyPlan.RADII, kind.usualRadius().most())),
                Range.of(fields.number("pull", BodyPlan.PULLS, kind.usualPull().most())),
                unused,
                kind == BodyKind.WORMHOLE ? unused : null);
        Vec3 at = place(fields, "at", null);
        requireClearOfShip(fields, at, plan.radius().most());
        return new Trial.Body(plan, at, kind == BodyKind.WORMHOLE ? place(fields, "exit", null) : null);
    }

    private Trial.Rock rock(TomlFields fields, float usualRadius) {
        Trial.Rock rock = new Trial.Rock(
                place(fields, "at", null),
                fields.number("radius", 1, 20, usualRadius),
                fields.number("orbit", -90, 90, 0),
                fields.flag("volatile", false));
        requireClearOfShip(fields, rock.at(), rock.radius());
        return rock;
    }

    private void requireClearOfShip(TomlFields fields, Vec3 at, float radius) {
        if (at.distance(ship) < radius + Trial.SHIP_RADIUS) {
            fields.report("at", "the ship would start inside this; move it, or set ship to another place");
        }
    }

    /** The key is required if {@code otherwise} is null. */
    private static Vec3 place(TomlFields fields, String key, @Nullable Vec3 otherwise) {
        Vec3 aside = new Vec3(Trial.REACH, 0, 0);
        if (otherwise == null && !fields.has(key)) {
            fields.report(key, key + " is missing; add " + key + " = [RIGHT, AHEAD], counted from the star");
        }
        Vec3 place = vector(fields, key, Trial.REACH, otherwise == null ? aside : otherwise);
        if (place.length() < Trial.STAR_RADIUS + Trial.SHIP_RADIUS) {
            fields.report(key, key + " is in the star or touches it; put it at least 37 from the centre");
        }
        return place;
    }

    /** A file gives right, ahead and perhaps up, as one sees them from a ship that starts where it usually does. */
    private static Vec3 vector(TomlFields fields, String key, float longest, Vec3 otherwise) {
        List<Number> axes = fields.list(key, Number.class, "[40, -20]");
        if (axes.size() == 2 || axes.size() == 3) {
            Vec3 vector = new Vec3(
                    axes.get(0).floatValue(),
                    axes.size() == 3 ? axes.get(2).floatValue() : 0,
                    -axes.get(1).floatValue());
            if (vector.length() <= longest) {
                return vector;
            }
        }
        if (!axes.isEmpty() || fields.isEmptyList(key)) {
            fields.report(
                    key,
                    key + " must be [RIGHT, AHEAD] or [RIGHT, AHEAD, UP], and at most " + Math.round(longest)
                            + " long");
        }
        return otherwise;
    }

    private static List<TrialStep> steps(TomlFields solution) {
        List<String> lines = solution.list("steps", String.class, "[\"fire 37 0 89\"]");
        if (lines.size() > MOST_STEPS) {
            solution.report("steps", "a solution has at most " + MOST_STEPS + " steps; record a shorter one");
            return List.of();
        }
        List<TrialStep> steps = new ArrayList<>();
        for (String line : lines) {
            TrialStep.parse(line)
                    .ifPresentOrElse(
                            steps::add,
                            () -> solution.report(
                                    "steps",
                                    "\"" + TextSanitiser.shorten(line, 60) + "\" is not like " + TrialStep.FORMS
                                            + ", with 1 to 3600 ticks"));
        }
        return List.copyOf(steps);
    }
}
