package darkstar.client.menu;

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

/** Who sits in one seat of the setup. Naming a pilot who has a profile brings their colour and ship. */
final class SeatEditor {
    private final Side side;
    private final ScreenContext context;
    private final ShipPicker ship;
    private String name;
    private PlayerKind kind;
    private Player.Livery livery;

    /** Whether the pilot has this colour only because their rival has the one in their profile. */
    private boolean secondChoiceOfColour;

    SeatEditor(ScreenContext context, Side side, LastSetup.Seat last) {
        this.side = side;
        this.context = context;
        ship = new ShipPicker(context.content(), side);
        ship.choose(last.ship());
        name = TextSanitiser.shorten(TextSanitiser.oneLine(last.name()), Player.LONGEST_NAME);
        kind = last.kind();
        livery = last.colour();
        secondChoiceOfColour =
                profile().filter(profile -> profile.colour() != livery).isPresent();
    }

    /** A bot goes by its colour and level, so that it never plays under a person's name. */
    Player player() {
        return Player.named(kind != PlayerKind.HUMAN && profile().isPresent() ? "" : name, kind, livery);
    }

    ShipType ship() {
        return ship.type();
    }

    LastSetup.Seat remembered() {
        return new LastSetup.Seat(name, kind, livery, ship().id());
    }

    /** Makes or updates the profile of a person who gave a name. A new one starts with the seat's controls. */
    void saveProfile() {
        if (kind == PlayerKind.HUMAN && !name.isBlank()) {
            Optional<Profile> known = profile();
            Profile profile = new Profile(
                    name,
                    known.filter(any -> secondChoiceOfColour)
                            .map(Profile::colour)
                            .orElse(livery),
                    ship().id(),
                    known.map(Profile::controls)
                            .orElse(side.of(context.settings().get().controls())));
            context.pilots().profiles().change(profiles -> profiles.with(profile));
        }
    }

    Element layout(Ui ui, Form form, Setup setup, SeatEditor rival, DialogSlot dialog) {
        int colour = LiveryColours.colour(livery);
        Element nameField = box -> rename(
                form.field(ui, box, name, Player.named("", kind, livery).name(), Player.LONGEST_NAME, colour), rival);
        Element pick = new Button(ui, form, "Pilots")
                .onPress(() -> dialog.open(new ProfilePicker(context.pilots().profiles(), rival.name, picked -> {
                    kind = PlayerKind.HUMAN;
                    rename(picked, rival);
                })));
        Element colourStepper = Widgets.stepper(ui, form, EnglishText.title(livery), colour, step -> {
            livery = Widgets.stepped(coloursBut(rival.livery), livery, step);
            secondChoiceOfColour = false;
        });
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

    private void rename(String typed, SeatEditor rival) {
        if (typed.equals(name)) {
            return;
        }
        name = typed;
        secondChoiceOfColour = false;
        profile().filter(any -> kind == PlayerKind.HUMAN).ifPresent(profile -> {
            ship.choose(profile.ship());
            secondChoiceOfColour =
                    rival.livery == profile.colour() && rival.profile().isPresent();
            if (!secondChoiceOfColour) {
                rival.livery = rival.livery == profile.colour() ? livery : rival.livery;
                livery = profile.colour();
            }
        });
    }

    private Optional<Profile> profile() {
        return context.pilots().profiles().get().named(name);
    }

    private static List<Player.Livery> coloursBut(Player.Livery taken) {
        return Stream.of(Player.Livery.values())
                .filter(livery -> livery != taken)
                .toList();
    }
}
