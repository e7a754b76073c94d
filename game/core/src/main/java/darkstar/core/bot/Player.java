package darkstar.core.bot;

import darkstar.core.content.PlainText;
import java.util.List;
import java.util.Locale;

/** Who is in a seat. None of it affects the match. */
public record Player(String name, Seat seat, Livery livery) {
    public static final int LONGEST_NAME = 20;

    public enum Livery {
        CYAN,
        AMBER;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A player who gave no name is called after their livery. */
    public static Player named(String name, Seat seat, Livery livery) {
        String colour = livery.name().charAt(0) + livery.toString().substring(1);
        String given = PlainText.oneLine(name).strip();
        return new Player(!given.isEmpty() ? given : seat == Seat.HUMAN ? colour : colour + " " + seat, seat, livery);
    }

    /** The first side is cyan and the second amber. */
    public static List<Player> unnamed(Seat first, Seat second) {
        return List.of(named("", first, Livery.CYAN), named("", second, Livery.AMBER));
    }
}
