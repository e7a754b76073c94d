package darkstar.core.content;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a match needs to know of a ship, and so all that a save keeps of it. Each figure multiplies a rule.
 *
 * @param hitSize multiplies the size of the ship's core, which bullets must touch
 * @param gun null for the plain gun, and in any match that does not use ships' own guns
 * @param traits null for a ship that has none, and for any ship under rules without them
 */
public record ShipType(
        String id,
        String name,
        float speed,
        float focusSpeed,
        float hitSize,
        @AbsentInOlderSaves @Nullable ShipTraits traits,
        @AbsentInOlderSaves @Nullable ShipGun gun) {
    static final float LEAST = 0.25f;
    public static final float MOST = 4;

    /** The default ship of each side, without its traits. */
    public static final List<ShipType> USUAL =
            List.of(new ShipType("kestrel", "Kestrel", 1, 1, 1), new ShipType("mantis", "Mantis", 1, 1, 1));

    public ShipType(String id, String name, float speed, float focusSpeed, float hitSize) {
        this(id, name, speed, focusSpeed, hitSize, null, null);
    }

    public ShipTraits traitsOrNone() {
        return traits == null ? ShipTraits.NONE : traits;
    }

    public ShipGun gunOrPlain() {
        return gun == null ? ShipGun.PLAIN : gun;
    }

    public ShipType keeping(boolean itsTraits, boolean itsGun) {
        return new ShipType(id, name, speed, focusSpeed, hitSize, itsTraits ? traits : null, itsGun ? gun : null);
    }

    public boolean isSound() {
        ShipTraits own = traitsOrNone();
        return Stream.of(speed, focusSpeed, hitSize, own.hull(), own.speed(), own.fuel())
                .allMatch(figure -> figure >= LEAST && figure <= MOST);
    }
}
