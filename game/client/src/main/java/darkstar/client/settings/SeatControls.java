package darkstar.client.settings;

import darkstar.client.input.ControlBindings;
import darkstar.client.pilots.Profile;
import darkstar.client.pilots.Profiles;
import darkstar.client.storage.JsonFile;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.state.Side;
import java.util.List;
import java.util.Optional;

/** The controls in each seat: those of the profile that sits there, or else the seat's own. */
public final class SeatControls {
    private final JsonFile<Settings> settings;
    private final JsonFile<Profiles> profiles;
    private List<Player> seated = Player.unnamed(PlayerKind.HUMAN, PlayerKind.HUMAN);

    public SeatControls(JsonFile<Settings> settings, JsonFile<Profiles> profiles) {
        this.settings = settings;
        this.profiles = profiles;
    }

    public void seat(List<Player> players) {
        seated = players;
    }

    public ControlBindings of(Side side) {
        return profile(side)
                .map(Profile::controls)
                .orElse(side.of(settings.get().controls()));
    }

    void set(Side side, ControlBindings controls) {
        profile(side)
                .ifPresentOrElse(
                        profile -> profiles.change(all -> all.with(profile.using(controls))),
                        () -> settings.change(old -> old.with(Setting.controlsOf(side), controls)));
    }

    /** Such as "Ada’s controls", or "Pilot 2 controls". */
    String title(Side side) {
        return profile(side).map(profile -> profile.name() + "’s").orElse("Pilot " + (side.index() + 1)) + " controls";
    }

    private Optional<Profile> profile(Side side) {
        return profiles.get().of(side.of(seated));
    }
}
