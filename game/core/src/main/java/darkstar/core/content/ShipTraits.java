package darkstar.core.content;

import java.util.Locale;

/** What sets a ship apart under the rule {@code ship.traits}. Each figure multiplies a rule. */
public record ShipTraits(float hull, float speed, float fuel, Ability ability) {
    public static final ShipTraits NONE = new ShipTraits(1, 1, 1, Ability.NONE);

    public enum Ability {
        NONE(""),
        REFUEL("Its tank is full again at each turn."),
        FOLLOW_UP("Its first direct hit in a turn earns another shot."),
        SHIELD("It starts with a shield, and each pulse raises another."),
        TRICKS("Each trick adds twice as much to its hits.");

        public final String about;

        Ability(String about) {
            this.about = about;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
