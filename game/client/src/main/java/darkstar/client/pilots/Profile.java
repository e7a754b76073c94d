package darkstar.client.pilots;

import darkstar.client.input.ControlBindings;
import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * What a named pilot keeps from match to match, in either seat.
 *
 * @param ship a ship's id, whose pack may since have gone
 */
public record Profile(String name, Player.Livery colour, String ship, ControlBindings controls) {
    public Profile {
        if (Stream.of(name, colour, ship, controls).anyMatch(Objects::isNull)) {
            throw new IllegalArgumentException("a pilot needs a name, a colour, a ship and controls");
        }
        name = Player.named(name, PlayerKind.HUMAN, colour).name();
    }

    public Profile using(ControlBindings other) {
        return new Profile(name, colour, ship, other);
    }
}
