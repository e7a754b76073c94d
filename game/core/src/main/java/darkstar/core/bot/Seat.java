package darkstar.core.bot;

import java.util.Locale;
import java.util.Optional;

/** Who flies a ship. */
public enum Seat {
    HUMAN,
    ROOKIE;

    /** Empty for a person. */
    public Optional<Bot> bot() {
        return this == HUMAN ? Optional.empty() : Optional.of(Bot.rookie());
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
