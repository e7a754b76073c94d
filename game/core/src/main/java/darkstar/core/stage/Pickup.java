package darkstar.core.stage;

import java.util.Locale;

/** What a stage can drop. */
public enum Pickup {
    /** Adds to the score. */
    GEM,
    /** Adds one bolt to each shot. */
    POWER,
    LIFE,
    BOMB;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
