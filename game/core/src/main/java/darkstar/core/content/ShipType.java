package darkstar.core.content;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a match needs to know of a ship, and so all that a save keeps of it. Each figure multiplies a rule.
 *
 * @param hitSize multiplies the size of the ship's core, which bullets must touch
 */
public record ShipType(String id, String name, float speed, float focusSpeed, float hitSize) {
    static final float LEAST = 0.25f;
    public static final float MOST = 4;

    /** The default ship of each side. */
    public static final List<ShipType> USUAL =
            List.of(new ShipType("kestrel", "Kestrel", 1, 1, 1), new ShipType("mantis", "Mantis", 1, 1, 1));

    public boolean isSound() {
        return Stream.of(speed, focusSpeed, hitSize).allMatch(figure -> figure >= LEAST && figure <= MOST);
    }
}
