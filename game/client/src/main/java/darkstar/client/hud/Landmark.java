package darkstar.client.hud;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.ui.MunitionDisplay;
import darkstar.client.ui.Palette;
import darkstar.core.content.BodyKind;
import darkstar.core.content.BodyPlan;
import darkstar.core.content.TextSanitiser;
import darkstar.core.content.Weapon;
import darkstar.core.match.FieldView;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.rules.Rules;
import darkstar.core.state.CelestialBody;
import darkstar.core.state.Crate;
import darkstar.core.state.Device;
import darkstar.core.state.Rock;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.scene.Colours;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Something that the display can name and explain: a body, a volatile rock, a device, the crate or the star.
 *
 * @param name its own name, or its title if it has none
 * @param title what kind of thing it is
 * @param effect what it does to a shell under the rules in force
 * @param body null for anything but a body
 * @param weapon what left a device, or is in the crate
 */
record Landmark(
        String name,
        String title,
        String effect,
        int colour,
        Vec3 position,
        float radius,
        @Nullable CelestialBody body,
        @Nullable Weapon weapon) {
    static final int VOLATILE_COLOUR = 0xFFFF7A3C;
    private static final float SATURATION = 0.55f;

    static List<Landmark> bodies(DisplayedMatch displayed) {
        Setup setup = displayed.match().setup();
        return displayed.planets().stream().map(body -> of(body, setup)).toList();
    }

    static List<Landmark> volatileRocks(Match match) {
        // The display asks in every frame, and listing the rocks is most of its garbage.
        if (match.keyframe().rocks().stream().noneMatch(Rock::explosive)) {
            return List.of();
        }
        Rules.Rocks rules = match.setup().rules().rocks();
        return match.field().rocks().stream()
                .filter(Rock::explosive)
                .map(rock -> new Landmark(
                        "Volatile rock",
                        "Volatile rock",
                        "Blows up when it breaks. That hurts ships within " + Math.round(rules.blastRadius())
                                + ", and sets off its neighbours",
                        VOLATILE_COLOUR,
                        rock.position(),
                        rock.radius(),
                        null,
                        null))
                .toList();
    }

    /** The mines and wells, and then the crate. */
    static List<Landmark> devicesAndCrate(DisplayedMatch displayed) {
        FieldView field = displayed.match().field();
        return Stream.concat(
                        field.devices().stream().map(device -> of(device, displayed)),
                        field.crate().stream()
                                .map(crate -> of(crate, displayed.match().setup())))
                .toList();
    }

    private static Landmark of(Device device, DisplayedMatch displayed) {
        String name = displayed.player(device.owner()).name() + "’s " + device.kind();
        String effect = device.kind() == Device.Kind.MINE
                ? "Goes off when any shell touches it, or "
                        + displayed.player(device.owner().rival()).name() + " does"
                : (device.gravity() < 0 ? "Pushes" : "Pulls") + " every shell until the next pulse. A hit destroys it";
        Weapon weapon = displayed.match().setup().weapon(device.weapon()).orElseThrow();
        return new Landmark(
                name,
                name,
                effect,
                displayed.colour(device.owner()),
                device.position(),
                device.kind().radius,
                null,
                weapon);
    }

    private static Landmark of(Crate crate, Setup setup) {
        Weapon weapon = setup.weapon(crate.weapon()).orElseThrow();
        String name = "Crate: " + MunitionDisplay.counted(weapon, weapon.rounds());
        String effect = "Claim it with a shell or your ship. "
                + MunitionDisplay.about(weapon).replaceFirst("\\.$", "");
        return new Landmark(name, name, effect, Palette.SCRAP, crate.position(), Crate.RADIUS, null, weapon);
    }

    static Landmark star(DisplayedMatch displayed) {
        Rules rules = displayed.match().setup().rules();
        String effect = (rules.shell().gravity() > 0 ? "Pulls shells hard, and swallows them" : "Swallows shells")
                + (rules.star().pulseWhenShot() ? ". That sets off a pulse" : "");
        return new Landmark(
                "The star", "The star", effect, Palette.STAR, Vec3.ZERO, displayed.starRadius(), null, null);
    }

    static Landmark of(CelestialBody body, Setup setup) {
        Optional<BodyPlan> plan = setup.mode()
                .arena()
                .filter(arena ->
                        body.plan() >= 0 && body.plan() < arena.bodies().size())
                .map(arena -> arena.bodies().get(body.plan()));
        String title = body.kind().title();
        return new Landmark(
                plan.map(own -> TextSanitiser.oneLine(own.name()))
                        .filter(name -> !name.isBlank())
                        .orElse(title),
                title,
                body.gravity() == 0
                        ? effectWithoutPull(body.kind())
                        : body.kind().effect(),
                // A moon looks grey whatever its hue, and an amber one would pass for a trial's target.
                plan.filter(any -> body.kind() != BodyKind.MOON)
                        .map(own -> colourOf(own.hue()))
                        .orElse(Palette.MUTED),
                body.position(),
                body.radius(),
                body,
                null);
    }

    /** As it is called within a sentence, such as "Violet" or "the wormhole". */
    String called() {
        return name.equals(title) && !name.startsWith("The ")
                ? "the " + name.toLowerCase(Locale.ROOT)
                : name.replaceFirst("^The ", "the ");
    }

    /** Such as "Violet · gas giant". */
    String label() {
        return name.equals(title) ? name : name + " · " + title.toLowerCase(Locale.ROOT);
    }

    private static String effectWithoutPull(BodyKind kind) {
        return switch (kind) {
            case PLANET, MOON, COMPANION, WHITE_HOLE, BLACK_HOLE -> "Stops shells that touch it";
            case GAS_GIANT -> "Lets shells through, slowed";
            case ICE_WORLD -> "Bounces shells";
            case WORMHOLE -> kind.effect();
        };
    }

    /** A hue in degrees, made pale enough to read as text on a dark panel. */
    private static int colourOf(int hue) {
        return Colours.of(new Vector3f(channel(hue), channel(hue - 120), channel(hue - 240)));
    }

    private static float channel(int degreesFromPeak) {
        float away = Math.abs(Trig.wrap(degreesFromPeak));
        return 1 - SATURATION * Math.max(0, Math.min(1, away / 60 - 1));
    }
}
