package darkstar.client.pilots;

import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Every profile, as {@code pilots.json} has them, with the one that played last first. Names ignore case. */
public record Profiles(List<Profile> pilots) {
    public static final Profiles NONE = new Profiles(List.of());

    public Profiles {
        pilots = List.copyOf(pilots);
    }

    public Optional<Profile> named(String name) {
        return pilots.stream()
                .filter(profile -> profile.name().equalsIgnoreCase(name.strip()))
                .findFirst();
    }

    /** A bot has none, whatever it is called. */
    public Optional<Profile> of(Player player) {
        return player.seat() == PlayerKind.HUMAN ? named(player.name()) : Optional.empty();
    }

    public Profiles with(Profile profile) {
        return new Profiles(Stream.concat(Stream.of(profile), without(profile.name()).pilots.stream())
                .toList());
    }

    public Profiles without(String name) {
        return new Profiles(pilots.stream()
                .filter(profile -> !profile.name().equalsIgnoreCase(name))
                .toList());
    }
}
