package darkstar.core.bot;

import darkstar.core.content.TextSanitiser;
import java.util.List;
import java.util.Locale;

/** Who is in a seat. None of it affects the match. */
public record Player(String name, PlayerKind seat, Livery livery) {
    public static final int LONGEST_NAME = 20;

    public enum Livery {
        CYAN,
        AMBER,
        LIME,
        ROSE,
        BLUE,
        SILVER;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A player who gave no name is called after their livery. */
    public static Player named(String name, PlayerKind seat, Livery livery) {
        String colour = livery.name().charAt(0) + livery.toString().substring(1);
        String given = TextSanitiser.shorten(TextSanitiser.oneLine(name).strip(), LONGEST_NAME);
        return new Player(
                !given.isEmpty() ? given : seat == PlayerKind.HUMAN ? colour : colour + " " + seat, seat, livery);
    }

    /** This player as a human. A bot's default name is dropped. */
    public Player asHuman() {
        return named(equals(named("", seat, livery)) ? "" : name, PlayerKind.HUMAN, livery);
    }

    /** The first side is cyan and the second amber. */
    public static List<Player> unnamed(PlayerKind first, PlayerKind second) {
        return List.of(named("", first, Livery.CYAN), named("", second, Livery.AMBER));
    }
}
