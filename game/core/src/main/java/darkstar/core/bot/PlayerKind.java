package darkstar.core.bot;

import java.util.Locale;
import java.util.Optional;

/** Who flies a ship. */
public enum PlayerKind {
    HUMAN,
    ROOKIE,
    VETERAN,
    ACE;

    /** Empty for a person. */
    public Optional<Bot> bot() {
        return switch (this) {
            case HUMAN -> Optional.empty();
            case ROOKIE -> Optional.of(Bot.rookie());
            case VETERAN -> Optional.of(Bot.veteran());
            case ACE -> Optional.of(Bot.ace());
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
