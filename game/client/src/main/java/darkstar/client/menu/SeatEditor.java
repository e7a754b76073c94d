package darkstar.client.menu;

import static java.util.Objects.requireNonNullElse;

import darkstar.client.pilots.LastSetup;
import darkstar.client.pilots.Profile;
import darkstar.client.play.ScreenContext;
import darkstar.client.scene.display.LiveryColours;
import darkstar.client.ui.Button;
import darkstar.client.ui.DialogSlot;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Form;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.ShipType;
import darkstar.core.content.TextSanitiser;
import darkstar.core.match.Setup;
import darkstar.core.state.Side;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who sits in one seat of the setup. For as long as the name is a profile's, the pilot has that profile's colour and ship. */
final class SeatEditor {
    private final Side side;
    private final ScreenContext context;
    private final ShipPicker ship;
    private String name;
    private PlayerKind kind;

    /** The colour of a pilot who has no profile. */
    private Player.Livery seatColour;

    /** The ship that was chosen before the name came to match a profile, or null if it matches none. */
    private @Nullable String shipBeforeProfile;

    SeatEditor(ScreenContext context, Side side, LastSetup.Seat last) {
        this.side = side;
        this.context = context;
        ship = new ShipPicker(context.content(), side);
        ship.choose(last.ship());
        name = TextSanitiser.shorten(TextSanitiser.oneLine(last.name()), Player.LONGEST_NAME);
        kind = last.kind();
        seatColour = last.colour();
    }

    /** A bot does not play under the name of a profile, and goes by its colour and level instead. */
    Player player(SeatEditor rival) {
        boolean personsName = kind != PlayerKind.HUMAN
                && context.pilots().profiles().get().named(name).isPresent();
        return Player.named(personsName ? "" : name, kind, colour(rival));
    }

    ShipType ship() {
        return ship.type();
    }

    LastSetup.Seat remembered(SeatEditor rival) {
        return new LastSetup.Seat(name, kind, colour(rival), ship().id());
    }

    /** The profile that a person who gave a name should have from now on. A new one starts with the seat's controls. */
    Optional<Profile> profileToKeep(SeatEditor rival) {
        return Optional.of(name)
                .filter(typed -> kind == PlayerKind.HUMAN && !typed.isBlank())
                .map(typed -> new Profile(
                        typed,
                        profile().map(Profile::colour).orElse(colour(rival)),
                        ship().id(),
                        profile()
                                .map(Profile::controls)
                                .orElse(side.of(context.settings().get().controls()))));
    }

    Element layout(Ui ui, Form form, Setup setup, SeatEditor rival, DialogSlot dialog) {
        Player.Livery livery = colour(rival);
        int colour = LiveryColours.colour(livery);
        Element nameField = box ->
                rename(form.field(ui, box, name, Player.named("", kind, livery).name(), Player.LONGEST_NAME, colour));
        Element pick = new Button(ui, form, "Pilots")
                .onPress(() -> dialog.open(new ProfilePicker(context.pilots().profiles(), rival.name, picked -> {
                    kind = PlayerKind.HUMAN;
                    rename(picked);
                })));
        Element colourStepper =
                Widgets.stepper(ui, form, EnglishText.title(livery), colour, step -> stepColour(step, rival));
        Element kindStepper = Widgets.stepper(
                ui,
                form,
                kind == PlayerKind.HUMAN ? "Person" : EnglishText.title(kind) + " bot",
                Palette.TEXT,
                step -> kind = Widgets.stepped(List.of(PlayerKind.values()), kind, step));
        return Layout.column(4)
                .add(Layout.row(6)
                        .fill(nameField)
                        .addIf(!context.pilots().profiles().get().pilots().isEmpty(), pick.withWidth(64))
                        .add(112, colourStepper)
                        .add(150, kindStepper))
                .add(38, ship.layout(ui, form, setup, side));
    }

    /** If both want one colour, a profile keeps it before a pilot who has none, and then the first seat before the second. */
    private Player.Livery colour(SeatEditor rival) {
        boolean givesWay = profile().isPresent() == rival.profile().isPresent()
                ? side == Side.P2
                : profile().isEmpty();
        return Stream.concat(Stream.of(wantedColour(), seatColour, rival.seatColour), Stream.of(Player.Livery.values()))
                .filter(livery -> !givesWay || livery != rival.wantedColour())
                .findFirst()
                .orElseThrow();
    }

    private Player.Livery wantedColour() {
        return profile().map(Profile::colour).orElse(seatColour);
    }

    private void stepColour(int step, SeatEditor rival) {
        Player.Livery taken = rival.colour(this);
        seatColour = Widgets.stepped(
                Stream.of(Player.Livery.values())
                        .filter(livery -> livery != taken)
                        .toList(),
                colour(rival),
                step);
        profile()
                .ifPresent(known -> context.pilots()
                        .profiles()
                        .change(all ->
                                all.with(new Profile(known.name(), seatColour, known.ship(), known.controls()))));
    }

    private void rename(String typed) {
        if (typed.equals(name)) {
            return;
        }
        name = typed;
        String seatsShip = requireNonNullElse(shipBeforeProfile, ship().id());
        shipBeforeProfile = profile().isPresent() ? seatsShip : null;
        ship.choose(profile().map(Profile::ship).orElse(seatsShip));
    }

    private Optional<Profile> profile() {
        return context.pilots().profiles().get().named(name).filter(any -> kind == PlayerKind.HUMAN);
    }
}
