package darkstar.core.bot;

import java.util.Locale;
import java.util.Optional;

/** Who flies a ship. */
public enum PlayerKind {
    HUMAN,
    ROOKIE,
    VETERAN,
    ACE;

    /** The bot that plays this seat, or empty for a human. */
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
