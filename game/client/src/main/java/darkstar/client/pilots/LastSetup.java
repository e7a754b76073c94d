package darkstar.client.pilots;

import darkstar.core.bot.Player;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.ShipType;
import darkstar.core.state.Side;
import darkstar.danmaku.pattern.Lift;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The setup as it was left, as {@code setup.json} has it. Whatever it names may since have gone.
 *
 * @param rules a preset's id, or a rules file's path from the rules folder
 * @param changes the rules that were changed on top of those, by path
 * @param arena the arena that was chosen, or empty for that of the rules
 * @param weapons the lists of weapons that were changed, by their rules' keys
 * @param barrages the names of the players' own pattern files that are in the shop, each with its lift
 * @param seed as it was typed, or empty for a fresh one
 */
public record LastSetup(
        Seat p1,
        Seat p2,
        String rules,
        Map<String, Double> changes,
        String arena,
        Map<String, List<String>> weapons,
        Map<String, Lift> barrages,
        String taunt,
        String seed) {
    public static final LastSetup USUAL = new LastSetup(
            new Seat(
                    "",
                    PlayerKind.HUMAN,
                    Player.Livery.CYAN,
                    Side.P1.of(ShipType.USUAL).id()),
            new Seat(
                    "",
                    PlayerKind.HUMAN,
                    Player.Livery.AMBER,
                    Side.P2.of(ShipType.USUAL).id()),
            "standard",
            Map.of(),
            "",
            Map.of(),
            Map.of(),
            "",
            "");

    /** {@code name} is empty for a pilot who is called after their colour. */
    public record Seat(String name, PlayerKind kind, Player.Livery colour, String ship) {
        public Seat {
            Stream.of(name, kind, colour, ship).forEach(Objects::requireNonNull);
        }
    }

    public LastSetup {
        Stream.of(p1, p2, rules, arena, taunt, seed).forEach(Objects::requireNonNull);
        changes = new TreeMap<>(Map.copyOf(changes));
        weapons = new TreeMap<>(Map.copyOf(weapons));
        weapons.replaceAll((list, ids) -> List.copyOf(ids));
        barrages = new TreeMap<>(Map.copyOf(barrages));
        if (p1.colour() == p2.colour()) {
            throw new IllegalArgumentException("the pilots' colours must differ");
        }
        if (!seed.matches("\\d{0,18}")) {
            throw new IllegalArgumentException("the seed must be up to 18 digits");
        }
    }
}
