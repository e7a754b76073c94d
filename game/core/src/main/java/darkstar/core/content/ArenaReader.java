package darkstar.core.content;

import java.nio.file.Path;
import org.apache.commons.io.FilenameUtils;

/** Reads an arena's TOML file. A refusal lists every problem, by line. */
public final class ArenaReader {
    /** Raised when a file can say something that earlier versions would misread. */
    public static final int FORMAT = 1;

    private static final int MOST_BYTES = 64 * 1024;
    private static final Range LEVEL = new Range(-6, 6);

    private ArenaReader() {}

    /** A file outside any pack. Its name, less the extension, is the arena's id. */
    public static ArenaPlan read(Path file) throws BadInputException {
        String id = TextSanitiser.shorten(
                TextSanitiser.oneLine(FilenameUtils.getBaseName(file.toString())), ArenaPlan.LONGEST_ID);
        // The rule arena.kind keeps two words for itself.
        return read(
                id.equals(ArenaPlan.CLASSIC) || id.equals(ArenaPlan.RANDOM) ? id + ".toml" : id,
                Asset.ofFile(file, MOST_BYTES, "an arena's TOML file"));
    }

    static ArenaPlan read(String id, Asset file) throws BadInputException {
        file.requireAtMost(MOST_BYTES);
        TomlFields top = TomlFields.of(file, FORMAT);
        ArenaPlan plan = new ArenaPlan(
                id,
                top.text("name", ArenaPlan.LONGEST_NAME, null),
                top.text("about", ArenaPlan.LONGEST_ABOUT, ""),
                top.section("sky", ArenaReader::sky),
                top.section("starts", ArenaReader::starts),
                top.range("wind", ArenaPlan.WINDS, Range.of(0)),
                top.number("rocks", ArenaPlan.ROCK_SHARES.least(), ArenaPlan.ROCK_SHARES.most(), 1),
                top.whole("volatile_rocks", 0, ArenaPlan.MOST_VOLATILE_ROCKS, 0),
                top.choice("route", ArenaPlan.Route.ANY),
                top.whole("swallow_every", 0, 100, 3),
                top.each("body", ArenaPlan.MOST_BODIES, ArenaReader::body));
        if (plan.bodies().stream().mapToInt(BodyPlan::size).sum() > ArenaPlan.MOST_BODIES) {
            top.report(
                    "body",
                    "there can be at most " + ArenaPlan.MOST_BODIES
                            + " bodies, and a wormhole counts as two; take some out");
        }
        BodyKind needed = plan.route() == ArenaPlan.Route.BOUNCE ? BodyKind.ICE_WORLD : BodyKind.WORMHOLE;
        if (plan.route() != ArenaPlan.Route.ANY && plan.bodies().stream().noneMatch(body -> body.kind() == needed)) {
            top.report(
                    "route",
                    "route = \"" + plan.route() + "\" needs a body of kind \"" + needed
                            + "\"; add one, or take this line out");
        }
        top.refuseOtherKeys();
        top.refuseIfFaulty();
        return plan;
    }

    static ArenaPlan.Sky sky(TomlFields sky) {
        return new ArenaPlan.Sky(
                sky.whole("hue", 0, 360, 230), sky.whole("second_hue", 0, 360, 300), sky.number("clouds", 0, 1, 0.5f));
    }

    private static ArenaPlan.Starts starts(TomlFields starts) {
        return new ArenaPlan.Starts(
                starts.range("distance", ArenaPlan.START_DISTANCES, new Range(80, 125)),
                starts.range("skew", ArenaPlan.SKEWS, new Range(0, 40)),
                starts.range("height", ArenaPlan.START_HEIGHTS, LEVEL));
    }

    private static BodyPlan body(TomlFields body) {
        BodyKind kind = body.choice("kind", BodyKind.values());
        boolean moon = kind == BodyKind.MOON;
        return new BodyPlan(
                kind,
                body.text("name", ArenaPlan.LONGEST_NAME, ""),
                body.choice("surface", BodyPlan.Surface.ROCKY),
                body.whole("hue", 0, 360, 200),
                body.range("radius", BodyPlan.RADII, kind.usualRadius()),
                body.range("pull", BodyPlan.PULLS, kind.usualPull()),
                place(
                        body,
                        moon ? new Range(24, 32) : new Range(60, 110),
                        moon ? new Range(0, 180) : new Range(45, 135)),
                kind == BodyKind.WORMHOLE
                        ? body.section("exit", exit -> place(exit, new Range(60, 110), new Range(100, 160)))
                        : null);
    }

    private static BodyPlan.Place place(TomlFields fields, Range usualDistance, Range usualBearing) {
        return new BodyPlan.Place(
                fields.range("distance", BodyPlan.DISTANCES, usualDistance),
                fields.range("bearing", BodyPlan.BEARINGS, usualBearing),
                fields.flag("either_side", true),
                fields.range("height", BodyPlan.HEIGHTS, LEVEL));
    }
}
