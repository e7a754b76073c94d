package darkstar.client.replay;

import darkstar.client.ui.EnglishText;
import darkstar.core.bot.Player;
import java.util.List;
import java.util.Locale;

/** Which camera a replay is seen through. */
public enum ReplayCameraMode {
    /** As it was seen in play. */
    AUTO,
    P1,
    P2,
    /** Stays with the last shell until the next is fired. */
    SHELL,
    ABOVE,
    FREE;

    ReplayCameraMode next() {
        return switch (this) {
            case AUTO -> P1;
            case P1 -> P2;
            case P2 -> SHELL;
            case SHELL -> ABOVE;
            case ABOVE -> FREE;
            case FREE -> AUTO;
        };
    }

    String label(List<Player> players) {
        return this == P1 ? players.get(0).name() : this == P2 ? players.get(1).name() : EnglishText.title(this);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
